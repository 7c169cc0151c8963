//! The controls that the screens share.

mod button;
mod dialog;
mod segmented;
mod switch;

pub use button::Button;
pub use dialog::{Check, Dialog};
pub use segmented::{Segment, segmented};
pub use switch::Switch;

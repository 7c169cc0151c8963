//! The controls that the screens share.

mod button;
mod dialog;
pub mod icon;
mod pager;
mod segmented;
mod switch;
mod text_sheet;

pub use button::{Button, IconButton};
pub use dialog::{Check, Dialog};
pub use pager::use_pager;
pub use segmented::{Segment, segmented};
pub use switch::Switch;
pub use text_sheet::{PasteBox, PasteSheet, ShareSheet};

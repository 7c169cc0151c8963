//! The board. [`Picture`] only draws; [`Board`] lays seven column buttons over it.

mod columns;
mod picture;
mod table;
mod thumbnail;

pub use columns::Board;
pub use picture::{Picture, fall_time};
pub use thumbnail::Thumbnail;

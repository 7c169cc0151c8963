//! The board. [`Picture`] only draws; [`Board`] lays seven column buttons over it.

mod columns;
mod geometry;
mod marks;
mod picture;
mod plate;
mod table;
mod thumbnail;

pub use columns::Board;
pub use picture::Picture;
pub use thumbnail::Thumbnail;

//! One model for each kind of board.

mod mark;

pub use mark::Mark;

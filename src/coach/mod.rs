//! Facts about positions, never sentences.

mod thinker;

pub use thinker::{Reply, Request, Thinker};

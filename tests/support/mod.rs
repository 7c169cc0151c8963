//! Ways to measure the levels, shared by their tests and the tournament benchmark.

pub mod arena;
pub mod careers;
pub mod errors;
pub mod people;
pub mod repetition;

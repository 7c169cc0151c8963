//! Ways to measure the levels, shared by their tests and the tournament benchmark.

pub mod arena;
pub mod errors;
#[allow(dead_code, reason = "the stronger people play only in the tests of the rating")]
pub mod people;
pub mod repetition;

use four_in_a_row::{game, solver};

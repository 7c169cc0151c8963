//! What every screen stands on: the state and its saving, the route, and running a model.

pub mod arrival;
pub mod awake;
pub mod computer;
pub mod cues;
mod device;
pub mod driver;
pub mod fall;
pub mod model;
pub mod notices;
pub mod route;
mod saver;
pub mod search;
pub mod task;

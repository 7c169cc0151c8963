//! How long a disc takes to drop. The animation, the sound and the computer's pause all follow it.

use std::time::Duration;

use crate::game::{Cell, ROWS};

/// Until the disc reaches `cell`. Under gravity that grows with the root of the distance.
pub fn fall_time(cell: Cell) -> Duration {
    Duration::from_millis((125.0 * ((ROWS - cell.row()) as f32).sqrt()) as u64)
}

/// Until it has also settled, which is the last fifth of the animation.
pub fn drop_time(cell: Cell) -> Duration {
    fall_time(cell) * 5 / 4
}

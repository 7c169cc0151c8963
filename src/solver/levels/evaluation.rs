//! A guess at who stands better, for where a search has to stop.

use super::sketch::Sketch;
use crate::game::Column;
use crate::game::bitboard::{self, BOARD, BOTTOM, STEPS};

/// Rows 1, 3 and 5. As the board fills these fall to Black, and the others to White.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

const CENTRE_DISC: u32 = 3;
const OPEN_LINE: u32 = 1;
const OPEN_LINE_WITH_TWO: u32 = 2;
const THREAT: u32 = 6;
const THREAT_ON_OWN_ROW: u32 = 20;

/// Positive when the side to move stands better. Always far below the value of a win.
pub fn evaluate(sketch: Sketch) -> i16 {
    let mover_rows = if sketch.disc_count().is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
    let (mover_threats, waiter_threats) =
        (sketch.threats(sketch.mover), sketch.threats(sketch.waiter));
    let mover = prospects(sketch.mover, sketch.waiter)
        + threat_value(mover_threats, waiter_threats, mover_rows);
    let waiter = prospects(sketch.waiter, sketch.mover)
        + threat_value(waiter_threats, mover_threats, !mover_rows);
    mover as i16 - waiter as i16
}

/// As `evaluate`, for a player with no eye for threats.
pub fn promise(sketch: Sketch) -> i16 {
    prospects(sketch.mover, sketch.waiter) as i16 - prospects(sketch.waiter, sketch.mover) as i16
}

/// Counts the lines that `own` has begun and `opposing` has not spoilt.
fn prospects(own: u64, opposing: u64) -> u32 {
    let usable = BOARD & !opposing;
    let mut value = CENTRE_DISC * (own & bitboard::column(Column::CENTRE)).count_ones();
    // A vertical line is blocked with one disc, so it is worth nothing until it threatens.
    for &step in &STEPS[1..] {
        // Each line of four is counted at its first cell.
        let open = usable & (usable >> step) & (usable >> (2 * step)) & (usable >> (3 * step));
        let [a, b, c, d] = [0, 1, 2, 3].map(|cells| own >> (cells * step));
        let with_two = (a & b) | (c & d) | ((a | b) & (c | d));
        value += OPEN_LINE * (open & (a | b | c | d)).count_ones();
        value += OPEN_LINE_WITH_TWO * (open & with_two).count_ones();
    }
    value
}

fn threat_value(own: u64, opposing: u64, own_rows: u64) -> u32 {
    // A threat right above the opponent's is never reached.
    let live = own & !(opposing << 1);
    THREAT * live.count_ones() + THREAT_ON_OWN_ROW * (live & own_rows & !BOTTOM).count_ones()
}

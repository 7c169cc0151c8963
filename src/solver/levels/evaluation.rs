//! A guess at who stands better, for where a search has to stop.

use crate::game::bitboard::{BOTTOM, STEPS};
use crate::game::{Cells, Column, Viewpoint};

const CENTRE_DISC: u32 = 3;
const OPEN_LINE: u32 = 1;
const OPEN_LINE_WITH_TWO: u32 = 2;
const THREAT: u32 = 6;
const THREAT_ON_OWN_ROW: u32 = 20;

/// Positive when the side to move stands better. Always far below the value of a win.
pub fn evaluate(view: Viewpoint) -> i16 {
    // As the board fills, the odd rows fall to Black and the even ones to White.
    let is_black = view.occupied().len().is_multiple_of(2);
    let mover_rows = if is_black { Cells::ODD_ROWS } else { Cells::EVEN_ROWS };
    let (mover_threats, waiter_threats) = (view.threats(), view.opponent().threats());
    let mover =
        prospects(view.own, view.other) + threat_value(mover_threats, waiter_threats, mover_rows);
    let waiter =
        prospects(view.other, view.own) + threat_value(waiter_threats, mover_threats, !mover_rows);
    mover as i16 - waiter as i16
}

/// As `evaluate`, for a player with no eye for threats.
pub fn promise(view: Viewpoint) -> i16 {
    prospects(view.own, view.other) as i16 - prospects(view.other, view.own) as i16
}

/// Counts the lines that `own` has begun and `opposing` has not spoilt.
fn prospects(own: Cells, opposing: Cells) -> u32 {
    let mut value = CENTRE_DISC * (own & Cells::column(Column::CENTRE)).len() as u32;
    let (own, usable) = (own.bits(), (!opposing).bits());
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

fn threat_value(own: Cells, opposing: Cells, own_rows: Cells) -> u32 {
    // A threat right above the opponent's is never reached.
    let live = own - opposing.above();
    let waiting = (live & own_rows) - Cells::from_bits(BOTTOM);
    THREAT * live.len() as u32 + THREAT_ON_OWN_ROW * waiting.len() as u32
}

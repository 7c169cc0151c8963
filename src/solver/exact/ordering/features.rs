//! The facts that the network is told. Each is the number of a row of weights.

use crate::{
    game::{COLUMNS, bitboard::STRIDE},
    solver::exact::{
        children::Children,
        cpu::Lanes,
        node::{Node, each},
    },
};

/// Rows for a fact about a cell, indexed by the cell's bit.
const PER_CELL: usize = COLUMNS * STRIDE;
/// A bit above the board, which stands for "no cell".
const NO_CELL: u64 = 1 << (PER_CELL - 1);
const TARGETS: usize = 16;
const HORIZONS: usize = 32;
const LINE_COUNTS: usize = 16;

const MOVER_DISC: usize = 0;
const WAITER_DISC: usize = MOVER_DISC + PER_CELL;
const COLUMN_TOP: usize = WAITER_DISC + PER_CELL;
const MOVER_THREAT: usize = COLUMN_TOP + PER_CELL;
const WAITER_THREAT: usize = MOVER_THREAT + PER_CELL;
const TARGET: usize = WAITER_THREAT + PER_CELL;
const HORIZON: usize = TARGET + TARGETS;
const MOVE: usize = HORIZON + HORIZONS;
const NEW_THREAT: usize = MOVE + PER_CELL;
const REPLIES_AND_LINES: usize = NEW_THREAT + PER_CELL;
/// How many facts there are.
pub const COUNT: usize = REPLIES_AND_LINES + (COLUMNS + 1) * LINE_COUNTS;

/// The discs and height of a column, given its byte of [`Node::key`].
pub fn of_column(column: usize, byte: u8, mut note: impl FnMut(usize)) {
    let Some(height) = byte.checked_ilog2() else { return };
    let foot = column * STRIDE;
    note(COLUMN_TOP + foot + height as usize);
    for row in 0..height as usize {
        note(if byte >> row & 1 == 1 { MOVER_DISC } else { WAITER_DISC } + foot + row);
    }
}

/// The threats on the board, and the question being asked.
#[inline(always)]
pub fn of_node(node: &Node, target: i32, mut note: impl FnMut(usize)) {
    for threat in each(node.mover_threats) {
        note(MOVER_THREAT + first_bit(threat));
    }
    for threat in each(node.waiter_threats) {
        note(WAITER_THREAT + first_bit(threat));
    }
    note(TARGET + (target + TARGETS as i32 / 2 - 1).clamp(0, TARGETS as i32 - 1) as usize);
    note(HORIZON + node.horizon(target).clamp(0, HORIZONS as i32 - 1) as usize);
}

/// Where a move lands, the first two threats that it makes, and what it leaves the opponent.
#[inline(always)]
pub fn of_move(node: &Node, children: &Children, slot: usize) -> [usize; 4] {
    let new_threats = children.threats[slot] & !node.mover_threats;
    let replies = (children.replies[slot].count_ones() as usize).min(COLUMNS);
    let lines = (children.leader_lines[slot].count_ones() as usize).min(LINE_COUNTS - 1);
    [
        MOVE + first_bit(children.cells[slot]),
        NEW_THREAT + first_bit(new_threats),
        NEW_THREAT + first_bit(new_threats.without_lowest()),
        REPLIES_AND_LINES + replies * LINE_COUNTS + lines,
    ]
}

#[inline(always)]
fn first_bit(cells: u64) -> usize {
    (cells | NO_CELL).trailing_zeros() as usize
}

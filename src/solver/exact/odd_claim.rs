//! A draw for Black without a search: it can always get the odd rows of one column of its choice.
//!
//! Black answers every disc on row 2 or 4 of that column by dropping on top, and never fills those
//! rows itself. It is never made to: once the other six columns are full, an odd number of discs
//! in this one makes it White's turn.
//!
//! ```text
//!  o . . . o x o    C  claimed by Black
//!  x . . C x o x
//!  o . x . o x o
//!  x . o C x o x
//! ```
//!
//! Upright lines in the other columns are blocked as they come. So if each of White's other lines
//! needs a claimed cell, Black cannot lose.

use super::{
    cpu::{Cpu, Lanes},
    node::{ACROSS, FALLING, Node, ODD_ROWS, RISING, UP, cells_of, line_starts, take_lowest},
};
use crate::game::{
    ROWS,
    bitboard::{BOARD, BOTTOM},
};

/// Whether Black, the mover of `node`, has a move after which one column secures it a draw.
#[inline(always)]
pub fn holds_a_draw(cpu: impl Cpu, node: &Node) -> bool {
    let mut moves = node.safe_moves;
    let mut drawing = cpu.splat(0);
    while moves != 0 {
        let cells = cpu.lanes(|| take_lowest(&mut moves));
        let columns =
            drawing_columns(cpu.splat(node.mover) | cells, cpu.splat(node.occupied) | cells);
        drawing = drawing | cells.without(columns.all_if_empty());
    }
    drawing.any()
}

/// A bit for each column whose odd rows would leave White without a line. `black` are Black's
/// discs. White is to move, and cannot win at once.
#[inline(always)]
fn drawing_columns<L: Lanes>(black: L, occupied: L) -> L {
    let (board, bottom) = (black.filled(BOARD), black.filled(BOTTOM));
    let open = board.without(black);
    let claimable = black.filled(ODD_ROWS).without(occupied | occupied.plus(bottom));

    let (across, rising, falling) =
        (line_starts(open, ACROSS), line_starts(open, RISING), line_starts(open, FALLING));
    let crossed = cells_of(across, ACROSS) | cells_of(rising, RISING) | cells_of(falling, FALLING);
    // A line starts in one of the first four columns, and misses three.
    let starts = across | rising | falling;
    let three_wide = starts | starts << ACROSS | starts << (2 * ACROSS);
    let missed = three_wide >> (3 * ACROSS) | three_wide << (4 * ACROSS);
    let upright = line_starts(open.without(claimable), UP);

    // Adding a full column carries into the bit above it, unless the column is empty.
    let objections = (crossed.without(claimable) | missed | upright) & board;
    (bottom << ROWS).without(objections.plus(board))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::oracle;

    #[test]
    fn black_does_not_lose_where_one_column_stops_every_line() {
        let (mut draws, mut columns) = (0, 0);
        let cases = oracle::positions(27..=37, 6).take(200_000).filter_map(|position| {
            let node = Node::new(position);
            let open = BOARD & !node.waiter();
            let has_line = [ACROSS, RISING, FALLING].iter().any(|&it| line_starts(open, it) != 0);
            let drawing = drawing_columns(node.waiter(), node.occupied);
            (node.discs % 2 == 1 && has_line && drawing != 0).then_some((position, drawing))
        });
        for (position, drawing) in cases.take(600) {
            let white_scores = oracle::minimax(position);
            assert!(white_scores <= 0, "{position:?} gives White {white_scores}");
            draws += usize::from(white_scores == 0);
            columns |= drawing;
        }
        assert!(draws > 100, "only {draws} were close");
        assert_eq!(columns, BOTTOM << ROWS, "each column is claimed somewhere");
    }

    #[test]
    fn a_column_is_no_use_if_white_can_force_black_onto_its_fourth_row() {
        // White's only sideways line is row 5 of the first four columns.
        let claims_first_column = |lowest_two: u64| {
            let white = 0x1010_1000 | lowest_two;
            let occupied = BOARD & !0x3c;
            drawing_columns(occupied & !white, occupied) & 1 << ROWS != 0
        };
        assert!(claims_first_column(0b10));
        assert!(!claims_first_column(0b11));
    }
}

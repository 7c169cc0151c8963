//! Setting up a position disc by disc, and finding moves that lead to it.

use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::game::{Cell, Column, Disc, Game, Grid, Unreachable};

const FOOT_OF_CENTRE: Cell = Cell::new(Column::CENTRE, 0).unwrap();

pub struct SetUpModel {
    grid: Grid,
    /// The cell that the keys act on.
    cursor: Cell,
    stage: SetUpStage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetUpStage {
    Placing,
    Searching,
    Refused(Unreachable),
    Found(Game),
}

pub enum SetUpEvent {
    /// Empty becomes black, black becomes white, and white becomes empty.
    Cycle(Cell),
    /// Moves the cursor so far right and up.
    Aim(isize, isize),
    Clear,
    Search,
    Stop,
    Searched(Result<Game, Unreachable>),
}

impl SetUpModel {
    /// `left` is a set-up that was begun earlier.
    pub fn new(from: &Game, left: Option<Grid>) -> Self {
        let cursor = from.last_cell().unwrap_or(FOOT_OF_CENTRE);
        Self { grid: left.unwrap_or(from.position().into()), cursor, stage: SetUpStage::Placing }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn stage(&self) -> &SetUpStage {
        &self.stage
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self.stage {
            SetUpStage::Refused(Unreachable::Floating { .. }) => {
                self.grid.floating().map(Mark::Look).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Model for SetUpModel {
    type Event = SetUpEvent;
    /// The discs, whenever they change.
    type Fact = Grid;

    fn update(&mut self, event: SetUpEvent) -> Vec<BoardEffect<Self::Fact>> {
        let before = self.grid;
        match event {
            SetUpEvent::Cycle(cell) => {
                let next = match self.grid.disc_at(cell) {
                    None => Some(Disc::Black),
                    Some(Disc::Black) => Some(Disc::White),
                    Some(Disc::White) => None,
                };
                self.grid.set(cell, next);
                (self.cursor, self.stage) = (cell, SetUpStage::Placing);
            }
            SetUpEvent::Aim(right, up) => {
                self.cursor = self.cursor.offset(right, up).unwrap_or(self.cursor);
            }
            SetUpEvent::Clear => (self.grid, self.stage) = (Grid::default(), SetUpStage::Placing),
            SetUpEvent::Search => self.stage = SetUpStage::Searching,
            SetUpEvent::Stop => self.stage = SetUpStage::Placing,
            SetUpEvent::Searched(order) => {
                self.stage = order.map_or_else(SetUpStage::Refused, SetUpStage::Found);
            }
        }
        Vec::from_iter((self.grid != before).then_some(BoardEffect::Remember(self.grid)))
    }

    fn job(&self) -> Option<Job<SetUpEvent>> {
        let search = || Job::Ask(Query::move_order(self.grid).map(SetUpEvent::Searched));
        (self.stage == SetUpStage::Searching).then(search)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::rehearsal::{Rehearsal, column, game};

    fn cell(number: usize, row: usize) -> Cell {
        Cell::new(column(number), row - 1).unwrap()
    }

    /// Taps these cells, and asks for a move order.
    fn search(from: &str, taps: &[(usize, usize)]) -> Rehearsal<SetUpModel> {
        let mut board = Rehearsal::new(SetUpModel::new(&game(from), None));
        taps.iter().for_each(|&(number, row)| board.send(SetUpEvent::Cycle(cell(number, row))));
        board.send(SetUpEvent::Search);
        board
    }

    #[test]
    fn discs_placed_from_the_top_down_get_a_move_order() {
        let board = search("-", &[(4, 3), (4, 2), (4, 2), (4, 1), (7, 1), (7, 1), (7, 1)]);
        assert_eq!(board.stage(), &SetUpStage::Found(game("444")));
    }

    #[test]
    fn a_floating_disc_is_marked_until_the_grid_changes() {
        let mut board = search("44", &[(1, 3)]);
        assert_eq!(board.marks(), [Mark::Look(cell(1, 3))]);
        board.send(SetUpEvent::Cycle(cell(1, 3)));
        assert!(board.stage() == &SetUpStage::Placing && board.marks().is_empty());
    }

    #[test]
    fn wrong_counts_and_an_impossible_order_are_told_apart() {
        let counts = Unreachable::Counts { black: 2, white: 0 };
        assert_eq!(search("4", &[(1, 1)]).stage(), &SetUpStage::Refused(counts));
        let white_first = search("-", &[(4, 1), (4, 1), (4, 2)]);
        assert_eq!(white_first.stage(), &SetUpStage::Refused(Unreachable::NoOrder));
    }

    #[test]
    fn stopping_or_editing_ends_the_search() {
        for event in [SetUpEvent::Stop, SetUpEvent::Clear, SetUpEvent::Cycle(cell(1, 1))] {
            let mut board = Rehearsal::new(SetUpModel::new(&game("44"), None));
            board.interrupt(SetUpEvent::Search);
            assert!(board.job().is_some());
            board.interrupt(event);
            assert!(board.job().is_none());
        }
    }

    #[test]
    fn the_cursor_stays_on_the_board() {
        let mut board = Rehearsal::new(SetUpModel::new(&game("7"), None));
        for (right, up) in [(1, 0), (0, -1), (0, 1)] {
            board.send(SetUpEvent::Aim(right, up));
        }
        assert_eq!(board.cursor(), cell(7, 2));
    }
}

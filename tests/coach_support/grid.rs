//! A board as plain arrays, on which either colour may drop at any time.

use std::sync::LazyLock;

use four_in_a_row::game::{Cell, Column, Disc, Position};

/// Every four cells in a row.
pub static FOURS: LazyLock<Vec<[Cell; 4]>> = LazyLock::new(|| {
    let four = |start: Cell, (right, up): (isize, isize)| {
        let cells = (0..4).map(|steps| shifted(start, steps * right, steps * up));
        cells.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
    Cell::all().flat_map(|start| directions.map(|step| four(start, step))).flatten().collect()
});

pub fn shifted(cell: Cell, right: isize, up: isize) -> Option<Cell> {
    let column = Column::from_index(cell.column().index().checked_add_signed(right)?)?;
    Cell::new(column, cell.row().checked_add_signed(up)?)
}

pub fn above(cell: Cell) -> Option<Cell> {
    shifted(cell, 0, 1)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Disc>; 6]; 7]);

impl Grid {
    pub fn of(position: Position) -> Self {
        let discs = Cell::all().filter_map(|cell| Some((position.disc_at(cell)?, cell)));
        discs.fold(Self::default(), |grid, (disc, cell)| grid.with(disc, cell))
    }

    pub fn at(&self, cell: Cell) -> Option<Disc> {
        self.0[cell.column().index()][cell.row()]
    }

    pub fn with(mut self, disc: Disc, cell: Cell) -> Self {
        self.0[cell.column().index()][cell.row()] = Some(disc);
        self
    }

    pub fn landing(&self) -> Vec<Cell> {
        let lowest = |column| Cell::in_column(column).find(|&cell| self.at(cell).is_none());
        Column::ALL.into_iter().filter_map(lowest).collect()
    }

    pub fn is_threat(&self, disc: Disc, cell: Cell) -> bool {
        let run = |right: isize, up: isize| {
            let held = |&steps: &isize| {
                shifted(cell, steps * right, steps * up).and_then(|c| self.at(c)) == Some(disc)
            };
            (1..).take_while(held).count()
        };
        self.at(cell).is_none()
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|(right, up)| run(right, up) + run(-right, -up) >= 3)
    }

    pub fn wins(&self, disc: Disc) -> Vec<Cell> {
        self.landing().into_iter().filter(|&cell| self.is_threat(disc, cell)).collect()
    }

    /// The drops after which the other colour cannot win at once.
    pub fn safe(&self, disc: Disc) -> Vec<Cell> {
        let is_safe = |&cell: &Cell| self.with(disc, cell).wins(disc.other()).is_empty();
        self.landing().into_iter().filter(is_safe).collect()
    }

    pub fn count(&self, disc: Disc, cells: &[Cell]) -> usize {
        cells.iter().filter(|&&cell| self.at(cell) == Some(disc)).count()
    }

    /// Whether `cells` are all of `disc`'s colour, and each lies in a four among them.
    pub fn is_line_of(&self, disc: Disc, cells: &[Cell]) -> bool {
        let in_a_four = |cell: &Cell| {
            FOURS.iter().any(|four| four.contains(cell) && four.iter().all(|c| cells.contains(c)))
        };
        !cells.is_empty() && self.count(disc, cells) == cells.len() && cells.iter().all(in_a_four)
    }
}

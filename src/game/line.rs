use super::Cell;

/// The way in which a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Up a column.
    Up,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    fn step(self, from: Cell, steps: isize) -> Option<Cell> {
        match self {
            Self::Across => from.offset(steps, 0),
            Self::Up => from.offset(0, steps),
            Self::Rising => from.offset(steps, steps),
            Self::Falling => from.offset(steps, -steps),
        }
    }
}

/// An unbroken run of four or more discs of one colour, at its full length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    direction: Direction,
    cells: Vec<Cell>,
}

impl Line {
    /// The way in which the line runs.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Its four to seven cells, from one end to the other.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn all_among(discs: u64) -> Vec<Self> {
        let held = |cell: &Cell| discs & cell.bit() != 0;
        let mut lines = Vec::new();
        for start in Cell::all() {
            for direction in Direction::ALL {
                let held_at = |steps| direction.step(start, steps).filter(held);
                if held_at(-1).is_none() && (0..4).all(|steps| held_at(steps).is_some()) {
                    lines.push(Self { direction, cells: (0..).map_while(held_at).collect() });
                }
            }
        }
        lines
    }
}

//! A line of best play, stepped through on a copy of the game.

use super::Mark;
use super::evidence::{fours_marks, numbered, own, threats, up_to_the_finish};
use crate::coach::explain::{BestPlay, Explanation, Finish};
use crate::game::{Cell, Disc, Four, Game, Outcome};
use crate::solver::Enough;

/// How many discs are shown of a line whose end is kept back.
const GLIMPSE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct ShowMe {
    start: Game,
    line: BestPlay,
    fours: Option<Enough>,
    shown: Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    Back,
    Forward,
    /// To where the loser has no safe move, and from there to the end.
    Skip,
}

impl ShowMe {
    /// `explanation` is of a move at the end of `start`.
    pub fn new(start: Game, explanation: &Explanation) -> Self {
        let Explanation { line, fours, .. } = explanation.clone();
        Self { shown: start.clone(), start, line, fours }
    }

    /// Only the first moves, which do not give away how it ends.
    pub fn without_its_end(mut self) -> Self {
        let undecided = self.line.drops.len().saturating_sub(4);
        self.line.drops.truncate(undecided.clamp(1, GLIMPSE));
        (self.line.finish, self.fours) = (None, None);
        self
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn drops(&self) -> &[Cell] {
        &self.line.drops
    }

    pub fn finish(&self) -> Option<&Finish> {
        self.line.finish.as_ref()
    }

    /// The fours that are enough for the winner, while they are what is marked. Best play may take
    /// a faster way, and then they give way to its own after the start.
    pub fn fours(&self) -> Option<&Enough> {
        let enough = self.fours.as_ref().filter(|_| self.to_come().len() > 2)?;
        let end = self.after(self.drops().len()).position();
        let is_made = |four: Four| four.cells().into_iter().all(|it| end.disc_at(it).is_some());
        (self.step() == 0 || enough.open_in(end).any(is_made)).then_some(enough)
    }

    /// How many of the drops are on the board.
    pub fn step(&self) -> usize {
        self.shown.moves().len() - self.start.moves().len()
    }

    /// Whether the side to move has just been left without a safe move.
    pub fn is_at_finish(&self) -> bool {
        self.finish().is_some() && self.to_come().len() == 2
    }

    pub fn is_at_end(&self) -> bool {
        self.to_come().is_empty()
    }

    /// `None` if the end is kept back.
    pub fn outcome(&self) -> Option<Outcome> {
        self.after(self.drops().len()).position().outcome()
    }

    /// Returns the cell of the disc that drops, if just one does.
    pub fn go(&mut self, stride: Stride) -> Option<Cell> {
        let (finish, next) =
            (up_to_the_finish(&self.line).0.len(), self.to_come().first().copied());
        self.shown = self.after(match stride {
            Stride::Back => self.step().saturating_sub(1),
            Stride::Forward => self.step() + 1,
            Stride::Skip if self.step() < finish => finish,
            Stride::Skip => self.drops().len(),
        });
        next.filter(|_| stride == Stride::Forward)
    }

    /// The next disc, and the threats that the line leads to. More discs at once could not be
    /// followed by eye.
    pub fn marks(&self) -> Vec<Mark> {
        let (position, to_come) = (self.shown.position(), self.to_come());
        let next = numbered(position.turn(), self.step() + 1, &to_come[..to_come.len().min(1)]);
        let (Some(Outcome::Win(winner)), Some(&last)) = (self.outcome(), to_come.last()) else {
            return next;
        };
        if let Some(enough) = self.fours() {
            return [next, fours_marks(enough, position)].concat();
        }
        let finish = self.finish().filter(|_| to_come.len() > 1);
        let cells = finish.map_or(vec![last], |finish| finish.cells.clone());
        let point = threats(position, winner, &self.gained_by(winner), &cells);
        // At the finish, the next disc would cover a threat.
        if to_come.len() <= 2 && cells.contains(&to_come[0]) {
            point
        } else {
            [next, point].concat()
        }
    }

    /// The cells that `winner` takes on the way to its last disc.
    fn gained_by(&self, winner: Disc) -> Vec<Cell> {
        let first = usize::from(self.start.position().turn() != winner);
        let mut cells = own(self.drops().get(first..).unwrap_or_default());
        cells.pop();
        cells
    }

    fn to_come(&self) -> &[Cell] {
        &self.drops()[self.step()..]
    }

    fn after(&self, count: usize) -> Game {
        let columns = self.line.columns().take(count);
        columns.fold(self.start.clone(), |game, column| game.then(column).unwrap_or(game))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::explain::Coach;
    use crate::solver::{Book, Solver};
    use crate::study::rehearsal::game;

    fn show(moves: &str) -> ShowMe {
        let mut solver = Solver::new(16);
        solver.set_book(Book::built_in().unwrap());
        let hint = Coach::default().hint(&mut solver, game(moves).position(), &mut || false);
        ShowMe::new(game(moves), &hint.unwrap().unwrap())
    }

    fn count(line: &ShowMe, is_kind: fn(&Mark) -> bool) -> usize {
        line.marks().into_iter().filter(is_kind).count()
    }

    fn steps(line: &ShowMe) -> usize {
        count(line, |mark| matches!(mark, Mark::Step { .. }))
    }

    #[test]
    fn a_line_shows_one_disc_and_its_fours_and_steps_both_ways_within_its_ends() {
        let mut line = show("4455");
        let opened = line.clone();
        assert_eq!((steps(&line), count(&line, |mark| matches!(mark, Mark::Four(..)))), (1, 2));
        let sounds = (0..5).filter_map(|_| line.go(Stride::Forward)).count();
        assert_eq!((sounds, line.shown()), (3, &game("4455362")));
        assert!(line.is_at_end() && line.marks().is_empty());
        for _ in 0..5 {
            line.go(Stride::Back);
        }
        assert_eq!(line, opened);
    }

    #[test]
    fn a_long_line_shows_its_point_first_and_can_skip_to_it() {
        let mut line = show("-");
        let point = Mark::Wins(Disc::Black, line.drops()[40]);
        assert!(steps(&line) == 1 && line.marks().contains(&point));
        line.go(Stride::Skip);
        assert!(line.is_at_finish() && line.marks().contains(&point));
        line.go(Stride::Skip);
        assert_eq!(line.shown().position().outcome(), Some(Outcome::Win(Disc::Black)));
    }

    #[test]
    fn a_line_without_its_end_never_shows_a_result() {
        for moves in ["4", "44553"] {
            let mut line = show(moves).without_its_end();
            assert_eq!((line.outcome(), steps(&line)), (None, line.marks().len()));
            line.go(Stride::Skip);
            assert!(line.is_at_end() && line.shown().position().outcome().is_none());
        }
    }
}

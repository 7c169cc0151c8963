use std::{collections::VecDeque, fmt, sync::Arc};

use super::{
    bounds::Bounds,
    children::Children,
    claims::Claims,
    habits::Habits,
    near_table::NearTable,
    node::Node,
    ordering::{self, Ordering},
    search::Search,
    table::Table,
    trail::Trail,
};
use crate::{
    game::{CELLS, COLUMNS, Column, Outcome, Position},
    solver::{Book, Score, Stopped, score::win_with},
};

const MIB: usize = 1 << 20;
/// How many of the positions last asked about keep their bounds, whatever the tables lose.
const RECENT_POSITIONS: usize = 64;

/// Finds exact scores, and remembers what it proves for later questions.
///
/// Each question takes a `stop` function, which is called once every 2,048 nodes. When it returns
/// `true` the answer is [`Stopped`], and asking again carries on from where the search was. The
/// answers for the last 64 positions are kept, so a whole series of questions can be repeated too.
/// Without forks, the same questions in the same order always take the same number of nodes.
///
/// ```
/// use four_in_a_row::{game::Game, solver::Solver};
///
/// let game: Game = "4455".parse()?;
/// let score = Solver::new(16).solve(game.position(), &mut || false)?;
/// assert_eq!(score.value(), 18); // Black wins with its fourth disc.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    near_table: NearTable,
    shared: Arc<Common>,
    book: Book,
    ordering: Ordering,
    habits: Box<[Habits; 2]>,
    trail: Trail,
    room: Vec<Children>,
    recent: VecDeque<(Position, Bounds)>,
    nodes: u64,
}

/// What a solver has in common with its forks.
struct Common {
    far_table: Table,
    claims: Claims,
}

impl Solver {
    /// A solver without a book, whose tables take `table_mib` MiB (at least 1), or less if that
    /// much memory is not to be had.
    pub fn new(table_mib: usize) -> Self {
        let far_bytes = table_mib.max(1).saturating_mul(MIB) - NearTable::BYTES;
        let shared = Common { far_table: Table::new(far_bytes), claims: Claims::new() };
        Self::around(Arc::new(shared), Book::default())
    }

    fn around(shared: Arc<Common>, book: Book) -> Self {
        Self {
            near_table: NearTable::new(),
            shared,
            book,
            ordering: Ordering::new(ordering::FITTED),
            habits: Box::new([Habits::NONE; 2]),
            trail: Trail::new(),
            room: vec![Children::default(); CELLS],
            recent: VecDeque::new(),
            nodes: 0,
        }
    }

    /// A solver for another thread, which shares this one's book and main table.
    ///
    /// Solvers that are asked the same question at the same time divide the work between them.
    #[must_use]
    pub fn fork(&self) -> Self {
        Self::around(Arc::clone(&self.shared), self.book.clone())
    }

    /// Looks positions up in `book` from now on, also in the middle of a search.
    pub fn set_book(&mut self, book: Book) {
        self.book = book;
    }

    /// Forgets everything but the book.
    pub fn clear(&mut self) {
        self.shared.far_table.clear();
        self.near_table.clear();
        *self.habits = [Habits::NONE; 2];
        self.trail = Trail::new();
        self.recent.clear();
    }

    /// How many positions this solver has expanded since it was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score of `position`. A game that is already won counts as lost for the side to move.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn solve(
        &mut self,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Score, Stopped> {
        let mut bounds = self.bounds(position);
        while bounds.lower < bounds.upper {
            bounds = self.narrow(position, bounds, next_target(position, bounds), stop)?;
        }
        Ok(Score::from_search(bounds.lower))
    }

    /// Whether `position` scores at least `score`, which is cheaper to learn than the score itself.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn at_least(
        &mut self,
        position: Position,
        score: Score,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Stopped> {
        let target = score.value().into();
        let mut bounds = self.bounds(position);
        if !bounds.settle(target) {
            bounds = self.narrow(position, bounds, target, stop)?;
        }
        Ok(bounds.lower >= target)
    }

    pub(crate) fn at_most(
        &mut self,
        position: Position,
        score: Score,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<bool, Stopped> {
        let Some(higher) = Score::new(score.value() + 1) else { return Ok(true) };
        Ok(!self.at_least(position, higher, stop)?)
    }

    /// What the side to move scores by dropping in each column; `None` where it cannot.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn analyze(
        &mut self,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<[Option<Score>; COLUMNS], Stopped> {
        let mut scores = [None; COLUMNS];
        for (score, column) in scores.iter_mut().zip(Column::ALL) {
            if let Ok(child) = position.play(column) {
                *score = Some(-self.solve(child, stop)?);
            }
        }
        Ok(scores)
    }

    /// What is known without a search. Unless that is the exact score, `Search` may be run.
    fn bounds(&self, position: Position) -> Bounds {
        let node = Node::new(position);
        match position.outcome() {
            Some(Outcome::Draw) => Bounds::exactly(0),
            Some(Outcome::Win(_)) => Bounds::exactly(-win_with(node.discs)),
            None if node.can_win_at_once() => Bounds::exactly(node.score_in(1)),
            None if node.safe_moves == 0 => Bounds::exactly(node.score_in(2)),
            None => {
                let recent = self.recent.iter().find(|(asked, _)| *asked == position);
                match (self.book.score(position), recent) {
                    (Some(score), _) => Bounds::exactly(score.value().into()),
                    (None, Some(&(_, bounds))) => bounds,
                    (None, None) => Bounds { lower: node.score_in(4), upper: node.score_in(3) },
                }
            }
        }
    }

    fn narrow(
        &mut self,
        position: Position,
        bounds: Bounds,
        target: i32,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Bounds, Stopped> {
        let result = self.with_search(stop, |search| search.run(&Node::new(position), target));
        let bounds = bounds.narrowed(target, result?);
        self.recent.retain(|(asked, _)| *asked != position);
        self.recent.truncate(RECENT_POSITIONS - 1);
        self.recent.push_front((position, bounds));
        Ok(bounds)
    }

    pub(super) fn with_search<T>(
        &mut self,
        stop: &mut dyn FnMut() -> bool,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let mut search = Search {
            near_table: &mut self.near_table,
            far_table: &self.shared.far_table,
            claims: (Arc::strong_count(&self.shared) > 1).then_some(&self.shared.claims),
            book: &self.book,
            ordering: &self.ordering,
            habits: &mut self.habits,
            trail: &mut self.trail,
            room: &mut self.room,
            stop,
            nodes: self.nodes,
        };
        let result = work(&mut search);
        self.nodes = search.nodes;
        result
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("table_bytes", &(NearTable::BYTES + self.shared.far_table.bytes()))
            .field("book", &self.book)
            .field("nodes", &self.nodes)
            .finish_non_exhaustive()
    }
}

/// The next question to ask, which `bounds` does not settle.
///
/// Quick wins and losses come first, a little further ahead each time: they cost next to nothing
/// to rule out. After that it is cheapest to ask whether Black wins, and to work outwards.
fn next_target(position: Position, Bounds { lower, upper }: Bounds) -> i32 {
    const STEP: i32 = 2;
    let discs = position.disc_count() as i32;
    // Wins that score more than this come in about the first half of the remaining moves.
    let slow = (win_with(discs + 3) * 11 / 20).max(1);
    if lower < slow && slow < upper && upper >= -lower {
        (upper - STEP).max(slow) + 1
    } else if lower < -slow && -slow < upper {
        (lower + STEP).min(-slow)
    } else {
        let black_wins = 1 - discs % 2;
        black_wins.clamp(lower + 1, upper)
    }
}

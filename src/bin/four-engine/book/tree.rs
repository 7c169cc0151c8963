//! The opening tree: which positions there are, and which of them people are likely to reach.
//! Throughout, a position stands for its mirror image too.

use std::collections::{HashMap, HashSet};

use four_in_a_row::{
    game::{CELLS, COLUMNS, Column, Game, Position},
    solver::Score,
};

/// How much a player is drawn to each column before any thought.
const APPEAL: [f64; COLUMNS] = [1.0, 1.5, 2.5, 4.0, 2.5, 1.5, 1.0];
/// How much likelier a best move is than one that only looks as good.
const BEST_MOVE_ODDS: f64 = 6.0;
/// How much less likely a move is for each point of score that it gives away.
const ODDS_PER_POINT: f64 = 0.85;

/// The unfinished positions from `root` on, one list for each number of discs up to `discs`.
pub fn layers(root: &Game, discs: usize) -> Vec<Vec<Game>> {
    let mut layers =
        vec![Vec::from_iter(root.position().outcome().is_none().then(|| root.clone()))];
    for depth in 0..discs.saturating_sub(root.moves().len()) {
        layers.push(children(&layers[depth]));
    }
    layers
}

/// The unfinished positions one move on, each once. Siblings stay together, as do cousins.
pub fn children<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<Game> {
    let mut seen = HashSet::new();
    let mut is_new =
        |position: Position| !seen.contains(&position.mirrored()) && seen.insert(position);
    let moves = games.into_iter().flat_map(|game| Column::ALL.map(|column| after(game, column)));
    moves.flatten().filter(|child| is_new(child.position())).collect()
}

/// The game one move on, unless the move is illegal or ends it.
fn after(game: &Game, column: Column) -> Option<Game> {
    let mut child = game.clone();
    child.play(column).ok()?;
    child.position().outcome().is_none().then_some(child)
}

#[derive(Default)]
pub struct Scores(HashMap<Position, Score>);

impl Scores {
    pub fn insert(&mut self, position: Position, score: Score) {
        self.0.insert(position, score);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Position, Score)> {
        self.0.iter().map(|(&position, &score)| (position, score))
    }

    /// Scores `position` by its best move. Its unfinished children must be scored already.
    pub fn back_up(&mut self, position: Position) {
        self.0.extend(self.best(position).map(|score| (position, score)));
    }

    fn best(&self, position: Position) -> Option<Score> {
        position.legal_moves().filter_map(|column| self.of_move(position, column)).max()
    }

    fn of_move(&self, position: Position, column: Column) -> Option<Score> {
        let child = position.play(column).ok()?;
        if child.outcome().is_some() {
            // The board is never full this early, so the move wins.
            return Score::new(((CELLS + 2 - child.disc_count()) / 2) as i8);
        }
        self.0.get(&child).or_else(|| self.0.get(&child.mirrored())).map(|&score| -score)
    }
}

/// Positions with the same number of discs, each with the chance that a game passes through it.
pub struct Layer(Vec<(Game, f64)>);

impl Layer {
    pub fn starting_at(root: &Game) -> Self {
        Self(vec![(root.clone(), 1.0)])
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.0.iter().map(|(game, _)| game)
    }

    pub fn keep_likeliest(&mut self, count: usize) {
        self.0.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        self.0.truncate(count);
    }

    /// One move on, by players who like the centre and often, but not always, find a best move.
    pub fn next(&self, scores: &Scores) -> Self {
        let mut chances = HashMap::<Position, f64>::new();
        for (game, chance) in &self.0 {
            let position = game.position();
            let odds = Column::ALL.map(|column| odds(scores, position, column).unwrap_or(0.0));
            let total: f64 = odds.iter().sum();
            for (column, odds) in Column::ALL.into_iter().zip(odds) {
                if let Ok(child) = position.play(column) {
                    *chances.entry(child).or_default() += chance * odds / total;
                }
            }
        }
        let with_chance = |game: Game| {
            let images = [game.position(), game.position().mirrored()];
            (game, images.iter().filter_map(|image| chances.remove(image)).sum())
        };
        Self(children(self.games()).into_iter().map(with_chance).collect())
    }
}

fn odds(scores: &Scores, position: Position, column: Column) -> Option<f64> {
    let loss = scores.best(position)?.value() - scores.of_move(position, column)?.value();
    let merit = if loss == 0 { BEST_MOVE_ODDS } else { ODDS_PER_POINT.powi(loss.into()) };
    Some(APPEAL[column.index()] * merit)
}

//! Checks hints and the fours that are enough in seeded games between ordinary levels, and counts
//! how many are small and say why. Fails on a false claim or a missed target.
//!
//! `cargo bench --no-default-features --bench coach -- [GAMES]`

#[path = "../tests/coach_support/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod coach_support;

use std::collections::BTreeMap;
use std::process::ExitCode;

use coach_support::{Checked, check, players};
use four_in_a_row::coach::explain::{Coach, Explanation, Reason};
use four_in_a_row::game::{Game, Position};
use four_in_a_row::solver::{Enough, Prover, Score, Solver};

const GAMES: u64 = 40;
const FEWEST_DISCS: usize = 10;
/// Neighbouring positions are much alike, so one in this many is taken. It is odd, for both colours.
const STRIDE: usize = 5;
/// A longer line than this cannot be followed by eye.
const SHORT_LINE: usize = 11;
/// From this many discs on, the fours should arrive at once.
const MIDDLE_GAME: usize = 14;

#[derive(Default)]
struct Tally {
    hints: usize,
    /// Of the hints where the choice among safe moves changes the outcome.
    reasons: BTreeMap<&'static str, usize>,
    causes: usize,
    /// For each long win: the discs on the board, the fours that were found, and the nodes.
    wins: Vec<(usize, Option<usize>, u64)>,
    false_claims: usize,
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let (mut engine, mut tally) = (players::engine(), Tally::default());
    for seed in 0..games {
        let game = players::ordinary_game(&mut engine, seed);
        let first = FEWEST_DISCS + seed as usize % STRIDE;
        for discs in (first..game.moves().len()).step_by(STRIDE) {
            tally.ask(engine.solver(), &game, game.positions().nth(discs).unwrap());
        }
        eprint!("{} of {games} games\r", seed + 1);
    }
    if tally.report() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Tally {
    fn ask(&mut self, solver: &mut Solver, game: &Game, position: Position) {
        let (mut coach, stop) = (Coach::default(), &mut || false);
        let first = coach.hint(solver, position, stop).unwrap().unwrap();
        let hint = coach.deepen(solver, position, &first, &[], stop).unwrap();
        self.hints += 1;
        self.note(check::hint(solver, position, &affordable(position, &hint)), game, position);
        if check::choice_matters(solver, position) {
            *self.reasons.entry(hint.reason.name()).or_default() += 1;
            self.causes += usize::from(hint.reason.is_cause());
        }
        if hint.score != Score::DRAW && hint.line.drops.len() > SHORT_LINE {
            self.prove(game, position, &hint);
        }
    }

    fn prove(&mut self, game: &Game, position: Position, hint: &Explanation) {
        let (mut prover, mover) = (Prover::default(), position.turn());
        let winner = if hint.score > Score::DRAW { mover } else { mover.other() };
        let enough = prover.enough(position, winner, &[], Prover::BUDGET, &mut || false).unwrap();
        // The hint's check has covered the same fours.
        if let Some(enough) = enough.as_ref().filter(|_| winner == mover || enough != hint.fours) {
            let each_is_needed = enough.each_is_needed && position.disc_count() >= MIDDLE_GAME;
            let claim = Enough { each_is_needed, ..enough.clone() };
            self.note(check::enough(position, &claim), game, position);
        }
        self.wins.push((position.disc_count(), enough.map(|it| it.fours.len()), prover.nodes()));
    }

    fn note(&mut self, checked: Checked, game: &Game, position: Position) {
        if let Err(claim) = checked {
            self.false_claims += 1;
            println!("False after {} discs of {game}: {claim}", position.disc_count());
        }
    }

    /// Returns whether every target was met.
    fn report(&self) -> bool {
        println!(
            "False claims in {} hints and {} long wins: {}",
            self.hints,
            self.wins.len(),
            self.false_claims
        );
        println!("{:?}", self.reasons);
        let has_causes =
            share("Choices with a cause", self.causes, self.reasons.values().sum(), 90.0);
        let sizes = Vec::from_iter(self.wins.iter().map(|win| win.1.unwrap_or(usize::MAX)));
        let small = sizes.iter().filter(|&&size| size <= 5).count();
        let are_small = share("Long wins with five fours or fewer", small, sizes.len(), 85.0);
        let median = percentile(sizes, 50);
        println!("Fours at the median: {median} (target 3)");
        for discs in [FEWEST_DISCS..MIDDLE_GAME, MIDDLE_GAME..42] {
            let nodes = || self.wins.iter().filter(|win| discs.contains(&win.0)).map(|win| win.2);
            let percentiles = [50, 90, 100].map(|at| percentile(nodes().collect(), at));
            println!("Nodes with {discs:?} discs, at the median, 90% and most: {percentiles:?}");
        }
        self.false_claims == 0 && has_causes && are_small && median <= 3
    }
}

/// Before the middle game the plain search takes minutes to show that each four is needed, so there
/// it is only asked whether they are enough.
fn affordable(position: Position, hint: &Explanation) -> Explanation {
    let mut hint = hint.clone();
    let averted = match &mut hint.reason {
        Reason::Averts(pitfall) | Reason::Several(_, Some(pitfall)) => Some(&mut pitfall.fours),
        _ => None,
    };
    for enough in hint.fours.iter_mut().chain(averted) {
        enough.each_is_needed &= position.disc_count() >= MIDDLE_GAME;
    }
    hint
}

fn share(what: &str, part: usize, whole: usize, target: f64) -> bool {
    let percent = 100.0 * part as f64 / whole as f64;
    println!("{what}: {part} of {whole}, {percent:.1}% (target {target}%)");
    percent >= target
}

fn percentile<T: Ord + Copy + Default>(mut values: Vec<T>, percent: usize) -> T {
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
}

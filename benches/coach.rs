//! Checks every hint and key moment in games of a scripted casual player, and counts how many have
//! a reason. Fails on a false claim or a missed target.
//!
//! `cargo bench --no-default-features --bench coach -- [GAMES]`

#[path = "../tests/coach_support/mod.rs"]
mod coach_support;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use coach_support::{Checked, check, players};
use four_in_a_row::coach::explain::{Coach, Reason};
use four_in_a_row::game::{Disc, Game, Outcome};
use four_in_a_row::solver::{Engine, Level};

const GAMES: u64 = 1000;
const OPPONENTS: [Option<Level>; 5] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Perfect)];

#[derive(Default)]
struct Tally {
    hints: BTreeMap<String, usize>,
    openings: BTreeMap<String, usize>,
    hint_costs: Vec<(Duration, u64)>,
    moments: usize,
    with_visible_error: usize,
    opened_on_one: usize,
    false_claims: usize,
}

fn main() -> ExitCode {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    // The checks have a solver of their own, so that they do not warm the coach's table.
    let (mut engine, mut referee, mut tally) =
        (players::engine(), players::engine(), Tally::default());
    for (seed, opponent) in (0..games).zip(OPPONENTS.into_iter().cycle()) {
        let (game, learner) = players::casual_game(&mut referee, opponent, seed);
        engine.solver().clear();
        tally.ask_for_hints(&mut engine, &mut referee, &game, learner);
        tally.review(&mut referee, &game, learner);
    }
    if tally.report() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Tally {
    fn ask_for_hints(
        &mut self,
        engine: &mut Engine,
        referee: &mut Engine,
        game: &Game,
        learner: Disc,
    ) {
        let (solver, mut coach) = (engine.solver(), Coach::default());
        for position in game.positions().filter(|position| position.turn() == learner) {
            let (start, nodes) = (Instant::now(), solver.nodes());
            let Some(hint) = coach.hint(solver, position, &mut || false).unwrap() else { continue };
            self.hint_costs.push((start.elapsed(), solver.nodes() - nodes));
            *self.hints.entry(hint.reason.name().into()).or_default() += 1;
            self.note(check::hint(referee.solver(), position, &hint), game, position.disc_count());
        }
    }

    fn review(&mut self, engine: &mut Engine, game: &Game, learner: Disc) {
        let (solver, mut coach) = (engine.solver(), Coach::default());
        let moves: Vec<_> = game.positions().zip(game.moves().iter().copied()).collect();
        let summary = coach.summary(solver, game, None, Some(learner), &mut || false).unwrap();
        for &index in &summary.moments {
            let (before, column) = moves[index];
            let critique = coach.critique(solver, before, column, &mut || false).unwrap().unwrap();
            self.moments += 1;
            self.note(check::critique(solver, before, &critique), game, index);
            if summary.moments.first() == Some(&index) {
                let has_reason = critique.proof().reason != Reason::None;
                let name = if has_reason { critique.reason_name() } else { "none".into() };
                *self.openings.entry(name).or_default() += 1;
            }
        }
        // After a win the review opens on the learner's best find.
        if game.position().outcome() != Some(Outcome::Win(learner)) {
            let mut is_learners_error = |&(before, column): &(_, _)| {
                check::is_visible_error(solver, before, column) && before.turn() == learner
            };
            self.with_visible_error += usize::from(moves.iter().any(&mut is_learners_error));
            let opening = summary.moments.first().map(|&index| &moves[index]);
            self.opened_on_one += usize::from(opening.is_some_and(is_learners_error));
        }
    }

    fn note(&mut self, checked: Checked, game: &Game, discs: usize) {
        if let Err(claim) = checked {
            self.false_claims += 1;
            println!("False after {discs} discs of {game}: {claim}");
        }
    }

    /// Returns whether every target was met.
    fn report(&mut self) -> bool {
        let mut is_met = self.false_claims == 0;
        let mut share = |what: &str, part: usize, whole: usize, target: f64| {
            let percent = 100.0 * part as f64 / whole as f64;
            println!("{what}: {part} of {whole}, {percent:.1}% (target {target}%)");
            is_met &= percent >= target;
        };
        for (what, reasons) in [("Hints", &self.hints), ("Opening moments", &self.openings)] {
            println!("{reasons:?}");
            let (all, none) = (reasons.values().sum(), reasons.get("none").unwrap_or(&0));
            share(&format!("{what} with a reason"), all - none, all, 90.0);
        }
        let what = "Games not won, with a visible error, that open on one";
        share(what, self.opened_on_one, self.with_visible_error, 95.0);
        let hints = self.hint_costs.len();
        println!(
            "False claims in {hints} hints and {} moments: {}",
            self.moments, self.false_claims
        );
        let (mut times, mut nodes): (Vec<_>, Vec<_>) = self.hint_costs.iter().copied().unzip();
        times.sort_unstable();
        nodes.sort_unstable();
        for percentile in [50, 95, 100] {
            let rank = (hints - 1) * percentile / 100;
            println!("A hint, percentile {percentile}: {:.1?}, {} nodes", times[rank], nodes[rank]);
        }
        is_met
    }
}

//! What the line of each level says, held against how that level plays.

use std::ops::Range;

use four_in_a_row::game::{CELLS, Position};
use four_in_a_row::solver::{Engine, Score, Strength};

use crate::support::arena::{self, choose, level};
use crate::support::errors::{Paper, Papers};
use crate::support::people::Person::{Attacker, Casual};

// What the words mean, as percentages of the chances to err.
const NEVER: Range<f64> = 0.0..f64::MIN_POSITIVE;
const RARELY: Range<f64> = f64::MIN_POSITIVE..10.0;
const SOMETIMES: Range<f64> = 10.0..20.0;
const OFTEN: Range<f64> = 20.0..50.0;
const UNDER_HALF: Range<f64> = f64::MIN_POSITIVE..50.0;
const MOST: Range<f64> = 50.0..100.0;

fn line(level: Strength) -> String {
    let words = include_str!("../../assets/locales/en.ftl");
    let (_, message) = words.split_once("\nlevel-line =").unwrap();
    let (_, rest) = message.split_once(&format!("[{level}] ")).unwrap();
    rest.lines().next().unwrap().to_owned()
}

#[test]
fn the_lines_about_threes_and_double_threats_are_true() {
    let Papers { wins, blocks, slants, double_threats, .. } = &Papers::from_games(3000);
    let claims = [
        ("misses most threes", blocks, MOST),
        ("even its own", wins, MOST),
        ("usually sees its own threes", wins, UNDER_HALF),
        ("usually takes a win", wins, UNDER_HALF),
        ("misses most of yours", blocks, MOST),
        ("about half of your threes", blocks, 43.0..57.0),
        ("about a third of your threes", blocks, 29.0..37.0),
        ("about a fifth of your threes", blocks, 17.0..23.0),
        ("about a tenth of your threes", blocks, 8.0..12.0),
        ("rarely misses a three", wins, RARELY),
        ("rarely misses a three", blocks, RARELY),
        ("sees every three", wins, NEVER),
        ("sees every three", blocks, NEVER),
        ("often falls for two threats at once", double_threats, OFTEN),
        ("sometimes falls for two threats at once", double_threats, SOMETIMES),
        ("rarely falls for two threats at once", double_threats, RARELY),
        ("sniffs out two threats at once", double_threats, NEVER),
    ];
    let engine = &mut Engine::default();
    let mut tested = 0;
    for level in (1..=11).map(level) {
        let line = line(level);
        let mut rate = |paper: &Paper| paper.failed(engine, level, 5000);
        for (words, paper, range) in claims.iter().filter(|(words, ..)| line.contains(words)) {
            let rate = rate(paper);
            assert!(range.contains(&rate), "level {level} says '{words}', and errs in {rate}%");
            tested += 1;
        }
        if line.contains("diagonals most often") {
            let [upright, across, diagonal] = slants.each_ref().map(rate);
            assert!(diagonal > upright.max(across), "level {level}");
        }
    }
    assert_eq!(tested, 22, "a line was reworded without its claim");
}

/// The exact score of a move, or 0 if that ending is more than `discs` discs from `position`.
fn within(discs: usize, position: Position, score: Score) -> i8 {
    let winner = if score > Score::DRAW { position.turn() } else { position.turn().other() };
    let winners_discs = CELLS / 2 + 1 - usize::from(score.value().unsigned_abs());
    let last_disc = 2 * winners_discs - 1 + winner as usize;
    if last_disc <= position.disc_count() + discs { score.value() } else { 0 }
}

#[test]
fn a_level_that_looks_so_many_discs_ahead_errs_only_beyond_them() {
    let engine = &mut arena::engine();
    let mut positions = arena::positions(Attacker, Casual, 4);
    positions.extend(arena::positions(level(13), level(12), 5));
    let analyses: Vec<_> = positions
        .into_iter()
        .map(|position| (position, engine.solver().analyze(position, &mut || false).unwrap()))
        .collect();
    for level in (11..=19).map(level) {
        let line = line(level);
        let mut numbers = line.split(' ').filter_map(|word| word.parse::<usize>().ok());
        let discs = numbers.next().unwrap();
        assert!(numbers.all(|moves| 2 * moves - 1 <= discs), "{line}");
        let (mut errors_beyond, mut choices_at_the_edge) = (0, 0);
        for (seed, &(position, scores)) in (0..).zip(&analyses) {
            let chosen = scores[choose(engine, position, level, seed).index()].unwrap();
            let best = scores.into_iter().flatten().max().unwrap();
            let differs =
                |discs, score| within(discs, position, score) != within(discs, position, best);
            assert!(!differs(discs, chosen), "level {level} in {position:?}");
            errors_beyond += usize::from(chosen < best);
            let is_at_the_edge = |score| differs(discs, score) && !differs(discs - 2, score);
            choices_at_the_edge += usize::from(scores.into_iter().flatten().any(is_at_the_edge));
        }
        assert!(
            errors_beyond > 0 && choices_at_the_edge > 0,
            "level {level} was not put to the test"
        );
    }
}

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::following::Following;
use super::shape::{Silhouette, folded, upright};
use super::tactics::{SIGHT, safe_moves};
use super::*;
use crate::coach::Outlook;
use crate::game::{Column, Disc, Game, Outcome, Position, Viewpoint};
use crate::solver::{Book, Engine, Level, Score};

const SHIPPED: &str = include_str!("../../../assets/openings.tsv");

pub fn shipped() -> Repertoire {
    Repertoire::read(SHIPPED).unwrap()
}

fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

fn white_loses(engine: &mut Engine, after: Position) -> bool {
    !engine.solver().at_least(after, Score::DRAW, &mut || false).unwrap()
}

/// Black's move in each upright position of the lines, and the ending if a line stops there.
fn moves(repertoire: &Repertoire) -> BTreeMap<Silhouette, (Column, Option<Destination>)> {
    let mut moves = BTreeMap::new();
    for line in repertoire.lines() {
        for (position, column) in line.turns() {
            let (upright, turn) = upright(position);
            let is_last = position.disc_count() + 1 == line.game.moves().len();
            let choice = (folded(upright, turn(column)), is_last.then(|| line.ending.turned(turn)));
            let earlier = *moves.entry(Silhouette::of(position)).or_insert(choice);
            assert_eq!(earlier, choice, "{} after {} discs", line.game, position.disc_count());
        }
    }
    moves
}

/// Plays on from `game` with the pupil as Black, and tells whether it never had to guess.
fn play_out(
    pupil: &Pupil,
    mut game: Game,
    seed: u64,
    mut white: impl FnMut(Position) -> Column,
) -> (Option<Outcome>, bool) {
    let mut was_guided = true;
    while game.position().outcome().is_none() {
        let column = match game.position().turn() {
            Disc::White => white(game.position()),
            Disc::Black => {
                was_guided &= pupil.has_guidance(&game);
                pupil.choose(&game, seed + game.moves().len() as u64).unwrap()
            }
        };
        game.play(column).unwrap();
    }
    (game.position().outcome(), was_guided)
}

fn any_safe_move(position: Position, rng: &mut Rng) -> Column {
    let safe = rng.choice(Vec::from_iter(safe_moves(position))).map(|(column, _)| column);
    safe.or_else(|| position.legal_moves().next()).unwrap()
}

#[test]
fn every_move_of_the_repertoire_wins() {
    let (mut engine, repertoire, mut seen) = (engine(), shipped(), BTreeSet::new());
    for line in repertoire.lines() {
        for (position, column) in line.turns().filter(|turn| seen.insert(Silhouette::of(turn.0))) {
            let after = position.play(column).unwrap();
            assert!(white_loses(&mut engine, after), "{} at {}", line.game, after.disc_count());
        }
    }
    assert!(seen.len() > repertoire.positions());
}

#[test]
fn a_move_is_called_the_only_win_exactly_if_it_is() {
    let mut engine = engine();
    for card in shipped().cards() {
        let before = card.before.position();
        let wins = |&column: &Column| white_loses(&mut engine, before.play(column).unwrap());
        let is_only = before.legal_moves().filter(wins).take(2).eq([card.column]);
        assert_eq!(card.turn.is_only_win, is_only, "{}", card.before);
    }
}

#[test]
fn lines_that_meet_agree_on_the_move_and_on_where_they_end() {
    let repertoire = shipped();
    assert!(moves(&repertoire).len() > repertoire.positions());
    let teaching: BTreeSet<_> = repertoire.cards().iter().map(|card| card.line).collect();
    assert!(teaching.len() * 100 > repertoire.lines().count() * 95, "lines with nothing new");
}

#[test]
fn every_plan_can_be_drawn_and_wins_whatever_white_does() {
    let (mut engine, repertoire, mut rng) = (engine(), shipped(), Rng::with_seed(1));
    let pupil = Pupil::new(&repertoire, usize::MAX);
    let planned = repertoire.lines().filter(|line| line.ending != Destination::Open);
    for line in planned.flat_map(|line| [line.clone(), line.mirrored()]) {
        let ((before, column), after) = (line.turns().last().unwrap(), line.game.position());
        assert!(line.ending.reason(before, column).is_some(), "{line:?}");
        assert_eq!(Destination::seen_after(before, column).is_some(), line.ending.is_in_sight());
        if let Some(rules) = line.ending.following(after) {
            assert!(rules.wins(after), "{line:?}");
        } else {
            let soon =
                Outlook::score_of_win_in(before, SIGHT + 1).unwrap_or(Score::new(1).unwrap());
            assert!(engine.solver().at_most(after, -soon, &mut || false).unwrap(), "{line:?}");
        }
        let end =
            play_out(&pupil, line.game.clone(), 0, |position| any_safe_move(position, &mut rng));
        assert_eq!(end, (Some(Outcome::Win(Disc::Black)), true), "{line:?}");
    }
}

#[test]
fn every_reply_of_hard_and_perfect_is_answered_and_the_cards_say_whose_they_are() {
    let (mut engine, repertoire) = (engine(), shipped());
    let moves = moves(&repertoire);
    for opponent in [Replier::Perfect, Replier::Hard] {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![Position::default()]);
        while let Some((position, _)) = waiting.pop().map(upright) {
            if !seen.insert(Silhouette::of(position)) || Destination::in_sight(position).is_some() {
                continue;
            }
            let taught = moves.get(&Silhouette::of(position)).copied();
            let (column, ending) = taught.or(only_move(position).map(|only| (only, None))).unwrap();
            assert_ne!(ending, Some(Destination::Open));
            if ending.is_none() {
                let after = position.play(column).unwrap();
                let replies = opponent.replies(&mut engine, after).unwrap();
                waiting.extend(replies.iter().map(|&(reply, _)| after.play(reply).unwrap()));
            }
        }
        for card in repertoire.cards() {
            let is_met = seen.contains(&Silhouette::of(card.before.position()));
            assert_eq!(card.comes_up_against(opponent), is_met, "{}", card.before);
        }
    }
}

#[test]
fn a_pupil_who_knows_it_all_beats_the_levels_as_the_app_plays_them_and_one_who_does_not_guesses() {
    let (mut engine, repertoire) = (engine(), shipped());
    let mut play = |positions, level, seed| {
        let white =
            |position| engine.choose(position, level, seed, &mut || false).unwrap().unwrap();
        play_out(&Pupil::new(&repertoire, positions), Game::default(), seed, white)
    };
    for (seed, level) in (0..12).zip([Level::Hard, Level::Perfect].into_iter().cycle()) {
        assert_eq!(play(usize::MAX, level, seed), (Some(Outcome::Win(Disc::Black)), true));
    }
    assert!(!play(1, Level::Perfect, 0).1);
}

#[test]
fn the_rules_for_an_odd_threat_claim_only_wins_and_more_of_them_than_the_count_does() {
    let (mut engine, mut rng, mut claims) = (engine(), Rng::with_seed(2), [0; 3]);
    for _ in 0..600 {
        let mut position = Position::default();
        while position.outcome().is_none() {
            if position.turn() == Disc::White && position.disc_count() > 20 {
                for rules in Following::all(Viewpoint::of(position).opponent()) {
                    let (wins, counted) = (rules.wins(position), Following::by_count(position));
                    assert!(!wins || white_loses(&mut engine, position), "{position:?}");
                    assert!(wins || counted != Some(rules), "{position:?}");
                    claims[usize::from(wins) + usize::from(counted == Some(rules))] += 1;
                }
            }
            position = position.play(any_safe_move(position, &mut rng)).unwrap();
        }
    }
    assert!(claims.iter().all(|&count| count > 30), "refused, played out, counted: {claims:?}");
}

#[test]
fn the_file_reads_back_as_it_is_and_a_damaged_one_is_refused() {
    assert_eq!(shipped().to_string(), SHIPPED.replace('\r', ""));
    assert_eq!(Repertoire::read("444\topen\tbp\t!!\n445\topen\tb.\t!.").unwrap().positions(), 2);
    let moves = ["", "<html>", "44\topen\tb\t!", "448\topen\tbb\t!!", "4\topen\tb\t!\n44"];
    let endings = ["4\tfollow-up\tb\t!", "4\todd-threat 8\tb\t!", "4\topen 1\tb\t!"];
    let turns = ["444\topen\tb\t!!", "444\topen\tbb\t!", "4\topen\tx\t!", "4\topen\tb\t?"];
    for text in moves.into_iter().chain(endings).chain(turns) {
        assert_eq!(Repertoire::read(text), None, "{text:?}");
    }
}

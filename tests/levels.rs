//! The computer's levels, as a player meets them.

#[path = "support/claims.rs"]
mod claims;
mod support;

use std::collections::HashSet;

use four_in_a_row::game::{Column, Disc, Game, Outcome, Position};
use four_in_a_row::solver::{Engine, Level, Score, Stopped, Strength};
use support::arena::{self, Player, choose, level};
use support::careers::{Careers, TARGETS};
use support::errors::Papers;
use support::people::Person::{Child, Novice};
use support::people::{Person, must_block, wins_at_once};
use support::repetition::best_line_wins;

const CAREFUL: [Level; 3] = [Level::Medium, Level::Hard, Level::Perfect];

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// Every unfinished position of some loose games.
fn loose_positions(games: u64) -> Vec<Position> {
    arena::positions(Level::Easy, Novice, games)
}

#[test]
fn the_stops_keep_the_numbers_that_are_stored() {
    let stops = Strength::all().filter_map(|level| Some((level.number(), level.named()?.name())));
    assert!(stops.eq([(3, "easy"), (11, "medium"), (16, "hard"), (20, "perfect")]));
}

#[test]
fn up_to_12_each_level_is_a_fair_step_above_the_one_below() {
    let engine = &mut Engine::default();
    for number in 2..=12 {
        let score = arena::score(engine, level(number), level(number - 1), 400);
        assert!((55.0..=80.0).contains(&score), "level {number} scores {score}%");
    }
}

#[test]
fn level_1_loses_most_games_to_a_small_child() {
    assert!(arena::score(&mut Engine::default(), Child, level(1), 400) >= 55.0);
}

#[test]
fn low_levels_miss_what_people_miss() {
    let (engine, papers) = (&mut Engine::default(), Papers::from_games(3000));
    for level in (1..=7).map(level) {
        let slants = papers.slants.each_ref().map(|paper| paper.failed(engine, level, 5000));
        assert!(slants.is_sorted_by(|a, b| a < b), "level {level}: {slants:?}");
        assert!(
            papers.wins.failed(engine, level, 2000) < papers.blocks.failed(engine, level, 2000)
        );
    }
    for level in [8, 9, 10].map(level) {
        assert!(papers.under_threats.failed(engine, level, 2000) > 0.0);
    }
}

#[test]
fn up_to_12_no_level_falls_to_a_repeated_line() {
    let engine = &mut arena::engine();
    for level in (1..=12).map(level) {
        let wins = best_line_wins(engine, level, 4, 80);
        assert!(wins <= support::repetition::MOST_WINS, "a line beats level {level} in {wins}%");
    }
}

#[test]
fn match_my_strength_soon_gives_an_even_game_with_either_colour() {
    let engine = &mut Engine::default();
    // The others search, so the tournament benchmark has them.
    let quick = Person::FITTED[..5].iter().chain(&Person::HELD_OUT[..2]);
    for (&person, colour) in quick.flat_map(|person| Disc::ALL.map(|colour| (person, colour))) {
        let careers = Careers::play(engine, person, colour, 30);
        for (games, target) in TARGETS {
            let score = careers.score(games.clone());
            assert!(target.contains(&score), "{person:?} as {colour:?}, {games:?}: {score}%");
        }
        assert!(careers.settled() < 10.0 && careers.level() < 12.0, "{person:?}");
    }
}

#[test]
fn only_the_levels_that_say_so_need_the_book() {
    for level in Strength::all() {
        let mut engine = Engine::default();
        // Stopped at once, since it is enough that the solver has begun.
        let _ = engine.choose(position("4453"), level, 0, &mut || true);
        assert_eq!(engine.solver().nodes() > 0, level.needs_book(), "level {level}");
    }
}

#[test]
fn medium_and_above_take_a_win_in_every_direction() {
    let mut engine = arena::engine();
    let mut directions = HashSet::new();
    for position in loose_positions(300).into_iter().filter(|&p| !wins_at_once(p).is_empty()) {
        for level in CAREFUL {
            let lines =
                position.play(choose(&mut engine, position, level, 1)).unwrap().winning_lines();
            directions.insert(lines.first().expect("a winning move").direction());
        }
    }
    assert_eq!(directions.len(), 4);
}

#[test]
fn medium_and_above_block_three_stacked_in_any_column() {
    let mut engine = arena::engine();
    for column in Column::ALL {
        let elsewhere = Column::ALL[(column.index() + 3) % 7];
        let position = position(&format!("{column}{elsewhere}{column}{elsewhere}{column}"));
        for level in CAREFUL {
            assert_eq!(choose(&mut engine, position, level, 7), column);
        }
    }
}

#[test]
fn medium_and_above_block_a_three_even_when_lost() {
    let mut engine = arena::engine();
    let threatened = |&p: &Position| wins_at_once(p).is_empty() && !must_block(p).is_empty();
    let positions: Vec<_> = loose_positions(200).into_iter().filter(threatened).collect();
    assert!(positions.iter().any(|&position| must_block(position).len() > 1));
    for position in positions {
        for level in CAREFUL {
            assert!(must_block(position).contains(&choose(&mut engine, position, level, 2)));
        }
    }
}

#[test]
fn medium_hands_over_a_win_only_when_every_move_does() {
    let mut engine = arena::engine();
    for position in loose_positions(200) {
        let is_safe = |column| wins_at_once(position.play(column).unwrap()).is_empty();
        let chosen = choose(&mut engine, position, Level::Medium, 3);
        assert_eq!(is_safe(chosen), position.legal_moves().any(is_safe));
    }
}

#[test]
fn medium_sees_an_open_two_coming() {
    for seed in 0..20 {
        let chosen = choose(&mut Engine::default(), position("445"), Level::Medium, seed);
        assert!([3, 6].contains(&chosen.number()), "played {chosen}");
    }
}

#[test]
fn easy_usually_takes_a_win_and_often_misses_a_block() {
    let share = |moves, column: usize| {
        let chosen = |&seed: &u64| {
            choose(&mut Engine::default(), position(moves), Level::Easy, seed).number() == column
        };
        (0..1000).filter(chosen).count()
    };
    assert!((800..970).contains(&share("121213", 1)));
    assert!((350..700).contains(&share("12121", 1)));
}

#[test]
fn no_level_answers_one_plan_the_same_way_every_time() {
    let mut engine = arena::engine();
    for level in Strength::all() {
        let replies = |seed| {
            let mut game = Game::default();
            for _ in 0..5 {
                // The same player, with the same habits, game after game.
                for (level, seed) in [(Level::Medium.into(), 0), (level, seed)] {
                    let column =
                        engine.choose(game.position(), level, seed, &mut || false).unwrap();
                    column.inspect(|&column| game.play(column).unwrap());
                }
            }
            game
        };
        let games: HashSet<Game> = (1..=8).map(replies).collect();
        assert!(games.len() >= 4, "{level:?} played only {} different games", games.len());
    }
}

#[test]
fn a_search_in_slices_gives_the_answer_of_one_in_one_piece() {
    for level in [16, 17, 19].map(level) {
        let (mut sliced, mut whole) = (arena::engine(), arena::engine());
        let mut stops = 0;
        for position in loose_positions(2) {
            let answer = loop {
                match sliced.choose(position, level, 5, &mut || true) {
                    Ok(answer) => break answer,
                    Err(Stopped) => stops += 1,
                }
            };
            assert_eq!(answer, Some(choose(&mut whole, position, level, 5)));
        }
        assert!(stops > 0);
    }
}

#[test]
fn a_finished_game_has_no_move() {
    for level in Strength::all() {
        let answer = Engine::default().choose(position("1212121"), level, 0, &mut || false);
        assert_eq!(answer, Ok(None));
    }
}

#[test]
fn a_beginner_beats_easy_and_each_level_beats_the_one_below() {
    let engine = &mut Engine::default();
    assert!(arena::score(engine, Novice, Level::Easy, 200) >= 65.0);
    assert!(arena::score(engine, Novice, Level::Medium, 200) <= 25.0);
    assert!(arena::score(engine, Level::Medium, Level::Easy, 200) >= 85.0);
    assert!(arena::score(engine, Level::Hard, Level::Medium, 12) >= 75.0);
}

#[test]
fn perfect_never_lowers_its_score_and_as_black_always_wins() {
    let (mut engine, perfect) = (arena::engine(), Player::from(Level::Perfect));
    for (seed, opponent) in
        (0..12).zip([Novice.into(), Level::Medium.into(), Level::Hard.into()].into_iter().cycle())
    {
        let disc = Disc::ALL[seed as usize % 2];
        let game = arena::play_as(&mut engine, disc, perfect, opponent, seed);
        let scores: Vec<_> = game
            .positions()
            .map(|position| engine.solver().solve(position, &mut || false).unwrap())
            .collect();
        assert!(
            scores.windows(2).skip(disc as usize).step_by(2).all(|pair| -pair[1] == pair[0]),
            "{game}"
        );
        assert!(
            disc == Disc::White || game.position().outcome() == Some(Outcome::Win(Disc::Black)),
            "{game}"
        );
    }
}

#[test]
fn in_a_drawn_position_perfect_leaves_more_ways_to_go_wrong_than_its_other_draws_would() {
    let mut engine = arena::engine();
    let (mut chosen_share, mut average_share) = (0.0, 0.0);
    for position in loose_positions(150).into_iter().filter(|position| position.disc_count() >= 16)
    {
        let mut scores = |position| engine.solver().analyze(position, &mut || false).unwrap();
        let own = scores(position);
        if own.iter().flatten().max() != Some(&Score::DRAW) {
            continue;
        }
        let shares = Column::ALL.map(|column| {
            let after =
                position.play(column).ok().filter(|_| own[column.index()] == Some(Score::DRAW))?;
            let replies: Vec<_> = scores(after).into_iter().flatten().collect();
            Some(
                replies.iter().filter(|&&score| score < Score::DRAW).count() as f64
                    / replies.len().max(1) as f64,
            )
        });
        chosen_share += shares[choose(&mut engine, position, Level::Perfect, 1).index()]
            .expect("a drawing move");
        average_share +=
            shares.iter().flatten().sum::<f64>() / shares.iter().flatten().count() as f64;
    }
    assert!(chosen_share > average_share, "{chosen_share} against {average_share}");
}

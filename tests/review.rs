//! Verdicts, chances and key moments, on seeded games between levels.

mod review_support;

use std::collections::BTreeSet;

use four_in_a_row::coach::Circumstances;
use four_in_a_row::coach::explain::{Blame, Clincher, Coach, Decider, Summary};
use four_in_a_row::game::{Disc, Game};
use four_in_a_row::solver::Engine;
use review_support::{after, blacks_score, engine, game, level, losses, play_on, prove};

fn against(computer: u8, learner: Disc) -> Circumstances {
    Circumstances { learner: Some(learner), computer: Some(level(computer)), ..Default::default() }
}

fn summary(engine: &mut Engine, game: &Game, known: Circumstances) -> Summary {
    Coach::default().summary(engine.solver(), game, known, &mut || false).unwrap()
}

fn decider(engine: &mut Engine, game: &Game, known: Circumstances) -> Decider {
    Coach::default().decider(engine.solver(), game, known, &mut || false).unwrap()
}

fn moves(text: &str) -> Game {
    text.parse().unwrap()
}

#[test]
fn nearly_every_loss_is_put_down_to_a_move_that_had_a_better_one() {
    let (mut engine, mut named, mut all, mut kinds) = (engine(), 0, 0, BTreeSet::new());
    for opponent in 2..=16 {
        let count = if opponent < 14 { 16 } else { 3 };
        for (game, known) in losses(&mut engine, (opponent - 2).clamp(1, 11), opponent, count) {
            let decider = decider(&mut engine, &game, known);
            let proved = prove(engine.solver(), &game, known, &decider);
            named += usize::from(proved.unwrap_or_else(|claim| panic!("{game}: {claim}")));
            all += 1;
            kinds.extend(decider.fours.map(|_| "fours".to_owned()));
            kinds.insert(format!("{:?}", decider.blame).replace(|c: char| c.is_ascii_digit(), ""));
        }
    }
    assert!(all >= 200 && 100 * named >= 95 * all, "{named} of {all}");
    assert!(kinds.len() >= 4 && kinds.contains("fours"), "{kinds:?}");
}

#[test]
fn the_proof_refuses_the_verdict_of_another_game() {
    let mut engine = engine();
    let games = losses(&mut engine, 5, 7, 30);
    let deciders = Vec::from_iter(games.iter().map(|(game, it)| decider(&mut engine, game, *it)));
    let forged = games.iter().zip(deciders.iter().cycle().skip(1));
    let forged =
        forged.filter(|((game, _), it)| it.blame.and_then(Blame::index) < Some(game.moves().len()));
    let passed =
        forged.filter(|((game, known), it)| prove(engine.solver(), game, *known, it).is_ok());
    assert!(passed.count() <= 1);
}

#[test]
fn nobody_is_blamed_between_two_people_or_for_a_win() {
    let game = moves("4455362");
    let by_link = Circumstances { learner: Some(Disc::White), ..Circumstances::default() };
    for known in [Circumstances::default(), by_link, against(5, Disc::Black)] {
        let decider = Decider::at_a_glance(&game, known).unwrap();
        assert!(decider.blame.is_none() && matches!(decider.clincher, Clincher::Finish(_)));
    }
}

#[test]
fn a_resignation_is_judged_by_the_position_that_was_left() {
    let mut engine = engine();
    for (game, learner, blame) in [
        ("44", Disc::Black, Some(Blame::GaveUp)),
        ("44553", Disc::White, Some(Blame::Earlier(3))),
        // Lost in theory, which this opponent would not have known.
        ("4", Disc::White, None),
    ] {
        let known = Circumstances { forfeiter: Some(learner), ..against(5, learner) };
        assert_eq!(decider(&mut engine, &moves(game), known).blame, blame, "{game}");
    }
}

#[test]
fn moments_are_few_are_the_players_own_and_have_moves_that_are_better_in_theory_too() {
    let mut engine = engine();
    for (game, known) in
        [(4, 6), (7, 8), (9, 12)].map(|(a, b)| losses(&mut engine, a, b, 4)).concat()
    {
        let Summary { moments, chances, decider } = summary(&mut engine, &game, known);
        assert!((1..=3).contains(&moments.len()), "{game}");
        assert_eq!(f32::from(chances[game.moves().len()]), 100. * blacks_score(game.position()));
        let blamed = decider.unwrap().blame.and_then(Blame::index);
        assert!(moments.iter().any(|moment| Some(moment.index) == blamed), "{game}");
        for moment in moments {
            let before = after(&game, moment.index);
            let mut score = |column| {
                -engine.solver().solve(before.play(column).unwrap(), &mut || false).unwrap()
            };
            let played = score(game.moves()[moment.index]);
            assert!(Some(before.turn()) == known.learner && !moment.is_find(), "{game}");
            assert!(moment.better.iter().all(|&(column, _)| score(column) > played), "{game}");
        }
    }
}

#[test]
fn the_chances_are_what_the_two_levels_score_from_there() {
    let mut engine = engine();
    for (game, known) in losses(&mut engine, 6, 8, 3) {
        let chances = summary(&mut engine, &game, known).chances;
        for (position, chances) in game.positions().zip(chances).step_by(4) {
            let play = |seed| blacks_score(play_on(&mut engine, position, known.levels(), seed));
            let scored = (5000..5500).map(play).sum::<f32>() / 5.;
            assert!((scored - f32::from(chances)).abs() < 15., "{game}: {chances} and {scored}");
        }
    }
}

#[test]
fn against_perfect_it_opens_on_the_move_that_lost_or_says_that_none_did() {
    let mut engine = engine();
    for (game, known) in losses(&mut engine, 11, 20, 4) {
        let Summary { moments, decider, .. } = summary(&mut engine, &game, known);
        let mut score = |index| engine.solver().solve(after(&game, index), &mut || false);
        match (known.learner, moments.first()) {
            (Some(Disc::Black), Some(first)) => {
                let (own, theirs) = (score(first.index).unwrap(), score(first.index + 1).unwrap());
                assert!(own.value() >= 0 && theirs.value() > 0, "{game}");
            }
            (Some(Disc::White), None) => assert_eq!(decider.unwrap().blame, Some(Blame::Nothing)),
            other => panic!("{game}: {other:?}"),
        }
    }
}

#[test]
fn a_win_opens_on_a_find_which_is_never_the_winning_disc() {
    let (mut engine, mut finds) = (engine(), 0);
    for seed in 0..16 {
        let game = game(&mut engine, [level(11), level(7)], seed);
        let moments = summary(&mut engine, &game, against(7, Disc::Black)).moments;
        assert!(moments.iter().skip(1).all(|moment| !moment.is_find()), "{game}");
        if let Some(find) = moments.first().filter(|moment| moment.is_find()) {
            assert!(find.index + 1 < game.moves().len() && find.index % 2 == 0, "{game}");
            finds += 1;
        }
    }
    assert!(finds >= 6, "{finds}");
    assert_eq!(summary(&mut engine, &moves("1212121"), against(1, Disc::Black)).moments, []);
}

#[test]
fn moves_that_were_set_up_are_never_judged() {
    let (mut engine, game) = (engine(), moves("4455362"));
    let known = Circumstances { preset: 4, ..against(7, Disc::White) };
    let Summary { moments, chances, decider } = summary(&mut engine, &game, known);
    assert!(moments.is_empty() && chances.len() == 4);
    assert_eq!(decider.unwrap().blame, Some(Blame::Nothing));
    let mut costly =
        |known| Coach::default().costly_moves(engine.solver(), &game, known, &mut || false);
    assert_eq!(costly(known), Ok(vec![]));
    assert_eq!(costly(against(7, Disc::White)), Ok(vec![3]));
}

#[test]
fn a_summary_is_the_same_however_often_it_is_stopped_and_survives_json() {
    let (mut engine, mut coach) = (engine(), Coach::default());
    let (game, known) = losses(&mut engine, 9, 12, 1).remove(0);
    let mut ask = || coach.summary(engine.solver(), &game, known, &mut || true).ok();
    let (slices, sliced) = (0..50_000).find_map(|slice| Some((slice, ask()?))).unwrap();
    assert!(slices > 3);
    assert_eq!(sliced, summary(&mut review_support::engine(), &game, known));
    assert_eq!(sliced, serde_json::from_str(&serde_json::to_string(&sliced).unwrap()).unwrap());
}

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::session::ENOUGH_MOVES;
use super::*;
use crate::coach::explain::Coach;
use crate::coach::opening::tests::shipped;
use crate::coach::opening::{Card, Repertoire, Replier};
use crate::game::{Cell, Outcome, Position};
use crate::solver::{Book, Solver};
use crate::study::rehearsal::{Rehearsal, column, game};

const FOLLOW_UP: &str = "44434474566\tfollow-up 5\tbb....\t!.....";

fn trainer(text: &str, standing: Standing, seed: u32) -> Trainer {
    let repertoire = Rc::new(Repertoire::read(text).unwrap());
    Trainer::new(Session::new(repertoire, |_| standing, seed), seed)
}

/// The first line, the way round in which it is written.
fn start(text: &str, standing: Standing) -> Rehearsal<Trainer> {
    let mut trainers = (0..).map(|seed| trainer(text, standing, seed));
    let first = trainers.find(|trainer| text.starts_with(&trainer.line.game.to_string()));
    let mut board = Rehearsal::new(first.unwrap());
    board.settle();
    board
}

fn play(board: &mut Rehearsal<Trainer>, columns: &[usize]) {
    columns.iter().for_each(|&number| board.send(TrainerEvent::Drop(column(number))));
}

fn answers(board: &Rehearsal<Trainer>) -> Vec<(&str, bool)> {
    board.facts.iter().filter_map(recalled).collect()
}

fn recalled(fact: &TrainerFact) -> Option<(&str, bool)> {
    if let TrainerFact::Recalled { key, knew } = fact { Some((key, *knew)) } else { None }
}

/// Plays a line without the coach, and gives what there is to remember.
fn run_line(trainer: &mut Trainer) -> Vec<TrainerFact> {
    let mut effects = Vec::new();
    while let Some(answer) = trainer.answer() {
        effects.extend(trainer.update(TrainerEvent::Drop(answer)));
        effects.extend(trainer.update(TrainerEvent::PauseOver));
    }
    let fact = |effect| if let BoardEffect::Remember(fact) = effect { Some(fact) } else { None };
    effects.into_iter().filter_map(fact).collect()
}

#[test]
fn a_new_line_is_shown_with_reasons_then_asked_and_then_the_session_is_over() {
    let mut board = start(FOLLOW_UP, Standing::New);
    let mut shown = 0;
    while let Some(answer) = board.answer() {
        if let Phase::Showing { why, .. } = board.phase() {
            assert_eq!(why.as_ref().unwrap().column(), answer);
            assert!(board.marks().contains(&Mark::DropHere(answer)));
            shown += 1;
        }
        board.send(TrainerEvent::Drop(answer));
    }
    let cards = Repertoire::read(FOLLOW_UP).unwrap().positions();
    assert_eq!((shown, board.session().known()), (cards + 1, 0));
    assert_eq!(answers(&board)[..2], [("-", false), ("44", false)]);

    board.send(TrainerEvent::NextLine);
    while let Some(answer) = board.answer() {
        assert!(matches!(board.phase(), Phase::Asking(_)) && board.marks().is_empty());
        board.send(TrainerEvent::Drop(answer));
    }
    assert!(answers(&board)[cards..].iter().all(|&(_, knew)| knew));
    assert_eq!((answers(&board).len(), board.session().known()), (2 * cards, cards));
    assert!(!board.session().has_more());
}

#[test]
fn a_line_ends_with_its_plan_drawn_and_a_game_that_black_can_play_out() {
    let mut board = start(FOLLOW_UP, Standing::Due);
    play(&mut board, &[4, 4, 4, 7, 5, 6]);
    let threat = Cell::new(column(5), 2).unwrap();
    assert!(board.marks().contains(&Mark::Wins(Disc::Black, threat)));
    assert!(
        board.marks().iter().any(|mark| matches!(mark, Mark::Pair { answerer: Disc::Black, .. }))
    );
    let Phase::Ended(Some(onwards)) = board.phase() else { panic!("{:?}", board.phase()) };
    assert_eq!((onwards.prefix(11), onwards.position().turn()), (game("44434474566"), Disc::Black));
}

#[test]
fn a_move_that_throws_the_win_away_is_refuted_missed_once_and_asked_again() {
    let mut board = start(FOLLOW_UP, Standing::Resting);
    play(&mut board, &[1, 4]);
    let Phase::Astray(_, Some(critique)) = board.phase() else { panic!("{:?}", board.phase()) };
    assert!(critique.played.score < Score::DRAW && board.shown() == game("1"));
    assert_eq!(board.line_to_show().unwrap().outcome(), Some(Outcome::Win(Disc::White)));
    board.send(TrainerEvent::Retry);
    board.send(TrainerEvent::Hint);
    assert!(board.shown() == game("-") && board.marks().contains(&Mark::DropHere(column(4))));
    play(&mut board, &[4, 4, 4, 7, 5, 6]);
    assert_eq!(answers(&board), [("-", false)]);
    board.send(TrainerEvent::NextLine);
    play(&mut board, &[4]);
    assert_eq!(answers(&board), [("-", false), ("-", true)]);
}

#[test]
fn a_second_try_is_not_shown_the_move_and_does_not_count_as_knowing_it() {
    let mut board = start(FOLLOW_UP, Standing::Due);
    play(&mut board, &[3]);
    assert!(matches!(board.marks()[..], [Mark::Step { disc: Disc::White, .. }]));
    board.send(TrainerEvent::Retry);
    assert!(board.shown() == game("-") && board.marks().is_empty());
    play(&mut board, &[4, 4]);
    assert_eq!(answers(&board), [("-", false), ("44", true)]);

    let mut board = start(FOLLOW_UP, Standing::New);
    play(&mut board, &[3]);
    board.send(TrainerEvent::Retry);
    assert!(board.marks().contains(&Mark::DropHere(column(4))));
}

#[test]
fn the_four_that_a_line_heads_for_is_black_s_or_free_at_its_end_and_holds_the_disc_that_builds_it()
{
    let mut built = 0;
    for line in shipped().lines() {
        for (position, column) in line.turns() {
            let cell = position.landing_cell(column).unwrap();
            let goal = AimedFour::of(line, cell);
            assert_eq!(goal.is_none(), line.ending == Destination::Open, "{line:?}");
            let Some(AimedFour { ends: [from, to], is_built }) = goal else { continue };
            assert!(ending_marks(line).unwrap().contains(&Mark::Four(from, to)), "{line:?}");
            let across = to.column().index() as isize - from.column().index() as isize;
            let up = to.row() as isize - from.row() as isize;
            let along = |step| from.offset(step * across.signum(), step * up.signum()).unwrap();
            let cells = Vec::from_iter((0..=across.abs().max(up.abs())).map(along));
            let end = line.game.position();
            assert!(cells.iter().all(|&cell| end.disc_at(cell) != Some(Disc::White)), "{line:?}");
            assert_eq!(is_built, cells.contains(&cell), "{line:?}");
            built += usize::from(is_built);
        }
    }
    assert!(built > 400, "{built}");
}

#[test]
fn nineteen_moves_in_twenty_are_shown_with_a_reason_or_with_the_four_that_they_lead_to() {
    let (repertoire, mut solver) = (shipped(), Solver::new(16));
    solver.set_book(Book::built_in().unwrap());
    let is_open =
        |card: &&Card| repertoire.lines().nth(card.line).unwrap().ending == Destination::Open;
    let is_unexplained = |card: &&Card| {
        let before = card.before.position();
        let (mut coach, stop) = (Coach::default(), &mut || false);
        let first = coach.critique(&mut solver, before, card.column, stop).unwrap().unwrap().played;
        first.reason == Reason::None
            && coach.deepen(&mut solver, before, &first, &[], stop).unwrap().reason == Reason::None
    };
    let bare = repertoire.cards().iter().filter(is_open).filter(is_unexplained).count();
    assert!(bare * 20 <= repertoire.positions(), "{bare}");
}

/// Whether Black wins, whatever White drops, by nothing but what the `marks` say.
fn following_wins(position: Position, marks: &[Mark], seen: &mut HashSet<Position>) -> bool {
    let mut answers_win = |column| {
        let (cell, next) = (position.landing_cell(column).unwrap(), position.play(column).unwrap());
        let is_framed = |cell: &Cell| marks.contains(&Mark::Look(*cell));
        let landing = Column::ALL.into_iter().filter_map(|column| next.landing_cell(column));
        let answers: Vec<_> = match is_framed(&cell) {
            true => landing.filter(is_framed).map(Cell::column).collect(),
            false => vec![column],
        };
        let wins = |&answer: &Column| {
            next.play(answer).is_ok_and(|after| match after.outcome() {
                Some(outcome) => outcome == Outcome::Win(Disc::Black),
                None => !seen.insert(after) || following_wins(after, marks, seen),
            })
        };
        !answers.is_empty() && answers.iter().all(wins)
    };
    position.legal_moves().all(&mut answers_win)
}

#[test]
fn doing_just_as_a_follow_up_is_drawn_wins_against_every_defence() {
    let repertoire = shipped();
    let followed =
        repertoire.lines().filter(|line| matches!(line.ending, Destination::FollowUp(_)));
    let lines = Vec::from_iter(followed.flat_map(|line| [line.clone(), line.mirrored()]));
    for line in &lines {
        let marks = ending_marks(line).unwrap();
        assert!(following_wins(line.game.position(), &marks, &mut HashSet::new()), "{line:?}");
    }
    assert!(lines.len() > 100 && !following_wins(game("4").position(), &[], &mut HashSet::new()));
}

#[test]
fn another_winning_move_is_known_to_win_but_is_not_the_answer() {
    let mut board = start("41536\topen\tb..\t!..", Standing::Resting);
    play(&mut board, &[4, 4]);
    let Phase::Astray(_, Some(critique)) = board.phase() else { panic!("{:?}", board.phase()) };
    assert!(critique.played.score > Score::DRAW);
    assert_eq!(answers(&board), [("41", false)]);
}

#[test]
fn a_hint_counts_as_a_miss_and_play_does_not_wait_for_the_coach() {
    let mut board = start(FOLLOW_UP, Standing::Due);
    board.interrupt(TrainerEvent::Hint);
    assert_eq!(board.marks(), [Mark::DropHere(column(4))]);
    for _ in 0..2 {
        board.interrupt(TrainerEvent::Drop(column(4)));
    }
    assert_eq!((board.shown(), answers(&board)), (game("4"), vec![("-", false)]));
}

#[test]
fn on_a_symmetrical_board_the_mirrored_move_is_as_right() {
    let mut board = start("3454671\topen\t....\t!...", Standing::Due);
    play(&mut board, &[5, 3]);
    assert_eq!((board.shown(), board.answer()), (game("5434"), Some(column(2))));
    let mut board = start("3454671\topen\t....\t!...", Standing::Due);
    play(&mut board, &[3, 5, 2]);
    assert_eq!((board.shown(), board.answer()), (game("345421"), Some(column(7))));
    assert_eq!(answers(&board), [("-", true), ("34", true), ("3454", true)]);
}

#[test]
fn any_move_that_reaches_a_plan_ends_the_line_and_a_block_is_no_card() {
    let mut board = start("44553\tattack\t...\t!..", Standing::Resting);
    play(&mut board, &[4, 5]);
    assert_eq!(board.phase(), &Phase::Asking(Task::FindPlan));
    play(&mut board, &[6]);
    let wins = |number| Mark::Wins(Disc::Black, Cell::new(column(number), 0).unwrap());
    assert!(board.marks().contains(&wins(3)) && board.marks().contains(&wins(7)));

    let mut board = start("4171411\topen\t....\t!...", Standing::Due);
    play(&mut board, &[4, 7, 4]);
    assert_eq!(board.phase(), &Phase::Asking(Task::OnlyMove));
    play(&mut board, &[4]);
    assert_eq!(answers(&board).len(), 3);
}

#[test]
fn a_known_line_comes_both_ways_round_and_a_new_one_as_it_stands() {
    let ways = |standing| {
        BTreeSet::from_iter(
            (0..12).map(|seed| trainer(FOLLOW_UP, standing, seed).line.game.to_string()),
        )
    };
    assert_eq!(Vec::from_iter(ways(Standing::Due)), ["44434474566", "44454414322"]);
    assert_eq!(Vec::from_iter(ways(Standing::New)), ["44434474566"]);
}

#[test]
fn short_sessions_teach_every_position_perfects_first_and_draw_every_plan_on_free_cells() {
    let (repertoire, mut standings) = (Rc::new(shipped()), HashMap::new());
    let (mut taught, mut seed, mut ready_after) = (Vec::new(), 0, None);
    while taught.len() < repertoire.positions() {
        seed += 1;
        let standing = |key: &str| standings.get(key).copied().unwrap_or(Standing::New);
        let mut trainer = Trainer::new(Session::new(Rc::clone(&repertoire), standing, seed), seed);
        let taught_before = taught.len();
        loop {
            for fact in run_line(&mut trainer) {
                let TrainerFact::Recalled { key, knew } = fact else {
                    ready_after.get_or_insert(taught.len());
                    continue;
                };
                taught.extend((!knew).then(|| key.clone()));
                standings.insert(key, if knew { Standing::Resting } else { Standing::Shaky });
            }
            assert_eq!(trainer.marks().is_empty(), trainer.line().ending == Destination::Open);
            for mark in trainer.marks() {
                if let Mark::Step { cell, .. }
                | Mark::Pair { lower: cell, .. }
                | Mark::Wins(_, cell) = mark
                {
                    assert_eq!(
                        trainer.shown().position().disc_at(cell),
                        None,
                        "{:?}",
                        trainer.line
                    );
                }
            }
            if !trainer.session().has_more() {
                break;
            }
            trainer.update(TrainerEvent::NextLine);
        }
        assert!(taught.len() - taught_before <= 20 && seed < 200);
    }
    assert_eq!(BTreeSet::from_iter(&taught).len(), repertoire.positions());
    let perfects = repertoire.cards().iter().filter(|it| it.comes_up_against(Replier::Perfect));
    assert!(ready_after.unwrap() < perfects.count() * 3 / 2, "{ready_after:?}");
}

#[test]
fn a_backlog_comes_first_but_neither_lengthens_a_session_nor_keeps_out_what_is_new() {
    let repertoire = Rc::new(shipped());
    let standing = |key: &str| match repertoire.place_of(game(key).position()) {
        Some(..200) => Standing::Due,
        _ => Standing::New,
    };
    let mut trainer = Trainer::new(Session::new(Rc::clone(&repertoire), standing, 0), 0);
    let mut facts = run_line(&mut trainer);
    while trainer.session().has_more() {
        trainer.update(TrainerEvent::NextLine);
        facts.extend(run_line(&mut trainer));
    }
    let knew = Vec::from_iter(facts.iter().filter_map(recalled).map(|(_, knew)| knew));
    assert!(knew[0] && knew.contains(&false) && knew.len() < ENOUGH_MOVES + 20);
}

#[test]
fn a_line_starts_at_its_first_position_that_is_not_resting() {
    let repertoire = Rc::new(Repertoire::read(FOLLOW_UP).unwrap());
    let standing = |key: &str| if key.len() == 4 { Standing::Due } else { Standing::Resting };
    assert_eq!(Trainer::new(Session::new(repertoire, standing, 0), 0).played().moves().len(), 4);
}

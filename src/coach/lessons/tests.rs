use std::collections::HashSet;

use super::*;
use crate::coach::Outlook;
use crate::coach::explain::{Coach, Reason, Shape};
use crate::coach::tests::{best_move, columns, engine};
use crate::game::{Disc, Viewpoint};
use crate::solver::Score;

fn moves() -> impl Iterator<Item = (&'static LessonStep, Column)> {
    // In the other lessons the coach says why any wrong move is wrong.
    let scripted = LESSONS.iter().filter(|lesson| lesson.playout.is_none());
    let steps = scripted.flat_map(|lesson| lesson.steps);
    steps.flat_map(|step| step.game().position().legal_moves().map(move |column| (step, column)))
}

#[test]
fn a_move_that_does_what_the_words_ask_is_accepted_or_told_why_not() {
    let mut told = Vec::new();
    for (step, column) in moves().filter(|(step, column)| step.is_as_asked(*column)) {
        assert_ne!(step.accepts(column), step.shortfall(column).is_some(), "{step:?} {column}");
        told.extend(step.shortfall(column).map(|shortfall| (column.number(), shortfall)));
    }
    use Shortfall::{Blockable, OtherColumn, OutOfReach};
    assert_eq!(told, [(6, OutOfReach), (4, OtherColumn), (2, Blockable)]);
}

#[test]
fn an_accepted_move_does_what_the_words_ask() {
    let steps = LESSONS.iter().flat_map(|lesson| lesson.steps);
    let moves = steps.flat_map(|step| Column::ALL.map(|column| (step, column)));
    for (step, column) in moves.filter(|(step, column)| step.accepts(*column)) {
        let Demand::StackIn(number) = step.task else {
            assert!(step.is_as_asked(column), "{step:?} {column}");
            continue;
        };
        let threats = step.threats_asked_for(step.game().then(column).unwrap().position());
        let is_stacked = |cell: &Cell| cell.offset(0, 1).is_some_and(|up| threats.contains(&up));
        assert!(threats.iter().any(|cell| cell.column().number() == number && is_stacked(cell)));
        assert_ne!(column.number(), number);
    }
}

#[test]
fn each_lesson_accepts_exactly_the_moves_that_meet_its_goal() {
    let mut engine = engine();
    for step in LESSONS.iter().flat_map(|lesson| lesson.steps) {
        assert_eq!(step.game().to_string(), step.moves);
        let position = step.game().position();
        let scores = columns(&mut engine, position);
        for &(column, score) in &scores {
            let meets_goal = match (step.goal, Outlook::of(position, score)) {
                (Goal::AnyMove, _) => true,
                (Goal::Marked, _) => continue,
                (Goal::WinIn(discs), outlook) => outlook == Outlook::WinIn(discs),
                (Goal::KeepTheWin, _) => score > Score::DRAW,
                (Goal::Survive(discs), outlook) => {
                    !matches!(outlook, Outlook::LossIn(loss) if loss <= discs)
                }
            };
            assert_eq!(
                step.accepts(column),
                meets_goal,
                "{}: column {column} scores {score}",
                step.moves
            );
        }
        assert!(scores.iter().any(|&(column, _)| step.accepts(column)));
    }
}

#[test]
fn the_lessons_on_patterns_show_those_patterns() {
    let mut engine = engine();
    let mut before_and_after = |id, step: usize| {
        let lesson = LESSONS.iter().find(|lesson| lesson.id == id).unwrap();
        let position = lesson.steps[step - 1].game().position();
        let best = best_move(&mut engine, position).unwrap();
        assert!(best.score > Score::DRAW);
        let before = Viewpoint::of(position);
        (before, before.with(position.landing_cell(best.column).unwrap()))
    };
    let stacks = |side: Viewpoint| side.threats() & side.threats().below();
    for step in [1, 3] {
        assert!(before_and_after("double", step).1.wins().len() >= 2);
    }
    let (before, after) = before_and_after("stacked", 3);
    assert!((stacks(after) - stacks(before)).any());
    let (before, after) = before_and_after("stacked", 1);
    assert_eq!((stacks(before) & after.wins()).only().unwrap().column().number(), 5);
    for (step, row) in [(1, 5), (3, 4)] {
        let (before, after) = before_and_after("parity", step);
        let waiting = after.threats() - before.threats() - after.landing();
        assert!(waiting.into_iter().any(|cell| cell.row() + 1 == row));
    }
}

#[test]
fn the_catalogue_has_exactly_the_lessons_messages() {
    let mut expected = HashSet::from(["lesson-done".into()]);
    for lesson in &LESSONS {
        expected.insert(format!("lesson-{}", lesson.id));
        let film = ["", "-watch", "-rule"].into_iter().filter(|_| lesson.film().is_some());
        expected.extend(film.map(|ending| format!("lesson-{}-film{ending}", lesson.id)));
        expected.extend(lesson.playout.map(|_| format!("lesson-{}-play", lesson.id)));
        for (step, number) in lesson.steps.iter().zip(1..) {
            let endings = if step.goal == Goal::AnyMove || lesson.playout.is_some() {
                &["", "-right"][..]
            } else {
                &["", "-right", "-wrong"]
            };
            expected.extend(
                endings.iter().map(|ending| format!("lesson-{}-{number}{ending}", lesson.id)),
            );
        }
    }
    let ids = include_str!("../../../assets/locales/en.ftl")
        .lines()
        .filter_map(|line| line.split(' ').next());
    assert_eq!(
        ids.filter(|id| id.starts_with("lesson-")).map(String::from).collect::<HashSet<_>>(),
        expected
    );
}

/// The rows, from 1, of a side's threats.
fn threat_rows(position: Position, disc: Disc) -> Vec<usize> {
    position.threats(disc).iter().map(|cell| cell.row() + 1).collect()
}

fn step(id: &str, number: usize) -> &'static LessonStep {
    &LESSONS.iter().find(|lesson| lesson.id == id).unwrap().steps[number - 1]
}

fn answer(step: &LessonStep) -> Column {
    Column::ALL.into_iter().find(|&column| step.accepts(column)).unwrap()
}

/// What each step's words say: the answer's reason, and the rows of Black's and White's threats
/// once it is played.
#[test]
fn the_words_of_a_coached_step_are_true_of_its_answer() {
    let (mut engine, mut coach) = (engine(), Coach::default());
    for (id, number, reason, rows) in [
        ("forcing", 1, "forcing", None),
        ("forcing", 2, "double", None),
        ("forcing", 3, "forcing", None),
        ("defending", 1, "stops-double", None),
        ("defending", 2, "stops-stacked", None),
        ("defending", 3, "stops-forcing", None),
        ("squeeze", 1, "spare-move", Some((&[][..], &[3, 3][..]))),
        ("squeeze", 2, "follow-up", Some((&[], &[2]))),
        ("squeeze", 3, "follow-up", Some((&[3], &[2]))),
        ("following", 1, "follow-up", Some((&[], &[4]))),
        ("following", 2, "follow-up", Some((&[5], &[4, 6]))),
        ("following", 3, "follow-up", Some((&[5], &[]))),
        ("odd-even", 1, "odd-threat", Some((&[5, 5], &[2]))),
        ("odd-even", 2, "follow-up", Some((&[3], &[2]))),
        ("odd-even", 3, "undercut", Some((&[3], &[4]))),
        ("spare", 1, "spare-move", Some((&[], &[6]))),
        ("spare", 2, "spare-move", Some((&[], &[6]))),
        ("spare", 3, "spare-move", Some((&[], &[6]))),
    ] {
        let step = step(id, number);
        let (before, column) = (step.game().position(), answer(step));
        let critique = coach.critique(engine.solver(), before, column, &mut || false);
        let (played, after) = (critique.unwrap().unwrap().played, before.play(column).unwrap());
        assert_eq!(played.reason.name(), reason, "{id} {number}");
        if let Some((black, white)) = rows {
            let found = Disc::ALL.map(|disc| threat_rows(after, disc));
            assert_eq!(found, [black, white], "{id} {number}");
            assert_eq!(played.line.finish.unwrap().shape, Shape::Squeeze, "{id} {number}");
        }
        if let ("following", Reason::Plan(plan)) = (id, played.reason) {
            assert_eq!(plan.spares, [], "{id} {number}");
        }
    }
    let lets_black_in = |number| {
        step("squeeze", 1)
            .game()
            .then(Column::ALL[0])
            .and_then(|game| game.then(Column::ALL[number]))
    };
    assert!(
        (0..7).filter_map(lets_black_in).all(|game| game.position().winning_moves().count() > 0)
    );
    let mut outcomes = |number| {
        let scores = columns(&mut engine, step("openings", number).game().position());
        scores.iter().map(|(_, score)| score.value().signum()).collect::<Vec<_>>()
    };
    assert_eq!((outcomes(1), outcomes(3)[3]), (vec![-1, -1, -1, 1, -1, -1, -1], 0));
}

#[test]
fn a_marked_step_marks_its_answer_and_a_playout_has_its_lessons_idea() {
    let (mut engine, mut coach) = (engine(), Coach::default());
    let mut hint =
        |game: Game| coach.hint(engine.solver(), game.position(), &mut || false).unwrap().unwrap();
    let mut playouts = Vec::new();
    for lesson in LESSONS.iter().filter(|lesson| lesson.playout.is_some()) {
        let first = &lesson.steps[0];
        assert_eq!((first.goal, hint(first.game()).column()), (Goal::Marked, answer(first)));
        let best = hint(lesson.playout.unwrap().parse().unwrap());
        playouts.push((best.reason.name(), best.score.value().signum()));
    }
    assert_eq!(
        playouts,
        [
            ("forcing", 1),
            ("stops-forcing", 0),
            ("follow-up", 1),
            ("follow-up", 1),
            ("follow-up", 1),
            ("spare-move", 1),
            ("follow-up", 1),
        ]
    );
}

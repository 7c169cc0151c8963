//! What the lessons' sentences promise, played out as worded against every reply.

use std::collections::HashSet;

use super::Lesson;
use crate::game::{Cell, Cells, Column, Disc, Four, Game, Outcome, Position, Viewpoint};
use crate::solver::Prover;

/// The columns that a rule leaves open to the side to move, after the other's disc in a column.
type Rule = fn(Position, Column) -> Vec<Column>;

fn on_top(_: Position, last: Column) -> Vec<Column> {
    vec![last]
}

/// A four or a block if there is one, and else any drop that is not under a threat.
fn any_safe_move(position: Position, _: Column) -> Vec<Column> {
    let mover = Viewpoint::of(position);
    let safe = mover.landing() - (mover.threats() | mover.opponent().threats()).below();
    let choice = [mover.wins(), mover.blocks(), safe].into_iter().find(|cells| cells.any());
    choice.unwrap_or(Cells::NONE).into_iter().map(Cell::column).collect()
}

/// Whether the side that has just moved wins with every move that `rule` leaves open.
fn wins_by(rule: Rule, position: Position, seen: &mut HashSet<Position>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(position.turn().other());
    }
    !seen.insert(position)
        || position.legal_moves().all(|reply| {
            let next = position.play(reply).unwrap();
            let answers = rule(next, reply);
            let mut after = answers.iter().map(|&answer| next.play(answer));
            !answers.is_empty() && after.all(|after| after.is_ok_and(|it| wins_by(rule, it, seen)))
        })
}

fn holds(rule: Rule, position: Position) -> bool {
    wins_by(rule, position, &mut HashSet::new())
}

/// The game after the answer of a step, counted from 1.
fn answered(id: &str, number: usize) -> Game {
    let step = &Lesson::named(id).unwrap().steps[number - 1];
    step.game().then(Column::ALL.into_iter().find(|&it| step.accepts(it)).unwrap()).unwrap()
}

fn playout(id: &str) -> Position {
    Lesson::named(id).unwrap().playout.unwrap().parse::<Game>().unwrap().position()
}

#[test]
fn dropping_on_top_wins_wherever_a_lesson_says_so() {
    for (id, number) in [("parity", 1), ("following", 1), ("following", 2), ("following", 3)] {
        assert!(holds(on_top, answered(id, number).position()), "{id} {number}");
    }
    for (id, column) in [("following", 6), ("openings", 5)] {
        assert!(holds(on_top, playout(id).play(Column::ALL[column - 1]).unwrap()), "{id}");
    }
    assert!(!holds(on_top, "542157364517456357733".parse::<Game>().unwrap().position()));
}

#[test]
fn using_up_the_safe_moves_wins_wherever_a_lesson_says_so() {
    for (id, number) in [("parity", 2), ("squeeze", 1), ("squeeze", 2), ("squeeze", 3)] {
        assert!(holds(any_safe_move, answered(id, number).position()), "{id} {number}");
    }
    let wins_whichever = |start: Position| {
        let mut first = any_safe_move(start, Column::ALL[0]).into_iter();
        first.all(|column| holds(any_safe_move, start.play(column).unwrap()))
    };
    assert!(wins_whichever(playout("squeeze")));
    assert!(!wins_whichever("1554337445334144355631577111".parse::<Game>().unwrap().position()));
}

#[test]
fn the_marked_threats_of_a_waiting_game_win_with_no_other_four() {
    let mut unproved = Vec::new();
    for id in ["parity", "squeeze", "following", "odd-even", "spare"] {
        // That step promises only that Black's threat is the lower of the two.
        for number in (1..=3).filter(|&number| (id, number) != ("odd-even", 3)) {
            let position = answered(id, number).position();
            let winner = position.turn().other();
            let threats = position.threats(winner);
            if threats.is_empty() {
                // The step is about a spare move, and marks only the loser's threats.
                assert!(position.threats(winner.other()).len() > 1, "{id} {number}");
                continue;
            }
            let is_marked = |four: &Four| threats.iter().any(|&it| four.cells().contains(it));
            let marked = Vec::from_iter(Four::ALL.iter().copied().filter(is_marked));
            let found =
                Prover::default().enough(position, winner, &marked, Prover::BUDGET, &mut || false);
            if !found.unwrap().is_some_and(|enough| enough.fours.iter().all(is_marked)) {
                unproved.push((id, number));
            }
        }
    }
    assert_eq!(unproved, []);
}

#[test]
fn the_second_step_of_following_is_the_first_with_every_disc_answered_on_top() {
    let (first, second) = (answered("following", 1), answered("following", 2));
    let since = second.moves().strip_prefix(first.moves()).unwrap();
    assert!(since.chunks(2).all(|pair| pair[0] == pair[1]));
}

#[test]
fn the_last_step_of_forcing_makes_one_threat_to_block_and_stacks_two_in_column_6() {
    let black = Viewpoint::of(answered("forcing", 3).position()).opponent();
    let stacked = black.threats() & black.threats().below();
    assert_eq!((black.wins().len(), stacked.only().unwrap().column().number()), (1, 6));
}

#[test]
fn the_film_gives_black_the_odd_rows_and_white_the_even() {
    let position = Lesson::named("parity").unwrap().film().unwrap().position();
    let mut discs = Cell::all().filter_map(|cell| Some((cell.row(), position.disc_at(cell)?)));
    assert!(position.disc_count() == 18 && position.outcome().is_none());
    assert!(discs.all(|(row, disc)| disc == Disc::ALL[row % 2]));
}

use std::rc::Rc;

use super::*;
use crate::coach::lessons::{LESSONS, Lesson};
use crate::coach::tests::shipped_puzzles;

const LOW: Strength = Strength::new(2).unwrap();

fn plan(progress: &Progress, day: Day) -> Agenda {
    Agenda::plan(progress, &Path::of(progress, &History::default()), &shipped_puzzles(), LOW, day)
}

fn finding(position: &str, lesson: &str) -> Finding {
    Finding { position: Some(position.into()), lesson: Some(lesson.into()) }
}

fn lesson(id: &str) -> Stop {
    Stop::Lesson(Lesson::named(id).unwrap())
}

/// Ten games as Black against the computer, with these moves.
fn after_games(moves: &str) -> State {
    let mut state = State::new(OCCASION);
    for seed in 1..=10 {
        play(&mut state, moves);
        state.apply(Action::Rematch, Occasion { seed: OCCASION.seed + seed, ..OCCASION });
    }
    state
}

#[test]
fn a_day_is_planned_once_and_counts_for_the_streak_when_its_last_errand_is_done() {
    let mut progress = Progress::default();
    let agenda = plan(&progress, 9);
    assert!(matches!(
        &agenda.errands[..],
        [Errand::Lesson(_), Errand::Lesson(_), Errand::Puzzle(a), Errand::Puzzle(b), Errand::Puzzle(c)]
            if a != b && b != c && a != c
    ));
    progress.apply(Practice::Plan(agenda.clone()), 9);
    progress.apply(Practice::FinishLesson("rules"), 9);
    progress.apply(Practice::Plan(plan(&progress, 9)), 9);
    for (done, errand) in (1..).zip(&agenda.errands) {
        assert!(!progress.daily.includes(9));
        (0..2).for_each(|_| progress.apply(Practice::FinishErrand(errand.clone()), 9));
        assert_eq!(progress.agenda, Agenda { done, ..agenda.clone() });
    }
    assert!(progress.agenda.is_finished_on(9) && progress.daily.length_on(10) == 1);
}

#[test]
fn a_game_adds_one_position_from_the_next_day_and_what_does_not_fit_waits() {
    let mut progress = Progress::default();
    for (seed, moves) in (0..).zip(["1", "2", "3", "4", "5"]) {
        progress.apply(Practice::Find((5, seed), 9, finding(moves, "under")), 9);
        progress.apply(Practice::Find((5, seed), 9, finding("77", "under")), 9);
    }
    let mut asked = Vec::new();
    for day in 9..12 {
        let errands = plan(&progress, day).errands.into_iter();
        let keys =
            errands.filter_map(|it| if let Errand::Position(key) = it { Some(key) } else { None });
        asked.push(String::from_iter(keys.inspect(|key| {
            let recall = Practice::Recall { origin: Origin::Game, key: key.clone(), knew: true };
            progress.apply(recall, day);
        })));
    }
    assert_eq!(asked, ["", "123", "45"]);
}

#[test]
fn only_recent_games_against_the_computer_are_looked_into_and_each_once() {
    let mut state = after_games("12121232");
    state.act(Action::NewGame(Choices { mode: Mode::Friend, ..Choices::default() }));
    play(&mut state, "1212121");
    let (history, day) = (state.history(), OCCASION.day);
    let awaited = |state: &State, day| {
        Vec::from_iter(state.progress.findings.awaited(&history, day).map(|(_, round)| round.id))
    };
    assert_eq!([day, day + 7, day + 8].map(|day| awaited(&state, day).len()), [10, 10, 0]);
    for round in awaited(&state, day) {
        state.act(Practice::Find(round, day, Finding::default()).into());
    }
    assert_eq!(awaited(&state, day), []);
}

#[test]
fn games_tick_what_they_show_and_bring_forward_what_costs_them() {
    let mut state = after_games("4141414");
    let path = |state: &State| Path::of(&state.progress, &state.history());
    assert_eq!(path(&State::new(OCCASION)).ahead().next(), Some(lesson("rules")));
    assert_eq!(path(&after_games("1212121")).ahead().next(), Some(lesson("centre")));
    assert_eq!(path(&state).ahead().next(), Some(lesson("double")));
    for (seed, id) in (0..).zip(["diagonals", "under", "under"]) {
        state.act(Practice::Find((5, seed), 9, finding("4", id)).into());
    }
    assert!(path(&state).ahead().take(2).eq([lesson("under"), lesson("double")]));
    assert!(path(&state).stops().contains(&(lesson("under"), Footing::Costly(2))));
    state.act(Practice::FinishLesson("under").into());
    assert_eq!(path(&state).ahead().next(), Some(lesson("double")));
}

#[test]
fn new_lines_come_once_the_path_reaches_them() {
    let mut progress = Progress::default();
    for lesson in &LESSONS {
        assert!(!plan(&progress, 9).errands.contains(&Errand::Lines));
        progress.apply(Practice::FinishLesson(lesson.id), 9);
    }
    assert_eq!(plan(&progress, 9).errands[0], Errand::Lines);
}

#[test]
fn play_clears_a_finished_round_and_offers_today_only_on_a_later_day() {
    let (mut state, day) = (State::new(OCCASION), OCCASION.day);
    assert!(!state.offers_today(day + 1));
    play(&mut state, "1212121");
    let later = |seconds, day| Occasion { time: OCCASION.time + seconds, day, ..OCCASION };
    let moments = [later(9000, day), later(60, day + 1), later(9000, day + 1)];
    assert_eq!(moments.map(|now| state.round.is_stale(now)), [false, false, true]);
    state.act(Action::Rematch);
    assert!(!state.offers_today(day) && state.offers_today(day + 1));
    Rc::make_mut(&mut state.progress).agenda =
        Agenda { day: day + 1, done: 1, errands: vec![Errand::Lines] };
    assert!(!state.offers_today(day + 1) && state.offers_today(day + 2));
    play(&mut state, "4");
    assert!(!state.offers_today(day + 2));
}

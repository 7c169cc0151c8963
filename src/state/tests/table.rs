//! Two people at one device.

use std::time::Duration;

use super::*;

fn at(table: Sitting) -> State {
    let mut state = State::new(OCCASION);
    state.act(Action::NewGame(Choices { mode: Mode::Friend, table, ..Choices::default() }));
    state
}

fn with_clock(limit: TimeLimit) -> State {
    at(Sitting { time_limit: Some(limit), ..Sitting::default() })
}

fn wait(state: &mut State, seconds: u64) -> Option<Effect> {
    state.act(Action::Elapse(Duration::from_secs(seconds)))
}

fn seconds_left(state: &State) -> [u64; 2] {
    Disc::ALL.map(|disc| state.round.time_left(disc).unwrap().as_secs())
}

fn play_rounds(state: &mut State, rounds: &[&str]) {
    for moves in rounds {
        state.act(Action::Rematch);
        play(state, moves);
    }
}

#[test]
fn a_match_swaps_colours_ends_at_its_goal_and_reopens_on_undo() {
    let mut state = at(Sitting { goal: Some(2), ..Sitting::default() });
    play_rounds(&mut state, &[WON, WON, DRAWN]);
    assert_eq!(
        (state.wins(), state.match_winner(), state.stake()),
        ([1, 1], None, Some(Stake::Match))
    );
    play_rounds(&mut state, &[WON]);
    assert_eq!(
        (state.wins(), state.match_winner(), state.stake()),
        ([1, 2], Some(Seat::Second), None)
    );
    state.act(Action::Undo);
    assert_eq!((state.wins(), state.match_winner()), ([1, 1], None));
    play(&mut state, "32");
    assert_eq!(state.match_winner(), Some(Seat::First));
    state.act(Action::Rematch);
    assert_eq!((state.wins(), state.scoreboard.goal), ([0, 0], Some(2)));
}

#[test]
fn clocks_start_with_the_first_disc_and_charge_only_the_mover() {
    let mut state = with_clock(TimeLimit::OneMinute);
    wait(&mut state, 100);
    for (column, seconds) in [("4", 5), ("4", 7), ("3", 11)] {
        play(&mut state, column);
        wait(&mut state, seconds);
    }
    assert_eq!(seconds_left(&state), [53, 44]);
}

#[test]
fn ten_seconds_a_move_start_afresh_with_each_move() {
    let mut state = with_clock(TimeLimit::TenSecondsAMove);
    for column in ["4", "4", "3"] {
        play(&mut state, column);
        assert_eq!(seconds_left(&state), [10, 10]);
        assert_eq!(wait(&mut state, 9), None);
    }
    assert_eq!(seconds_left(&state), [10, 1]);
}

#[test]
fn running_out_of_time_loses_is_recorded_and_can_be_undone_with_the_time_given_back() {
    let mut state = with_clock(TimeLimit::OneMinute);
    for (column, seconds) in [("4", 20), ("4", 15), ("3", 39)] {
        play(&mut state, column);
        wait(&mut state, seconds);
    }
    assert_eq!(wait(&mut state, 1), Some(Effect::OutOfTime));
    assert_eq!(play(&mut state, "1"), []);
    assert_eq!(state.history().rounds()[0].ending(), Some(Ending::Time { winner: Disc::Black }));
    assert_eq!((state.wins(), seconds_left(&state)), ([1, 0], [45, 0]));
    state.act(Action::Undo);
    assert_eq!((moves(&state).as_str(), seconds_left(&state)), ("443", [45, 40]));
    state.act(Action::Undo);
    assert_eq!((moves(&state).as_str(), seconds_left(&state)), ("44", [60, 40]));
    state.act(Action::Resign(Seat::First));
    state.act(Action::Rematch);
    assert_eq!(seconds_left(&state), [60, 60]);
}

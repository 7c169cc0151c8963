//! Two people at one device.

use std::time::Duration;

use super::*;

fn at(table: Table) -> State {
    let mut state = State::new(OCCASION);
    state.act(Action::NewGame(Choices { mode: Mode::Friend, table, ..Choices::default() }));
    state
}

fn with_clock(limit: TimeLimit) -> State {
    at(Table { time_limit: Some(limit), ..Table::default() })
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
    let mut state = at(Table { goal: Some(2), ..Table::default() });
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
fn an_open_score_runs_on_until_the_pair_changes_or_a_match_begins() {
    let pair = |first, second| Table { names: [name(first), name(second)], ..Table::default() };
    for (table, wins) in [
        (pair("ada", "Bo"), [1, 0]),
        (pair("Cy", ""), [0, 0]),
        (Table { goal: Some(3), ..pair("Ada", "") }, [0, 0]),
    ] {
        let mut state = at(pair("Ada", ""));
        play(&mut state, WON);
        state.act(Action::NewGame(Choices { table, ..state.choices.clone() }));
        assert_eq!(state.wins(), wins);
    }
}

#[test]
fn a_finished_round_keeps_its_names_and_each_pair_has_its_record() {
    let mut state = at(Table { names: [name("Ada"), name("Bo")], ..Table::default() });
    for (names, moves) in [(["bo", "Ada"], WON), (["Cy", "Bo"], WON), (["Cy", "Di"], DRAWN)] {
        play_rounds(&mut state, &[moves]);
        Seat::ALL
            .into_iter()
            .for_each(|seat| _ = state.act(Action::Rename(seat, name(names[seat]))));
    }
    let rivalry = |names: [_; 2], wins, draws| Rivalry { names: names.map(name), wins, draws };
    let history = state.history();
    assert_eq!(
        history.rivalries(),
        [rivalry(["Cy", "Bo"], [0, 0], 1), rivalry(["bo", "Ada"], [0, 2], 0)]
    );
    assert_eq!(history.recent_names(5), ["Cy", "Bo", "Ada"].map(name));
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
    state.act(Action::Resign);
    state.act(Action::Rematch);
    assert_eq!(seconds_left(&state), [60, 60]);
}

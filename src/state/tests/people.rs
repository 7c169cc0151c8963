//! What goes with a person, and what with a seat.

use super::*;
use crate::study::Help;

fn seated(table: Sitting) -> State {
    let mut state = State::new(OCCASION);
    again(&mut state, table);
    state
}

fn again(state: &mut State, table: Sitting) {
    state.act(Action::NewGame(Choices { mode: Mode::Friend, table, ..Choices::default() }));
}

fn records(state: &State) -> Vec<String> {
    let tell = |Rivalry { names: [a, b], wins: [x, y], .. }: Rivalry| {
        format!("{} {x}-{y} {}", a.as_str(), b.as_str())
    };
    state.history().rivalries().into_iter().map(tell).collect()
}

#[test]
fn the_same_two_keep_their_score_in_either_seat_and_any_other_pair_starts_afresh() {
    for (before, after, wins) in [
        (pair(["Ada", "Bo"]), pair(["ada", "Bo"]), [1, 0]),
        (pair(["Ada", "Bo"]), pair(["Bo", "Ada"]), [0, 1]),
        (pair(["Ada", "Bo"]), pair(["Ada", "Cy"]), [0, 0]),
        (pair(["", ""]), pair(["Ada", "Bo"]), [0, 0]),
        (pair(["Ada", ""]), Sitting { goal: Some(3), ..pair(["Ada", ""]) }, [0, 0]),
    ] {
        let mut state = seated(before);
        play(&mut state, WON);
        again(&mut state, after);
        assert_eq!(state.wins(), wins);
    }
}

#[test]
fn two_who_change_seats_keep_their_discs_their_help_and_their_wins() {
    let mut state = seated(pair(["Ada", "Bo"]));
    state.act(Action::SetHelp(Seat::First, Help::Traps));
    state.act(Action::ChooseDisc(Seat::First, Some(Emblem::Leaf)));
    play(&mut state, WON);
    state.act(Action::Seat(Seat::Second, name("ada")));
    let ada = &state.choices.table.people[Seat::Second];
    assert_eq!((ada.name.as_str(), ada.help, state.wins()), ("Ada", Help::Traps, [0, 1]));
    assert_eq!(state.round.emblem_of(Disc::Black), Some(Emblem::Leaf));
    assert_eq!(records(&state), ["Bo 0-1 Ada"]);
}

#[test]
fn a_disc_stays_its_owners_while_the_first_move_alternates_and_comes_back_with_their_name() {
    let mut state = seated(pair(["Ada", "Bo"]));
    state.act(Action::ChooseDisc(Seat::Second, Some(Emblem::Heart)));
    for opener in [Emblem::Sun, Emblem::Heart, Emblem::Sun] {
        assert_eq!(state.round.emblem_of(Disc::Black), Some(opener));
        play(&mut state, WON);
        state.act(Action::Rematch);
    }
    state.act(Action::Seat(Seat::Second, name("Cy")));
    assert_eq!((state.round.emblems, state.wins()), (None, [0, 0]));
    state.act(Action::Seat(Seat::First, name("Bo")));
    assert_eq!(state.round.emblems, Some([Emblem::Heart, Emblem::Sun]));
    assert_eq!(state.recent_names(&state.history(), 5), ["Bo", "Cy", "Ada"].map(name));
}

#[test]
fn no_two_people_ever_play_with_the_same_disc() {
    let choices = || [None].into_iter().chain(Emblem::ALL.map(Some));
    for chosen in choices().flat_map(|first| choices().map(move |second| [first, second])) {
        match Emblem::pair(chosen) {
            Some([first, second]) => {
                assert!(first != second && chosen[0].is_none_or(|it| it == first))
            }
            None => assert_eq!(chosen, [None, None]),
        }
    }
}

#[test]
fn only_a_rename_carries_the_record_and_an_old_backup_does_not_undo_it() {
    let mut state = seated(pair(["Zoe", "Bo"]));
    play(&mut state, WON);
    state.act(Action::Rematch);
    play(&mut state, LOST);
    let backup = state.clone();
    state.act(Action::Rename(Seat::First, name("Ada")));
    state.act(Action::import(backup.into(), Precedence::Device));
    assert_eq!((records(&state), state.wins()), (vec!["Ada 2-0 Bo".into()], [2, 0]));

    state.act(Action::Seat(Seat::First, name("Cy")));
    play(&mut state, WON);
    assert_eq!(records(&state), ["Cy 1-0 Bo", "Ada 2-0 Bo"]);
    // That name has a record of its own, which must not be fused with another.
    state.act(Action::Rename(Seat::First, name("ADA")));
    assert_eq!(records(&state), ["Cy 1-0 Bo", "Ada 2-0 Bo"]);
}

#[test]
fn someone_who_takes_a_name_takes_only_the_rounds_of_the_running_score() {
    let mut state = seated(pair(["", ""]));
    play(&mut state, WON);
    state.act(Action::Seat(Seat::First, Name::default()));
    play(&mut state, WON);
    state.act(Action::Rematch);
    state.act(Action::Rename(Seat::Second, name("Bo")));
    assert_eq!((records(&state), state.wins()), (vec![" 0-1 Bo".into(), " 1-0 ".into()], [0, 1]));
}

#[test]
fn they_choose_who_starts_and_either_can_resign() {
    for resigner in Seat::ALL {
        let mut state = seated(Sitting { opener: Seat::Second, ..Sitting::default() });
        assert_eq!(state.round.seat_of(state.round.turn()), Seat::Second);
        play(&mut state, "4");
        state.act(Action::Resign(resigner));
        assert_eq!(state.round.winner(), Some(resigner.other()));
    }
}

mod analyses;
mod history;
mod link;
mod merge;
mod people;
mod progress;
mod pupil;
mod table;
mod today;

pub use self::merge::random_action;
pub use super::round::Question;
use super::*;
use crate::game::{Column, Disc};
use crate::solver::{Level, Strength};

pub const OCCASION: Occasion = Occasion { seed: 7, time: 1_800_000_000, day: 20_833 };
const WON: &str = "1212121";
const LOST: &str = "12121232";
const DRAWN: &str = "547125662261271266215743771576315353334444";
const WON_BY_THE_LAST_DISC: &str = "567555452343641722571334167142211647237366";

impl State {
    /// Acts a minute after the last move.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        self.apply(
            action,
            Occasion { seed: self.round.id.1, time: self.round.played + 60, ..OCCASION },
        )
    }
}

fn start(mode: Mode, colour: Colour) -> State {
    let mut state = State::new(OCCASION);
    let strength = Level::Hard.into();
    state.act(Action::NewGame(Choices {
        mode,
        colour,
        strength,
        is_matched: false,
        ..Choices::default()
    }));
    state
}

fn friends() -> State {
    start(Mode::Friend, Colour::Black)
}

pub fn name(text: &str) -> Name {
    text.to_owned().into()
}

pub fn pair(names: [&str; 2]) -> Sitting {
    let people = names.map(|it| Person { name: name(it), ..Person::default() });
    Sitting { people, ..Sitting::default() }
}

pub fn game(moves: &str) -> crate::game::Game {
    moves.parse().unwrap()
}

/// The action by which whoever is due drops in the column with this digit.
pub fn dropping(state: &State, digit: char) -> Action {
    let column = Column::from_digit(digit).unwrap();
    state.round.question().map_or(Action::Drop(column), |question| Action::Reply(question, column))
}

fn play(state: &mut State, moves: &str) -> Vec<Effect> {
    moves.chars().filter_map(|digit| state.act(dropping(state, digit))).collect()
}

fn moves(state: &State) -> String {
    state.round.moves.to_string()
}

/// The moves of each finished round, oldest first.
pub fn listed(state: &State) -> Vec<String> {
    state.history().rounds().iter().map(|round| round.moves.to_string()).collect()
}

#[test]
fn a_first_launch_is_black_against_a_low_level_that_will_match_the_player() {
    let round = State::new(OCCASION).round;
    assert_eq!(
        round.opponent,
        Opponent::Computer { strength: Strength::new(2).unwrap(), is_matched: true }
    );
    assert!(round.first_seat == Disc::Black && round.awaits_person() && !round.can_undo());
}

#[test]
fn a_drop_during_the_computers_turn_is_ignored() {
    let mut state = start(Mode::Computer, Colour::Black);
    play(&mut state, "4");
    assert_eq!(state.act(Action::Drop(Column::CENTRE)), None);
    assert_eq!(moves(&state), "4");
}

#[test]
fn a_full_column_answers_and_takes_nothing() {
    let mut state = friends();
    play(&mut state, "444444");
    assert_eq!(play(&mut state, "4"), [Effect::ColumnFull(Column::CENTRE)]);
    assert_eq!(moves(&state), "444444");
}

#[test]
fn a_reply_never_lands_after_undo_restart_or_resign() {
    let as_white = Choices { colour: Colour::White, ..Choices::default() };
    for interruption in [Action::Undo, Action::Resign(Seat::First), Action::NewGame(as_white)] {
        let mut state = start(Mode::Computer, Colour::Black);
        play(&mut state, "443");
        let question = state.round.question().unwrap();
        state.act(interruption);
        let before = state.clone();
        assert_eq!(state.act(Action::Reply(question, Column::CENTRE)), None);
        assert_eq!(state, before);
    }
}

#[test]
fn undo_returns_to_the_players_previous_turn() {
    for (colour, played, left) in [
        (Colour::Black, "4433", "44"),
        (Colour::Black, "443", "44"),
        (Colour::Black, "1212121", "121212"),
        (Colour::Black, "12121232", "121212"),
        (Colour::White, "443", "4"),
        (Colour::White, "4", "4"),
    ] {
        let mut state = start(Mode::Computer, colour);
        play(&mut state, played);
        assert_eq!(state.round.can_undo(), played != left);
        state.act(Action::Undo);
        assert_eq!(moves(&state), left);
        assert!(state.round.awaits_person());
    }
}

#[test]
fn undo_after_resigning_takes_back_only_the_resignation() {
    let mut state = friends();
    play(&mut state, "443");
    state.act(Action::Resign(Seat::Second));
    assert_eq!(state.round.ending(), Some(Ending::Resignation { winner: Disc::Black }));
    state.act(Action::Undo);
    assert_eq!((moves(&state).as_str(), state.round.ending()), ("443", None));
    state.act(Action::Undo);
    assert_eq!(moves(&state), "44");
}

#[test]
fn resigning_during_the_computers_turn_loses_for_the_player() {
    let mut state = start(Mode::Computer, Colour::Black);
    play(&mut state, "4");
    state.act(Action::Resign(Seat::First));
    assert_eq!((state.round.winner(), state.round.question()), (Some(Seat::Second), None));
}

#[test]
fn the_42nd_disc_ends_the_round_and_starts_no_search() {
    let won = Ending::Line { winner: Disc::White };
    for (moves, ending) in [(DRAWN, Ending::Draw), (WON_BY_THE_LAST_DISC, won)] {
        let mut state = start(Mode::Computer, Colour::White);
        play(&mut state, moves);
        assert_eq!((state.round.ending(), state.round.question()), (Some(ending), None));
    }
}

#[test]
fn a_round_counts_once_with_its_final_result() {
    let mut state = friends();
    play(&mut state, "1212121");
    assert_eq!(state.wins(), [1, 0]);
    state.act(Action::Undo);
    assert_eq!(state.wins(), [0, 0]);
    play(&mut state, "32");
    state.act(Action::Rematch);
    assert_eq!(state.wins(), [0, 1]);
    assert_eq!(state.round.disc_of(Seat::Second), Disc::Black);
}

#[test]
fn replaced_rounds_and_rounds_against_the_computer_score_nothing() {
    let mut state = friends();
    play(&mut state, "121212");
    state.act(Action::NewGame(Choices::default()));
    play(&mut state, "1212121");
    state.act(Action::Rematch);
    assert_eq!(state.wins(), [0, 0]);
}

#[test]
fn a_reset_clears_the_finished_round_but_not_a_later_win() {
    let mut state = friends();
    play(&mut state, "1212121");
    state.act(Action::ResetScore);
    assert_eq!(state.wins(), [0, 0]);
    state.act(Action::Rematch);
    state.act(Action::ResetScore);
    play(&mut state, "1212121");
    assert_eq!(state.wins(), [0, 1]);
}

#[test]
fn only_a_live_round_in_which_a_person_has_moved_is_worth_asking_about() {
    let mut state = start(Mode::Computer, Colour::White);
    play(&mut state, "4");
    assert!(!state.round.is_under_way());
    play(&mut state, "4");
    assert!(state.round.is_under_way());
    state.act(Action::Resign(Seat::First));
    assert!(!state.round.is_under_way());
}

#[test]
fn a_random_colour_is_drawn_again_for_each_rematch() {
    let mut state = start(Mode::Computer, Colour::Random);
    let as_black = (0..100).filter(|&seed| {
        play(&mut state, "44");
        state.act(Action::Resign(Seat::First));
        state.apply(Action::Rematch, Occasion { seed, ..OCCASION });
        state.round.disc_of(Seat::First) == Disc::Black
    });
    assert!((35..=65).contains(&as_black.count()));
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(name(" \tAda\nLovelace\u{202e} ").as_str(), "Ada Lovelace");
    assert_eq!(name(&"é".repeat(10_000)).as_str(), "é".repeat(Name::MAX_CHARS));
    assert_eq!(name("<b>\"🦊\"").as_str(), "<b>\"🦊\"");
}

#[test]
fn a_round_is_dated_by_the_local_day_of_its_last_move() {
    let mut state = friends();
    let friday = Occasion { time: OCCASION.time + 4 * 86_400, day: OCCASION.day + 4, ..OCCASION };
    for digit in WON.chars() {
        state.apply(dropping(&state, digit), friday);
    }
    state.apply(Action::Rematch, Occasion { day: friday.day + 1, ..friday });
    assert_eq!(state.history().rounds()[0].day, Some(friday.day));
}

#[test]
fn playing_on_leaves_the_usual_opponent_and_colour_alone() {
    let mut state = start(Mode::Computer, Colour::Black);
    let usual = state.choices.clone();
    let once = Choices { colour: Colour::White, strength: Strength::HIGHEST, ..usual.clone() };
    state.act(Action::PlayOn(once, "445".parse().unwrap()));
    assert_eq!((state.round.first_seat, &state.choices), (Disc::White, &usual));
    play(&mut state, "3");
    state.act(Action::Resign(Seat::First));
    state.act(Action::Rematch);
    assert_eq!(state.round.first_seat, Disc::Black);
}

#[test]
fn an_empty_board_cannot_be_resigned() {
    for (mut state, opening) in [(friends(), ""), (start(Mode::Computer, Colour::White), "4")] {
        play(&mut state, opening);
        Seat::ALL.into_iter().for_each(|seat| _ = state.act(Action::Resign(seat)));
        assert!(!state.round.is_over());
    }
}

mod library;
mod progress;

use super::*;

pub const OCCASION: Occasion = Occasion { seed: 7, time: 1_800_000_000 };
const DRAWN: &str = "547125662261271266215743771576315353334444";
const WON_BY_THE_LAST_DISC: &str = "567555452343641722571334167142211647237366";

fn start(mode: Mode, colour: Colour) -> State {
    let mut state = State::new(OCCASION);
    state.apply(Action::NewGame(
        Choices { mode, colour, level: Level::Hard },
        Game::default(),
        OCCASION,
    ));
    state
}

/// An occasion after that of the live round.
pub fn later(state: &State) -> Occasion {
    Occasion { time: state.round.started() + 60, ..OCCASION }
}

pub fn friends() -> State {
    start(Mode::Friend, Colour::Black)
}

/// Plays the moves, each by whoever is due.
pub fn play(state: &mut State, moves: &str) -> Vec<Effect> {
    let columns = moves.chars().map(|digit| Column::from_digit(digit).unwrap());
    let effects = columns.flat_map(|column| match state.round.question() {
        Some(question) => state.apply(Action::Reply(question, column)),
        None => state.apply(Action::Drop(column)),
    });
    effects.collect()
}

fn moves(state: &State) -> String {
    state.round.game().to_string()
}

fn scores(state: &State) -> [u32; 2] {
    Seat::ALL.map(|seat| state.score(seat))
}

#[test]
fn a_first_launch_is_black_against_medium() {
    let round = State::new(OCCASION).round;
    assert_eq!((round.level(), round.disc_of(Seat::First)), (Some(Level::Medium), Disc::Black));
    assert!(round.awaits_person() && !round.can_undo());
}

#[test]
fn a_drop_during_the_computers_turn_is_ignored() {
    let mut state = start(Mode::Computer, Colour::Black);
    play(&mut state, "4");
    assert_eq!(state.apply(Action::Drop(Column::CENTRE)), []);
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
    for interruption in
        [Action::Undo, Action::Resign, Action::NewGame(as_white, Game::default(), OCCASION)]
    {
        let mut state = start(Mode::Computer, Colour::Black);
        play(&mut state, "443");
        let question = state.round.question().unwrap();
        state.apply(interruption);
        let before = state.clone();
        assert_eq!(state.apply(Action::Reply(question, Column::CENTRE)), []);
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
        state.apply(Action::Undo);
        assert_eq!(moves(&state), left);
        assert!(state.round.awaits_person());
    }
}

#[test]
fn undo_after_resigning_takes_back_only_the_resignation() {
    let mut state = friends();
    play(&mut state, "443");
    state.apply(Action::Resign);
    assert_eq!(state.round.ending(), Some(Ending::Resignation { winner: Disc::Black }));
    state.apply(Action::Undo);
    assert_eq!((moves(&state).as_str(), state.round.ending()), ("443", None));
    state.apply(Action::Undo);
    assert_eq!(moves(&state), "44");
}

#[test]
fn resigning_during_the_computers_turn_loses_for_the_player() {
    let mut state = start(Mode::Computer, Colour::Black);
    play(&mut state, "4");
    state.apply(Action::Resign);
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
    assert_eq!(scores(&state), [1, 0]);
    state.apply(Action::Undo);
    assert_eq!(scores(&state), [0, 0]);
    play(&mut state, "32");
    state.apply(Action::Rematch(later(&state)));
    assert_eq!(scores(&state), [0, 1]);
    assert_eq!(state.round.disc_of(Seat::Second), Disc::Black);
}

#[test]
fn replaced_rounds_and_rounds_against_the_computer_score_nothing() {
    let mut state = friends();
    play(&mut state, "121212");
    state.apply(Action::NewGame(Choices::default(), Game::default(), OCCASION));
    play(&mut state, "1212121");
    state.apply(Action::Rematch(later(&state)));
    assert_eq!(scores(&state), [0, 0]);
}

#[test]
fn a_reset_clears_the_finished_round_but_not_a_later_win() {
    let mut state = friends();
    play(&mut state, "1212121");
    state.apply(Action::ResetScore);
    assert_eq!(scores(&state), [0, 0]);
    state.apply(Action::Rematch(later(&state)));
    state.apply(Action::ResetScore);
    play(&mut state, "1212121");
    assert_eq!(scores(&state), [0, 1]);
}

#[test]
fn only_a_live_round_in_which_a_person_has_moved_is_worth_asking_about() {
    let mut state = start(Mode::Computer, Colour::White);
    play(&mut state, "4");
    assert!(!state.round.is_under_way());
    play(&mut state, "4");
    assert!(state.round.is_under_way());
    state.apply(Action::Resign);
    assert!(!state.round.is_under_way());
}

#[test]
fn a_random_colour_is_drawn_again_for_each_rematch() {
    let mut state = start(Mode::Computer, Colour::Random);
    let as_black = (0..100).filter(|&seed| {
        state.apply(Action::Resign);
        state.apply(Action::Rematch(Occasion { seed, ..OCCASION }));
        state.round.disc_of(Seat::First) == Disc::Black
    });
    assert!((35..=65).contains(&as_black.count()));
}

#[test]
fn a_name_is_one_short_line() {
    let name = |typed: &str| Name::from(typed.to_owned());
    assert_eq!(name(" \tAda\nLovelace\u{202e} ").as_str(), "Ada Lovelace");
    assert_eq!(name(&"é".repeat(10_000)).as_str(), "é".repeat(Name::MAX_CHARS));
    assert_eq!(name("<b>\"🦊\"").as_str(), "<b>\"🦊\"");
}

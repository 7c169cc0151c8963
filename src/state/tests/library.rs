use super::*;

const WON: &str = "1212121";
const LOST: &str = "12121232";

/// Rounds against Hard, each replaced by the next. A `?` asks for a hint first.
fn after(rounds: &[&str]) -> State {
    let mut state = start(Mode::Computer, Colour::Black);
    for moves in rounds {
        state.apply(Action::Rematch(later(&state)));
        if moves.starts_with('?') {
            state.apply(Action::Hinted);
        }
        play(&mut state, moves.trim_start_matches('?'));
    }
    state
}

#[test]
fn a_tally_counts_results_and_streaks_of_unassisted_wins() {
    let state = after(&[WON, WON, WON, LOST, WON, "?1212121", DRAWN, WON, WON]);
    let tally = Tally { wins: 7, draws: 1, losses: 1, streak: 2, best_streak: 3 };
    assert_eq!(Tally::of(Level::Hard, &state.past_games()), tally);
    assert_eq!(Tally::of(Level::Easy, &state.past_games()), Tally::default());
    assert_eq!(Tally::of(Level::Hard, &after(&[WON, "?1212121"]).past_games()).streak, 0);
}

#[test]
fn three_alike_in_a_row_suggest_the_next_level() {
    let suggestion = |rounds| suggested_level(&after(rounds).past_games());
    assert_eq!(suggestion(&[LOST, WON, WON, WON]), Some(Level::Perfect));
    assert_eq!(suggestion(&[LOST, LOST, LOST]), Some(Level::Medium));
    for rounds in [&[WON, WON][..], &[WON, LOST, WON, WON], &[DRAWN, DRAWN, DRAWN]] {
        assert_eq!(suggestion(rounds), None);
    }
}

#[test]
fn the_finished_live_round_is_listed_until_it_is_undone_or_deleted() {
    let mut state = after(&[WON]);
    assert_eq!(state.past_games().len(), 1);
    state.apply(Action::Undo);
    assert_eq!(state.past_games().len(), 0);
    play(&mut state, "1");
    assert!(state.past_games()[0].0.help().undo);
    state.apply(Action::Delete(state.round.id()));
    state.apply(Action::Rematch(later(&state)));
    assert_eq!(state.past_games().len(), 0);
}

#[test]
fn a_round_taken_up_midway_keeps_its_opening_and_stays_out_of_the_tally() {
    let mut state = State::new(OCCASION);
    state.apply(Action::NewGame(Choices::default(), "121212".parse().unwrap(), OCCASION));
    assert!(!state.round.can_undo() && !state.round.is_under_way());
    play(&mut state, "1");
    assert_eq!(state.past_games().len(), 1);
    assert_eq!(Tally::of(Level::Medium, &state.past_games()), Tally::default());
}

use super::*;

fn level(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

/// Plays rounds, each replaced by the next. A `?` asks for a hint first.
fn go_on(mut state: State, rounds: &[&str]) -> State {
    for moves in rounds {
        state.act(Action::Rematch);
        if moves.starts_with('?') {
            state.act(Action::Hinted);
        }
        play(&mut state, moves.trim_start_matches('?'));
    }
    state
}

fn against_hard(rounds: &[&str]) -> State {
    go_on(start(Mode::Computer, Colour::Black), rounds)
}

#[test]
fn a_rating_that_is_carried_on_is_the_one_that_is_worked_out_afresh() {
    let (mut rng, mut state) = (fastrand::Rng::with_seed(1), State::new(OCCASION));
    for _ in 0..200 {
        match rng.u32(..8) {
            0 => _ = state.act(Action::Undo),
            1 => {
                let game = rng.choice(state.history().rounds()).map(|game| game.trace());
                game.into_iter().for_each(|trace| _ = state.act(Action::Delete(trace)));
            }
            _ => {
                state.act(Action::NewGame(Choices::default()));
                play(&mut state, if rng.bool() { WON } else { LOST });
            }
        }
        let mut afresh = state.clone();
        afresh.library.last_reckoning = Default::default();
        let [carried_on, afresh] = [state.history(), afresh.history()];
        assert_eq!((carried_on.rating(), carried_on.levels()), (afresh.rating(), afresh.levels()));
    }
    assert!(state.history().levels().len() > 5);
}

#[test]
fn a_tally_counts_results_and_streaks_of_unassisted_wins() {
    let history = against_hard(&[WON, WON, WON, LOST, WON, "?1212121", DRAWN, WON, WON]).history();
    let tally =
        Tally { wins: 7, draws: 1, losses: 1, streak: 2, best_streak: 3, losses_in_a_row: 0 };
    assert_eq!(history.tally(Level::Hard.into()), tally);
    assert_eq!(history.tally(Level::Easy.into()), Tally::default());
    assert_eq!(against_hard(&[WON, "?1212121"]).history().tally(Level::Hard.into()).streak, 0);
}

#[test]
fn three_alike_in_a_row_suggest_the_next_level_and_say_which_way() {
    let suggestion = |rounds| against_hard(rounds).history().suggestion();
    assert_eq!(
        suggestion(&[LOST, WON, WON, WON]),
        Some(Suggestion::Harder { level: level(17), wins: 3 })
    );
    assert_eq!(
        suggestion(&[LOST, LOST, LOST]),
        Some(Suggestion::Easier { level: level(15), losses: 3 })
    );
    for rounds in [&[WON, WON][..], &[WON, LOST, WON, WON], &[DRAWN, DRAWN, DRAWN]] {
        assert_eq!(suggestion(rounds), None);
    }
    assert_eq!(go_on(State::new(OCCASION), &[LOST; 6]).history().suggestion(), None);
}

#[test]
fn wins_in_a_row_are_the_streak_of_the_tally() {
    for (rounds, streak) in [([WON, "?1212121", WON, WON], 2), ([WON; 4], 4)] {
        let history = against_hard(&rounds).history();
        assert_eq!(history.tally(level(16)).streak, streak);
        let offer = (streak >= 3).then_some(Suggestion::Harder { level: level(17), wins: streak });
        assert_eq!(history.suggestion(), offer);
    }
}

#[test]
fn a_loss_that_is_undone_into_a_win_is_tallied_as_a_loss_and_beats_nobody() {
    let mut state = against_hard(&[LOST]);
    state.act(Action::Undo);
    play(&mut state, "1");
    let history = state.history();
    assert_eq!((history.tally(level(16)).wins, history.tally(level(16)).losses), (0, 1));
    assert_eq!((history.beaten(), history.newly_beaten()), (vec![], None));
}

#[test]
fn only_the_first_win_against_a_level_is_new() {
    let newly_beaten = |rounds| against_hard(rounds).history().newly_beaten();
    assert_eq!(newly_beaten(&[LOST, "?1212121", WON]), Some(level(16)));
    assert_eq!([newly_beaten(&[WON, LOST]), newly_beaten(&[WON, LOST, WON])], [None, None]);
}

#[test]
fn the_finished_live_round_is_listed_until_it_is_undone_or_deleted() {
    let mut state = against_hard(&[WON]);
    assert_eq!(listed(&state), [WON]);
    state.act(Action::Delete(state.round.trace()));
    state.act(Action::Undo);
    assert!(listed(&state).is_empty());
    play(&mut state, "1");
    assert!(state.history().rounds()[0].aids.undo);
    state.act(Action::Delete(state.round.trace()));
    state.act(Action::Rematch);
    assert!(listed(&state).is_empty());
}

#[test]
fn a_round_taken_up_midway_keeps_its_opening_and_stays_out_of_the_tally() {
    let mut state = State::new(OCCASION);
    state.act(Action::PlayOn(Choices::default(), "121212".parse().unwrap()));
    assert!(!state.round.can_undo() && !state.round.is_under_way());
    play(&mut state, "1");
    assert_eq!(listed(&state), [WON]);
    assert_eq!(state.history().tally(level(2)), Tally::default());
}

#[test]
fn only_whole_rounds_without_help_are_rated() {
    let helps: [&[Action]; 4] = [
        &[Action::Hinted],
        &[Action::Warned],
        &[Action::Drop(Column::CENTRE), Action::Undo],
        &[Action::PlayOn(Choices::default(), "77".parse().unwrap())],
    ];
    for actions in helps {
        let mut state = State::new(OCCASION);
        actions.iter().for_each(|action| _ = state.act(action.clone()));
        play(&mut state, WON);
        let history = state.history();
        assert_eq!(
            (history.rounds().len(), history.rating(), history.beaten().pop()),
            (1, Default::default(), None)
        );
    }
    assert_eq!(against_hard(&[WON]).history().beaten().pop(), Some(level(16)));
}

#[test]
fn a_matched_computer_changes_its_level_between_rounds_and_never_within_one() {
    let mut state = State::new(OCCASION);
    let mut faced = Vec::new();
    for moves in [WON, WON, WON, WON, LOST, LOST, LOST, LOST] {
        faced.push(state.round.strength());
        play(&mut state, moves);
        assert_eq!(faced.last(), Some(&state.round.strength()));
        state.act(Action::Rematch);
    }
    assert!(faced[..5].is_sorted() && faced[0] < faced[4] && state.round.strength() < faced[4]);
    assert_eq!(against_hard(&[WON, WON, WON]).round.strength(), Some(level(16)));
}

#[test]
fn leaving_a_round_that_is_plainly_lost_counts_as_losing_it() {
    for (moves, is_helped, stake, games) in [
        ("147574", false, Stake::Round, 0),
        ("147573", false, Stake::LostRound, 1),
        ("147573", true, Stake::Practice, 1),
    ] {
        let mut state = State::new(OCCASION);
        play(&mut state, moves);
        if is_helped {
            state.act(Action::Hinted);
        }
        assert_eq!(state.stake(), Some(stake));
        state.act(Action::NewGame(Choices::default()));
        assert_eq!(state.history().tally(level(2)).losses, games);
    }
}

fn results(state: &State) -> Vec<Option<bool>> {
    let is_win =
        |round: &Round| Some(round.rated()?.1 == crate::game::Outcome::Win(round.first_seat));
    state.history().rounds().iter().map(|round| is_win(round)).collect()
}

#[test]
fn the_first_ending_stands_through_undo_whether_the_round_is_finished_again_or_left() {
    for (first, then, is_win) in [(WON, "32", true), (LOST, "1", false)] {
        let mut state = against_hard(&[first]);
        state.act(Action::Undo);
        assert!(state.round.awaits_person() && !state.round.still_counts());
        let mut left = state.clone();
        left.act(Action::NewGame(Choices::default()));
        for state in [&state, &left] {
            assert_eq!((listed(state), results(state)), (vec![first.into()], vec![Some(is_win)]));
        }
        play(&mut state, then);
        state.act(Action::Rematch);
        assert_eq!(
            (listed(&state), results(&state)),
            (vec![format!("121212{then}")], vec![Some(is_win)])
        );
    }
}

#[test]
fn help_does_not_escape_a_plain_loss() {
    for help in [Action::Hinted, Action::Warned, Action::Undo] {
        for (moves, result) in [("147573", vec![Some(false)]), ("147574", vec![])] {
            let mut state = against_hard(&[moves]);
            state.act(help.clone());
            assert_eq!(results(&state), result);
        }
    }
}

#[test]
fn an_ending_that_was_undone_is_never_imported_as_a_second_game() {
    for mut state in [against_hard(&[LOST]), go_on(friends(), &[LOST])] {
        let lost = state.clone();
        while moves(&state) != "121212" {
            state.act(Action::Undo);
        }
        state.act(Action::import(lost.clone().into(), Precedence::Backup));
        play(&mut state, "1");
        state.act(Action::Rematch);
        state.act(Action::import(lost.clone().into(), Precedence::Device));
        assert_eq!(listed(&state), [WON]);

        let mut elsewhere = State::new(Occasion { seed: 1, ..OCCASION });
        for backup in [lost, state] {
            elsewhere.act(Action::import(backup.into(), Precedence::Device));
        }
        assert_eq!(listed(&elsewhere), [WON]);
    }
}

#[test]
fn games_that_were_played_while_the_clock_was_years_ahead_do_not_stay_the_newest() {
    let mut state = start(Mode::Computer, Colour::Black);
    for (seed, (years, moves)) in (1..).zip([(0, WON), (9, LOST), (9, LOST), (0, DRAWN), (0, WON)])
    {
        let occasion = Occasion { seed, time: OCCASION.time + years * 31_557_600, ..OCCASION };
        state.apply(Action::Rematch, occasion);
        moves.chars().for_each(|digit| _ = state.apply(dropping(&state, digit), occasion));
    }
    assert_eq!(listed(&state), [WON, LOST, LOST, DRAWN, WON]);
}

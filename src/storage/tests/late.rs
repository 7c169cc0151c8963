//! Play that begins before the store has answered.

use super::*;
use crate::game::tree::Edit;
use crate::state::tests::pair;
use crate::state::{Colour, LinkAction, Precedence, Sitting, Subject};

fn answer(window: &mut Window<MemoryStore>) {
    window.read(Extent::Small);
    window.sync();
}

#[test]
fn nothing_that_was_not_read_is_replaced_and_what_was_done_meanwhile_is_added() {
    for closes_first in [false, true] {
        let (memory, _) = lived_in();
        let explore = |line| Action::Explore(Subject::Game(game("4453")), Edit::Add(game(line)));
        let mut window = memory.open();
        window.apply(explore("44536"));
        (0..3).for_each(|count| {
            _ = window.apply(Action::from(Practice::Stumble(game("1234").prefix(count))))
        });
        let before = window.state;

        memory.refuse_reads(true);
        let mut blind = memory.open();
        blind.play("3434343");
        for action in [
            Action::from(Practice::FinishLesson("centre")),
            Action::Configure(Setting::Sound(false)),
            explore("447"),
        ] {
            blind.apply(action);
        }
        assert_eq!(blind.storage.troubles(), [Trouble::NotSaving(StoreError::Unavailable)]);
        memory.refuse_reads(false);
        if !closes_first {
            answer(&mut blind);
        }

        let state = memory.open().state;
        let unfinished = state.adjourned.first().map_or(&state.round, |bout| &bout.round);
        assert_eq!(
            (unfinished, &state.choices, state.wins()),
            (&before.round, &before.choices, before.wins())
        );
        assert!(listed(&state).len() == 3 && listed(&state).contains(&"3434343".into()));
        assert_eq!(state.settings, Settings { sound: false, ..before.settings });
        assert_eq!(
            (state.progress.skill, state.progress.lessons.len()),
            (before.progress.skill, 2)
        );
        assert_eq!(state.analyses.kept[0].tree.to_string(), "445(7)36");
    }
}

#[test]
fn a_round_that_was_begun_meanwhile_goes_on_and_a_stored_one_is_adjourned() {
    for (stored, adjourned) in [("", 0), ("1212121", 0), ("44", 1)] {
        let memory = MemoryStore::default();
        memory.open().play(stored);
        let mut blind = memory.open_blind();
        "77".chars().for_each(|digit| _ = blind.act(dropping(&blind.state, digit)));
        blind.read(Extent::Small);
        blind.act(Action::Drop(Column::ALL[0]));
        blind.sync();
        assert_eq!((blind.moves(), blind.state.adjourned.len()), ("771".into(), adjourned));
        assert_eq!(listed(&blind.state).len(), usize::from(stored.len() == 7));
        assert_eq!(memory.open().state, blind.state);
    }
}

#[test]
fn an_adjourned_match_comes_back_with_its_people_and_score_and_so_does_the_round_it_displaces() {
    let friends = |names, goal| {
        let table = Sitting { goal, ..pair(names) };
        Action::NewGame(Choices { mode: Mode::Friend, table, ..Choices::default() })
    };
    let on_play = |state: &State| {
        (state.round.clone(), state.scoreboard, state.choices.table.names(), listed(state))
    };
    for (is_between_rounds, closes_first) in
        [(false, false), (true, false), (false, true), (true, true)]
    {
        let memory = MemoryStore::default();
        let mut window = memory.open();
        window.apply(friends(["Ada", "Bo"], Some(3)));
        window.play("1212121");
        if !is_between_rounds {
            window.apply(Action::Rematch);
            window.play("44");
        }
        let mut blind = memory.open_blind();
        blind.occasion.time += 9999;
        blind.act(friends(["Cy", "Di"], None));
        blind.act(Action::Drop(Column::ALL[6]));
        let begun = blind.state.round.clone();
        if !closes_first {
            answer(&mut blind);
        }

        let backup = read_backup(&memory.open().export()).unwrap();
        let elsewhere = MemoryStore::default();
        elsewhere.open().apply(Action::import(backup.into(), Precedence::Device));
        for memory in [memory, elsewhere] {
            let mut later = memory.open();
            assert_eq!((&later.state.round, later.state.wins()), (&begun, [0, 0]));
            for expected in [on_play(&window.state), on_play(&later.state)] {
                later.apply(Action::Resume(later.state.adjourned[0].clone().into()));
                let state = memory.open().state;
                assert_eq!((on_play(&state), state.adjourned.len()), (expected, 1));
            }
        }
    }
}

#[test]
fn a_round_that_is_begun_in_a_window_which_was_behind_is_kept_beside_the_stored_one() {
    for closes_first in [false, true] {
        let (memory, _) = lived_in();
        let (mut behind, mut used) = (memory.open(), memory.open());
        used.play("1");
        behind.occasion.time += 9999;
        behind.act(Action::NewGame(Choices::default()));
        behind.act(Action::Drop(Column::ALL[6]));
        if !closes_first {
            behind.sync();
        }
        let State { round, adjourned, .. } = memory.open().state;
        assert_eq!((round.moves, &adjourned[0].round), (game("7"), &used.state.round));
    }
}

#[test]
fn an_own_or_older_link_changes_nothing() {
    let memory = MemoryStore::default();
    let mut window = memory.open();
    let number = window.occasion.seed;
    window.apply(Action::Invite(Colour::Black, name("Cy")));
    window.apply(Action::InLink(number, LinkAction::Drop(Column::CENTRE)));
    window.apply(Action::InLink(number, LinkAction::Send));
    let own = window.state.link(number).unwrap().letter();
    let reply = crate::state::Letter { moves: game("45"), ..own.clone() };
    window.apply(Action::Receive(reply.clone()));
    window.apply(Action::InLink(number, LinkAction::Drop(Column::CENTRE)));
    window.apply(Action::InLink(number, LinkAction::Send));
    for letter in [own, reply] {
        let mut blind = memory.open_blind();
        blind.act(Action::Receive(letter));
        blind.act(Action::InLink(number, LinkAction::Drop(Column::ALL[0])));
        answer(&mut blind);
        assert_eq!(memory.open().state.links, window.state.links);
    }
}

#[test]
fn a_game_that_is_filed_before_its_week_has_been_read_joins_that_week() {
    for closes_first in [false, true] {
        let (memory, _) = lived_in();
        let mut window = memory.open_blind();
        window.read(Extent::Small);
        window.act(Action::Resign(Seat::First));
        window.act(Action::Rematch);
        if !closes_first {
            window.sync();
        }
        assert_eq!(listed(&memory.open().state), ["1212121", "7676767", "4453"]);
    }
}

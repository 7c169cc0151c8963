//! Play that begins before the store has answered.

use super::*;
use crate::game::tree::Edit;
use crate::state::{Colour, LinkAction, Subject};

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
        assert_eq!(
            (&state.round, &state.choices, state.wins()),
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
fn a_round_that_was_begun_meanwhile_goes_on_unless_a_stored_one_is_under_way() {
    for (stored, shown) in [("", "771"), ("1212121", "771"), ("44", "44")] {
        let memory = MemoryStore::default();
        memory.open().play(stored);
        let mut blind = memory.open_blind();
        "77".chars().for_each(|digit| _ = blind.act(dropping(&blind.state, digit)));
        blind.read(Extent::Small);
        if blind.moves() == "77" {
            blind.act(Action::Drop(Column::ALL[0]));
        }
        blind.sync();
        assert_eq!([blind.moves(), memory.open().moves()], [shown; 2]);
        assert_eq!(listed(&blind.state).len(), usize::from(stored.len() == 7));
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

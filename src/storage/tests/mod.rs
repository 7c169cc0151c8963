mod backup;
mod formats;
mod monkey;

use super::memory::Memory;
use super::*;
use crate::game::Column;
use crate::state::tests::{OCCASION, friends, later, play};
use crate::state::{Name, Seat, Settings, Speed, Theme};

impl Memory {
    fn open(&self) -> (Storage, State) {
        Storage::open(Box::new(self.clone()), OCCASION)
    }

    fn holding(state: &State) -> Self {
        let memory = Self::default();
        let chunks = (0..state.library.chunks.len()).map(Record::Games);
        for record in records::SINGLE.into_iter().chain(chunks) {
            memory.put(&records::key(record), records::write(record, state));
        }
        memory
    }
}

/// A state with something in every record.
fn lived_in() -> State {
    let mut state = friends();
    state.apply(Action::Rename(Seat::First, Name::from("Zoë \"<b>\"".to_owned())));
    for won in ["1212121", "7676767"] {
        play(&mut state, won);
        state.apply(Action::Rematch(later(&state)));
    }
    play(&mut state, "4453");
    state.apply(Action::FinishLesson("rules"));
    state.settings = Settings { theme: Theme::Dark, speed: Speed::Slow, ..state.settings };
    state.library.unfiled.clear();
    state
}

#[test]
fn what_was_saved_comes_back_whole() {
    let (storage, state) = Memory::holding(&lived_in()).open();
    assert_eq!((state, storage.troubles()), (lived_in(), vec![]));
}

#[test]
fn a_byte_order_mark_and_crlf_are_no_damage() {
    let memory = Memory::holding(&lived_in());
    memory.put("round", format!("\u{feff}{}\r\n", memory.text("round").replace(",\"", ",\r\n\"")));
    let (storage, state) = memory.open();
    assert_eq!((state, storage.troubles()), (lived_in(), vec![]));
}

#[test]
fn an_unreadable_record_is_set_aside_and_reported_once_and_the_others_are_kept() {
    let shapes =
        ["[]", "null", "7", "{}", r#"{"version":"1"}"#, r#"{"version":1}"#, &"[".repeat(9999)];
    for record in [Record::Round, Record::Settings, Record::Progress, Record::Games(0)] {
        let key = records::key(record);
        let whole = Memory::holding(&lived_in()).text(&key).trim_end().as_bytes().to_vec();
        let truncated = (0..whole.len()).map(|length| whole[..length].to_vec());
        let mut expected = lived_in();
        records::reset(record, &mut expected, &State::new(OCCASION));
        expected.library.chunks.resize(1, Vec::new());
        for damaged in truncated.chain(shapes.map(Vec::from)).chain([vec![0xff, 0xfe, 0]]) {
            let memory = Memory::holding(&lived_in());
            memory.put(&key, &damaged);
            let (storage, state) = memory.open();
            assert_eq!((storage.troubles(), &state), (vec![Trouble::SetAside(record)], &expected));
            assert_eq!(memory.read(&format!("{key}-unreadable-1")), Ok(Some(damaged)));
            assert_eq!(memory.open().0.troubles(), []);
        }
    }
}

#[test]
fn one_bad_game_costs_only_itself() {
    let memory = Memory::holding(&lived_in());
    memory.put("games-0", memory.text("games-0").replace("1212121", "1212128"));
    let (storage, state) = memory.open();
    assert_eq!(storage.troubles(), [Trouble::SetAside(Record::Games(0))]);
    assert!(state.library.games().eq(lived_in().library.games().skip(1)));
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    let memory = Memory::default();
    for damaged in ["first", "second"] {
        memory.put("round", damaged);
        memory.open();
    }
    assert_eq!(memory.text("round-unreadable-1"), "first");
    assert_eq!(memory.text("round-unreadable-2"), "second");
}

#[test]
fn illegal_moves_cost_the_round_but_not_the_names_or_the_score() {
    for moves in ["4444444", "12121212", "449"] {
        let memory = Memory::holding(&lived_in());
        memory.put("round", memory.text("round").replace("4453", moves));
        let (storage, state) = memory.open();
        assert_eq!(storage.troubles(), [Trouble::SetAside(Record::Round)]);
        assert_eq!(state, State { round: State::new(OCCASION).round, ..lived_in() });
    }
}

#[test]
fn an_unknown_value_costs_only_its_own_setting() {
    let memory = Memory::holding(&lived_in());
    memory.put("settings", memory.text("settings").replace("dark", "sepia"));
    let (storage, state) = memory.open();
    assert_eq!(storage.troubles(), [Trouble::SetAside(Record::Settings)]);
    assert_eq!(state.settings, Settings { theme: Theme::System, ..lived_in().settings });
}

#[test]
fn a_record_from_a_newer_version_is_left_untouched() {
    let (memory, newer) = (Memory::default(), r#"{"version":2,"boards":[]}"#);
    memory.put("round", newer);
    let (mut storage, _) = memory.open();
    storage.save(&records::SINGLE, &mut lived_in());
    assert_eq!(storage.troubles(), [Trouble::NewerVersion]);
    assert_eq!(memory.text("round"), newer);
}

#[test]
fn damage_stays_in_place_while_there_is_no_room_to_set_it_aside() {
    let memory = Memory::default();
    memory.put("round", "{broken");
    memory.allow_writes(Some(0));
    let (mut storage, mut state) = memory.open();
    memory.allow_writes(None);
    storage.save(&[Record::Round], &mut state);
    assert_eq!(memory.text("round-unreadable-1"), "{broken");
}

#[test]
fn saving_resumes_with_everything_that_was_missed() {
    let memory = Memory::default();
    let (mut storage, _) = memory.open();
    memory.allow_writes(Some(0));
    storage.save(&[Record::Settings, Record::Progress, Record::Games(0)], &mut lived_in());
    assert_eq!(storage.troubles(), [Trouble::NotSaving(StoreError::Full)]);
    memory.allow_writes(None);
    storage.save(&[Record::Round], &mut lived_in());
    assert_eq!((memory.open().1, storage.troubles()), (lived_in(), vec![]));
}

#[test]
fn a_record_that_could_not_be_read_is_not_overwritten() {
    let memory = Memory::holding(&lived_in());
    memory.refuse_reads(true);
    let (mut storage, mut state) = memory.open();
    storage.save(&records::SINGLE, &mut state);
    assert_eq!(storage.troubles(), [Trouble::NotSaving(StoreError::Unavailable)]);
    memory.refuse_reads(false);
    assert_eq!(memory.open().1, lived_in());
}

#[test]
fn a_second_window_follows_the_first_and_overwrites_nothing() {
    let memory = Memory::holding(&lived_in());
    let ((mut first, mut ahead), (mut second, mut behind)) = (memory.open(), memory.open());
    first.apply(Action::Resign, &mut ahead);
    first.apply(Action::Rematch(later(&ahead)), &mut ahead);
    assert_eq!(second.apply(Action::Drop(Column::CENTRE), &mut behind), []);
    assert_eq!(behind, ahead);

    second.apply(Action::Delete(behind.past_games()[1].0.id()), &mut behind);
    first.apply(Action::Resign, &mut ahead);
    first.apply(Action::Rematch(later(&ahead)), &mut ahead);
    assert_eq!(memory.open().1.past_games().len(), 3);
}

#[test]
fn a_finished_round_is_counted_once_wherever_its_filing_is_cut_short() {
    for writes in 0..4 {
        let memory = Memory::holding(&lived_in());
        let (mut storage, mut state) = memory.open();
        storage.apply(Action::Resign, &mut state);
        memory.allow_writes(Some(writes));
        storage.apply(Action::Rematch(later(&state)), &mut state);
        memory.allow_writes(None);
        for _ in 0..2 {
            let reopened = memory.open().1;
            assert_eq!(reopened.past_games().len(), 3);
            assert_eq!(Seat::ALL.map(|seat| reopened.score(seat)), [1, 2]);
        }
    }
}

#[test]
fn a_move_reads_and_writes_the_same_with_ten_thousand_games() {
    let traffic = [0, 10_000].map(|games| {
        let mut state = lived_in();
        let game = state.library.chunks[0][0].clone();
        (0..games).for_each(|_| _ = state.library.add(game.clone()));
        let memory = Memory::holding(&state);
        let (mut storage, mut reopened) = memory.open();
        assert_eq!(reopened, state);
        let before = memory.bytes_moved();
        storage.apply(Action::Drop(Column::CENTRE), &mut reopened);
        memory.bytes_moved() - before
    });
    assert!(traffic[0] == traffic[1] && traffic[0] > 0);
}

#[test]
fn erasing_leaves_nothing_here_or_in_another_window() {
    let memory = Memory::holding(&lived_in());
    memory.put("round-unreadable-1", "{");
    let ((mut first, mut state), (mut second, mut other)) = (memory.open(), memory.open());
    first.erase(&mut state, OCCASION);
    second.follow(&mut other);
    assert_eq!(
        (memory.keys(), &state, &other),
        (vec![], &State::new(OCCASION), &State::new(OCCASION))
    );
}

#[test]
fn a_round_that_was_filed_but_not_replaced_still_counts_once() {
    let memory = Memory::holding(&lived_in());
    let (mut storage, mut state) = memory.open();
    storage.apply(Action::Resign, &mut state);
    let finished = memory.text("round");
    for _ in 0..2 {
        let (mut storage, mut state) = memory.open();
        assert_eq!(state.past_games().len(), 3);
        storage.apply(Action::Rematch(later(&state)), &mut state);
        assert_eq!(memory.open().1.library.games().count(), 3);
        memory.put("round", &finished);
    }
}

#[test]
fn a_missing_chunk_is_reported_and_hides_no_later_one() {
    let memory = Memory::holding(&lived_in());
    memory.put("games-2", memory.text("games-0").replace(",7,", ",8,"));
    let (storage, state) = memory.open();
    assert_eq!(
        (storage.troubles(), state.past_games().len()),
        (vec![Trouble::SetAside(Record::Games(0))], 4)
    );
    assert_eq!(memory.open().0.troubles(), []);
}

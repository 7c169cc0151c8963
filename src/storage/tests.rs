use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::state::tests::{OCCASION, friends, play};
use crate::state::{Action, Name, Seat, Settings, Speed, Theme};

/// A store in memory that its clones share, and that fails on request.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, Vec<u8>>,
    refuses_reads: bool,
    refuses_writes: bool,
}

impl Store for Memory {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let contents = self.0.borrow();
        if contents.refuses_reads {
            Err(StoreError::Unavailable)
        } else {
            Ok(contents.values.get(key).cloned())
        }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        if self.0.borrow().refuses_writes {
            return Err(StoreError::Full);
        }
        self.put(key, value);
        Ok(())
    }
}

impl Memory {
    pub fn open(&self) -> (Storage, State) {
        Storage::open(Box::new(self.clone()), OCCASION)
    }

    fn holding(state: &State) -> Self {
        let memory = Self::default();
        memory.open().0.save(records::ALL, state);
        memory
    }

    fn put(&self, key: &str, value: impl AsRef<[u8]>) {
        self.0.borrow_mut().values.insert(key.into(), value.as_ref().into());
    }

    fn text(&self, key: &str) -> String {
        String::from_utf8(self.0.borrow().values[key].clone()).unwrap()
    }
}

fn lived_in() -> State {
    let mut state = friends();
    state.apply(Action::Rename(Seat::First, Name::from("Zoë \"<b>\"".to_owned())));
    play(&mut state, "1212121");
    state.apply(Action::Rematch(OCCASION));
    play(&mut state, "4453");
    state.settings = Settings { theme: Theme::Dark, speed: Speed::Slow, ..state.settings };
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
fn an_unreadable_record_is_set_aside_and_reported_once() {
    let whole = Memory::holding(&lived_in()).text("round").into_bytes();
    let truncated = (0..whole.len()).map(|length| whole[..length].to_vec());
    let shapes =
        ["[]", "null", "7", "{}", r#"{"version":"1"}"#, r#"{"version":1}"#, &"[".repeat(9999)];
    for damaged in truncated.chain(shapes.map(Vec::from)).chain([vec![0xff, 0xfe, 0]]) {
        let memory = Memory::holding(&lived_in());
        memory.put("round", &damaged);
        let (storage, state) = memory.open();
        assert_eq!(storage.troubles(), [Trouble::SetAside(Record::Round)]);
        assert_eq!(state, State { settings: lived_in().settings, ..State::new(OCCASION) });
        assert_eq!(memory.read("round-unreadable-1"), Ok(Some(damaged)));
        assert_eq!(memory.open().0.troubles(), []);
    }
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
    storage.save(records::ALL, &lived_in());
    assert_eq!(storage.troubles(), [Trouble::NewerVersion]);
    assert_eq!(memory.text("round"), newer);
}

#[test]
fn damage_stays_in_place_while_there_is_no_room_to_set_it_aside() {
    let memory = Memory::default();
    memory.put("round", "{broken");
    memory.0.borrow_mut().refuses_writes = true;
    let (mut storage, state) = memory.open();
    memory.0.borrow_mut().refuses_writes = false;
    storage.save([Record::Round], &state);
    assert_eq!(memory.text("round-unreadable-1"), "{broken");
}

#[test]
fn saving_resumes_with_everything_that_was_missed() {
    let memory = Memory::default();
    let (mut storage, _) = memory.open();
    memory.0.borrow_mut().refuses_writes = true;
    storage.save([Record::Settings], &lived_in());
    assert_eq!(storage.troubles(), [Trouble::NotSaving(StoreError::Full)]);
    memory.0.borrow_mut().refuses_writes = false;
    storage.save([Record::Round], &lived_in());
    assert_eq!((memory.open().1, storage.troubles()), (lived_in(), vec![]));
}

#[test]
fn a_record_that_could_not_be_read_is_not_overwritten() {
    let memory = Memory::holding(&lived_in());
    memory.0.borrow_mut().refuses_reads = true;
    let (mut storage, state) = memory.open();
    storage.save(records::ALL, &state);
    assert_eq!(storage.troubles(), [Trouble::NotSaving(StoreError::Unavailable)]);
    memory.0.borrow_mut().refuses_reads = false;
    assert_eq!(memory.open().1, lived_in());
}

#[test]
fn a_second_window_follows_the_first() {
    let memory = Memory::holding(&lived_in());
    let ((mut first, mut ahead), (mut second, mut behind)) = (memory.open(), memory.open());
    assert_eq!(second.follow(&mut behind), []);
    play(&mut ahead, "7");
    first.save([Record::Round], &ahead);
    assert_eq!(second.follow(&mut behind), [Record::Round]);
    assert_eq!(behind, ahead);
}

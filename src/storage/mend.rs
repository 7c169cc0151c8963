//! What few starts need: older formats, and journal entries of windows that were behind.
//!
//! Loading reaches all this through a [`Mender`] alone, so the web app can start without its code.

use super::fields::Fields;
use super::load::{Holdings, Strays};
use super::record::{self, Unreadable};
use super::store::{Contents, RECEIPTS};
use super::{keys, v1, v2};
use crate::state::{Action, Occasion, Part, Precedence, State};

#[derive(Clone, Copy)]
pub struct Mender {
    pub(super) upgrade: fn(&mut Holdings, &Contents, &mut Contents),
    pub(super) take_in: fn(&mut Holdings, Strays, &mut State, Occasion),
}

pub fn mender() -> Mender {
    Mender { upgrade, take_in }
}

/// Leaves in `version_1` what cannot simply be inherited, since later records are there already.
fn upgrade(found: &mut Holdings, journal: &Contents, version_1: &mut Contents) {
    v2::drop_what_it_took(version_1, &found.records);
    *version_1 = v1::upgrade(version_1, &mut found.faults);
    if found.is_unused() {
        std::mem::take(version_1).into_iter().for_each(|(key, bytes)| found.inherit(key, bytes));
    }
    for (key, bytes) in v2::replay_journal(journal, &found.records) {
        found.inherit(key, bytes);
    }
    for part in v2::DIFFERENT {
        let key = keys::of(part);
        if let Some(fields) = found.records.get(&key).and_then(|bytes| v2::upgrade(part, bytes)) {
            if fields.is_damaged {
                found.faults.push((part, Unreadable::Damaged));
                found.set_aside(part);
            }
            found.inherit(key, fields.text().into());
        }
    }
    // Saving them, if nothing else, spares the next start all this.
    found.inherited.push(RECEIPTS.into());
}

fn take_in(found: &mut Holdings, strays: Strays, state: &mut State, opened: Occasion) {
    let mut touched = Vec::new();
    if !strays.version_1.is_empty() {
        let old = state_of(&strays.version_1, opened, &mut found.faults);
        touched = state.take_step(Action::import(old.into(), Precedence::Device), opened).0.touched;
    }
    for (window, entry) in strays.entries {
        let steps = entry.steps_of(&window).saturating_sub(found.receipts.steps_of(&window));
        if steps > 0 {
            let [read, left] =
                [&entry.read, &entry.records].map(|it| state_of(it, opened, &mut found.faults));
            touched.extend(entry.records.keys().filter_map(|key| keys::part_under(key)));
            touched.extend([&state.round, &left.round].map(|round| Part::holding(round.id)));
            state.recover(&read, &left);
            // Should its window still be open, this tells it not to take those steps again.
            found.receipts = found.receipts.signed(&window, steps);
        }
        found.spent_entries.push(window);
    }
    touched.into_iter().for_each(|part| found.rewrite(part, state));
}

/// A state that holds these records alone.
fn state_of(records: &Contents, opened: Occasion, faults: &mut Vec<(Part, Unreadable)>) -> State {
    let mut state = State::new(opened);
    faults.extend(records.iter().filter_map(|(key, bytes)| read(key, bytes, &mut state, opened)));
    state
}

/// Puts a record in the state, even one of format 2, and returns its fault if it has one.
pub fn read(
    key: &str,
    bytes: &[u8],
    state: &mut State,
    opened: Occasion,
) -> Option<(Part, Unreadable)> {
    let part = keys::part_under(key)?;
    let upgraded = v2::upgrade(part, bytes);
    let text = upgraded.as_ref().map(Fields::text);
    let fault =
        record::read(part, Some(text.as_ref().map_or(bytes, String::as_bytes)), state, opened)
            .err();
    Some((part, fault.or_else(|| upgraded?.is_damaged.then_some(Unreadable::Damaged))?))
}

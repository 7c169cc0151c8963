//! A part of the state as the text under a key.

use std::rc::Rc;

use serde_json::value::RawValue;

use super::fields::Fields;
use super::{v2, v3};
use crate::state::{Occasion, Part, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    /// Whatever was sound in it has been read.
    Damaged,
    Newer,
}

/// Format 2 reads alike, but for [`v2::DIFFERENT`], which has been upgraded before it gets here.
pub fn open(bytes: &[u8]) -> Result<Fields, Unreadable> {
    let mut fields = Fields::from_bytes(bytes).ok_or(Unreadable::Damaged)?;
    match fields.take("version") {
        Some(v2::VERSION | v3::VERSION) => Ok(fields),
        Some(v3::VERSION..) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Puts the part in the state, or its default if there is no record. A new round dates from `opened`.
pub fn read(
    part: Part,
    bytes: Option<&[u8]>,
    state: &mut State,
    opened: Occasion,
) -> Result<(), Unreadable> {
    let (mut fields, fault) = match bytes.map(open) {
        Some(Err(fault)) => (Fields::default(), Some(fault)),
        fields => (fields.and_then(Result::ok).unwrap_or_default(), None),
    };
    v3::read(part, &mut fields, state, opened);
    let unknown = Rc::make_mut(&mut state.unknown);
    unknown.retain(|(other, ..)| *other != part);
    unknown.extend(fields.rest().map(|(name, json)| (part, name.into(), json.into())));
    fault.or(fields.is_damaged.then_some(Unreadable::Damaged)).map_or(Ok(()), Err)
}

pub fn write(part: Part, state: &State) -> Fields {
    let unknown = state.unknown.iter().filter(|(other, ..)| *other == part);
    let fields = unknown.fold(Fields::default(), |fields, (_, name, json)| {
        fields.with(name, RawValue::from_string(json.clone()).ok())
    });
    v3::write(part, fields, state).with("version", v3::VERSION)
}

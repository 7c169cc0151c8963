//! A record's JSON object, read field by field so that one bad field does not spoil the rest.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Malformed,
    Newer,
}

pub struct Fields {
    values: Map<String, Value>,
    all_sound: bool,
}

impl Fields {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::of(Self::json(bytes).unwrap_or_default())
    }

    pub fn json(bytes: &[u8]) -> Option<Value> {
        serde_json::from_slice(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)).ok()
    }

    pub fn of(json: Value) -> Result<Self, Unreadable> {
        let Value::Object(values) = json else { return Err(Unreadable::Malformed) };
        match values.get("version").and_then(Value::as_u64) {
            Some(VERSION) => Ok(Self { values, all_sound: true }),
            Some(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Malformed),
        }
    }

    /// Leaves `target` as it is if the field is missing or unsound.
    pub fn read<T: DeserializeOwned>(&mut self, name: &str, target: &mut T) {
        match self.values.get(name).map(T::deserialize) {
            Some(Ok(value)) => *target = value,
            _ => self.all_sound = false,
        }
    }

    /// The sound items of a list.
    pub fn read_each<T: DeserializeOwned>(&mut self, name: &str) -> Vec<T> {
        let items = self.values.get(name).and_then(Value::as_array);
        let sound: Vec<T> =
            items.into_iter().flatten().filter_map(|item| T::deserialize(item).ok()).collect();
        self.all_sound &= items.map(Vec::len) == Some(sound.len());
        sound
    }

    pub fn take(&mut self, name: &str) -> Value {
        self.values.remove(name).unwrap_or_default()
    }

    pub fn all_sound(&self) -> bool {
        self.all_sound
    }
}

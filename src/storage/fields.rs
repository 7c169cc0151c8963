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
        let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let Ok(Value::Object(values)) = serde_json::from_slice(json) else {
            return Err(Unreadable::Malformed);
        };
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

    pub fn all_sound(&self) -> bool {
        self.all_sound
    }
}

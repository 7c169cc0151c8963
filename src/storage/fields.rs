//! A JSON object that is read a field at a time, so that damage costs only the field or the item
//! that it is in. What is never taken stays text, which keeps it and bounds the memory it needs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use super::store::Contents;

pub type Json = Box<RawValue>;

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Fields {
    pub rest: BTreeMap<String, Json>,
    /// Something that was taken could not be read.
    #[serde(skip)]
    pub is_damaged: bool,
}

/// A value that is stored as one of a few words.
pub trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn word(self) -> Option<&'static str> {
        Self::WORDS.iter().find(|(value, _)| *value == self).map(|(_, word)| *word)
    }

    fn of(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, other)| *other == word).map(|(value, _)| *value)
    }
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}

impl Fields {
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self { rest: parse(text.trim_start_matches('\u{feff}'))?, is_damaged: false })
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::parse(str::from_utf8(bytes).ok()?)
    }

    /// `None` if the field is missing, null, or refused by `read`, which alone is damage.
    pub fn take_with<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.rest.remove(name).filter(|json| json.get() != "null")?.get());
        self.is_damaged |= value.is_none();
        value
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.take_with(name, parse)
    }

    pub fn take_word<T: Word>(&mut self, name: &str) -> Option<T> {
        self.take_with(name, |json| T::of(&parse::<String>(json)?))
    }

    /// The sound entries of an object.
    pub fn take_entries<T>(
        &mut self,
        name: &str,
        read: &dyn Fn(String, &str) -> Option<T>,
    ) -> Vec<T> {
        let entries = self.take_with(name, Self::parse).unwrap_or_default().rest;
        self.sound(entries.into_iter().map(|(key, json)| read(key, json.get())))
    }

    /// An object of records.
    pub fn take_contents(&mut self, name: &str) -> Contents {
        let mut contents = Contents::new();
        contents.extend(self.take_entries(name, &|key, json| Some((key, json.into()))));
        contents
    }

    /// The sound items of an array.
    pub fn take_items<T>(&mut self, name: &str, read: &dyn Fn(&str) -> Option<T>) -> Vec<T> {
        let items: Vec<Json> = self.take(name).unwrap_or_default();
        self.sound(items.iter().map(|json| read(json.get())))
    }

    /// Leaves out a null.
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.put(name, to_raw_value(&value).ok());
        self
    }

    pub fn with_entries<T: Serialize>(
        self,
        name: &str,
        entries: impl IntoIterator<Item = (impl AsRef<str>, T)>,
    ) -> Self {
        let add = |object: Self, (key, value): (_, T)| object.with(AsRef::as_ref(&key), value);
        self.with(name, entries.into_iter().fold(Self::default(), add))
    }

    pub fn with_contents(self, name: &str, contents: &Contents) -> Self {
        self.with_entries(name, contents.iter().map(|(key, bytes)| (key, Self::from_bytes(bytes))))
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn put(&mut self, name: &str, json: Option<Json>) {
        match json.filter(|json| json.get() != "null") {
            Some(json) => self.rest.insert(name.into(), json),
            None => self.rest.remove(name),
        };
    }

    fn sound<T>(&mut self, items: impl Iterator<Item = Option<T>>) -> Vec<T> {
        items.inspect(|item| self.is_damaged |= item.is_none()).flatten().collect()
    }
}

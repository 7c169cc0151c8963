//! A JSON object that is read a field at a time, so that damage costs only the field or the item
//! that it is in. What is never taken stays text, which keeps it and bounds the memory it needs.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::store::Contents;

pub type Json = Box<RawValue>;

#[derive(Default)]
pub struct Fields {
    /// `None` for one that is null, or has been taken.
    values: BTreeMap<String, Option<Json>>,
    /// Something that was taken could not be read.
    pub is_damaged: bool,
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.values.iter().filter(|(_, json)| json.is_some()))
    }
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}

impl Fields {
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self { values: parse(text.trim_start_matches('\u{feff}'))?, is_damaged: false })
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::parse(str::from_utf8(bytes).ok()?)
    }

    /// What `read` makes of an object, unless any field that it takes is damaged.
    pub fn whole<T>(json: &str, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut fields = Self::parse(json)?;
        read(&mut fields).filter(|_| !fields.is_damaged)
    }

    /// `None` if the field is missing, null, or refused by `read`, which alone is damage.
    pub fn take_with<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.values.get_mut(name)?.take()?.get());
        self.is_damaged |= value.is_none();
        value
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.take_with(name, parse)
    }

    /// Leaves `value` as it is if the field is missing or damaged.
    pub fn fill<T: DeserializeOwned>(&mut self, name: &str, value: &mut T) {
        self.take(name).into_iter().for_each(|taken| *value = taken);
    }

    /// What has not been taken, in the order of the names.
    pub fn rest(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().filter_map(|(name, json)| Some((name.as_str(), json.as_ref()?.get())))
    }

    /// The sound entries of an object.
    pub fn take_entries<T>(
        &mut self,
        name: &str,
        read: &dyn Fn(String, &str) -> Option<T>,
    ) -> Vec<T> {
        let entries = self.take_with(name, Self::parse).unwrap_or_default();
        self.sound(entries.rest().map(|(key, json)| read(key.into(), json)))
    }

    /// For an object of records.
    pub fn into_contents(self) -> Contents {
        let mut contents = Contents::new();
        self.rest().for_each(|(key, json)| _ = contents.insert(key.into(), json.into()));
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
        self.values.insert(name.into(), json.filter(|json| json.get() != "null"));
    }

    fn sound<T>(&mut self, items: impl Iterator<Item = Option<T>>) -> Vec<T> {
        items.inspect(|item| self.is_damaged |= item.is_none()).flatten().collect()
    }
}

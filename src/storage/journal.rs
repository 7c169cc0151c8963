//! A window jots down the records that it is about to save, in a place that takes them at once.

use super::fields::Fields;
use super::receipts::Receipts;
use super::store::{Contents, RECEIPTS};
use super::v3;
use crate::state::fingerprint;

/// What a window would save if it could do so now, its receipts included.
pub struct Jotting {
    /// Stands for the receipts that the window had read. `None` if it had not read these records.
    pub read_at: Option<u32>,
    pub records: Contents,
}

pub fn stamp(token: Option<&Vec<u8>>) -> u32 {
    fingerprint(token.map_or(&[], Vec::as_slice))
}

impl Jotting {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut fields = Fields::from_bytes(bytes)?;
        fields.take("version").filter(|&version: &u64| version == v3::VERSION)?;
        let records = fields.take_entries("records", &|key, json| Some((key, json.into())));
        let mut entry = Self { read_at: fields.take("read_at"), records: Contents::new() };
        entry.records.extend(records);
        Some(entry)
    }

    pub fn write(&self) -> String {
        let records = self.records.iter().map(|(key, bytes)| (key, Fields::from_bytes(bytes)));
        let fields = Fields::default().with("version", v3::VERSION).with("read_at", self.read_at);
        fields.with_entries("records", records).text()
    }

    pub fn steps_of(&self, window: &str) -> u64 {
        Receipts::read(self.records.get(RECEIPTS)).unwrap_or_default().steps_of(window)
    }

    /// Whether no other window has saved since, so that its records can stand as they are.
    pub fn follows(&self, window: &str, token: Option<&Vec<u8>>) -> bool {
        let saved_last = Receipts::read(token).is_ok_and(|receipts| receipts.saved_last(window));
        self.read_at.is_some_and(|read_at| saved_last || read_at == stamp(token))
    }
}

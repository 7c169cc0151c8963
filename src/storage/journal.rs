//! A window jots down the records that it is about to save, in a place that takes them at once.

use super::fields::Fields;
use super::receipts::Receipts;
use super::record::{self, Unreadable};
use super::store::{Contents, RECEIPTS};
use super::v3;
use crate::state::fingerprint;

pub struct Jotting {
    /// Stands for the receipts that the window had read. `None` if it cannot stand as it is.
    pub read_at: Option<u32>,
    /// What it would save if it could do so now, its receipts included.
    pub records: Contents,
    /// The same records as it had read them, from which follows what it changed.
    pub read: Contents,
}

pub fn stamp(token: Option<&Vec<u8>>) -> u32 {
    fingerprint(token.map_or(&[], Vec::as_slice))
}

impl Jotting {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut fields = record::open(bytes)?;
        let [records, read] = ["records", "read"]
            .map(|name| fields.take_with(name, Fields::parse).unwrap_or_default().into_contents());
        Ok(Self { read_at: fields.take("read_at"), records, read })
    }

    pub fn write(&self) -> String {
        let fields = Fields::default().with("version", v3::VERSION).with("read_at", self.read_at);
        fields.with_contents("records", &self.records).with_contents("read", &self.read).text()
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

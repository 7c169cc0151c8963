//! What a platform has to offer: somewhere to keep bytes.

use std::collections::BTreeMap;

pub type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Records,
    /// Changes on their way to the records, for when the window closes before they arrive.
    Journal,
    /// What format version 1 stored, which is only ever read or erased.
    Version1,
}

/// A new value for a record, and the one that it was worked out from. `None` is no record.
#[derive(Clone, Debug)]
pub struct Swap {
    pub key: String,
    pub old: Option<Vec<u8>>,
    pub new: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Unavailable,
    /// Another window has changed a record since it was read.
    Outdated,
}

pub trait Store {
    /// Asks other windows to wait until the result is dropped. It only saves them a retry.
    async fn take_turn(&self) -> impl Sized {}

    /// The values under `keys`, or under all keys, as they were at one moment.
    async fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> Result<Contents, StoreError>;

    /// Returns once the swaps are on disk. None is made unless every `old` still holds, and no
    /// other window sees them half made. A kill may leave only the first few.
    async fn swap(&self, swaps: Vec<Swap>) -> Result<(), StoreError>;

    /// Writes or removes a journal entry without waiting, and without telling of a failure.
    fn jot(&self, key: &str, value: Option<&[u8]>);

    async fn erase_version_1(&self) -> Result<(), StoreError>;
}

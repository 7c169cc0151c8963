//! What a platform has to offer: somewhere to keep bytes.

use litemap::LiteMap;

/// The key of the record that every save changes.
pub const RECEIPTS: &str = "receipts";

pub type Contents = LiteMap<String, Vec<u8>>;

/// A key with its new value. `None` removes it.
pub type Write = (String, Option<Vec<u8>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Records,
    /// Records on their way to the store, for when the window closes before they arrive.
    Journal,
    /// What format version 1 stored, which is only ever read or erased.
    Version1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Unavailable,
    /// Another window has saved since this one read.
    Outdated,
}

pub trait Store {
    /// The values under `keys`, or under all keys, as they were at one moment.
    async fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> Result<Contents, StoreError>;

    /// Returns once the writes are on disk. None is made unless [`RECEIPTS`] still holds `token`,
    /// and no other window sees them half made. A kill may leave only the first few.
    async fn write(&self, token: Option<Vec<u8>>, writes: Vec<Write>) -> Result<(), StoreError>;

    /// Writes or removes a journal entry without waiting, and without telling of a failure.
    fn jot(&self, key: &str, value: Option<&[u8]>);

    async fn erase_version_1(&self) -> Result<(), StoreError>;
}

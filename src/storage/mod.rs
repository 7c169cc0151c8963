//! The state as versioned records in a key-value store. `docs/storage.md` has the formats.
//!
//! An action changes the state at once. The difference that it made is queued as patches to the
//! records, which [`Storage::sync`] applies to whatever the store holds by then. So two windows
//! overwrite nothing of each other's, and fields that this release does not know stay in place.

pub mod backup;
mod catch_up;
mod change;
mod convert;
mod draft;
mod json;
mod keeper;
mod ledger;
#[cfg(any(test, fuzzing))]
pub mod memory;
mod record;
mod store;
#[cfg(test)]
pub mod tests;
mod v1;
mod v2;

pub use self::keeper::{Reach, Storage};
pub use self::ledger::Trouble;
pub use self::record::Record;
pub use self::store::{Contents, Shelf, Store, StoreError, Swap};

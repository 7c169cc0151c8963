//! What the player is told about the store and the connection.

mod adjourned;
pub mod expiry;
pub mod list;
pub mod offline;

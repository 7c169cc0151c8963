//! The player's level.

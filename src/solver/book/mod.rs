//! The opening book: scores that would take too long to work out during a game.

mod code;
mod format;

use std::{fmt, sync::Arc};

pub use format::BookError;

use super::Score;
use crate::game::{Position, bitboard::BOTTOM};

#[cfg(not(target_family = "wasm"))]
pub(crate) static BUILT_IN_BOOK: &[u8] = include_bytes!("../../../assets/book.bin");

/// Exact scores of early positions. Cloning is cheap, and the default book is empty.
///
/// To make one, collect pairs of a position and its score. Those with more than
/// [`MAX_DISCS`](Self::MAX_DISCS) discs are left out: a search scores them in microseconds.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Book {
    /// In ascending order of code, without repeats. An `Arc<[Entry]>` would have to copy them, and
    /// WebAssembly memory never shrinks.
    entries: Arc<Vec<Entry>>,
    /// The most discs that any of the positions has.
    depth: i32,
}

/// Packed to 9 bytes from 16, as there are some 200,000.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, packed)]
struct Entry {
    code: u64,
    score: Score,
}

impl Book {
    /// The most discs that a position in a book can have.
    pub const MAX_DISCS: usize = code::MAX_DISCS;

    /// The book that ships with the program. On the web it is fetched instead, as `book.bin`.
    ///
    /// # Errors
    ///
    /// If the program was built with a damaged book.
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> Result<Self, BookError> {
        Self::from_bytes(BUILT_IN_BOOK)
    }

    /// Reads a book file.
    ///
    /// # Errors
    ///
    /// If the bytes are not a book, or have been cut short or altered.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        format::decode(bytes).map(Self::from_sorted)
    }

    /// Whether `bytes` are a whole book file, without the cost of reading it.
    pub(crate) fn is_intact(bytes: &[u8]) -> bool {
        format::body(bytes).is_ok()
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::encode(&self.entries)
    }

    /// The score of `position`, if the book has it or its mirror image.
    pub fn score(&self, position: Position) -> Option<Score> {
        if position.disc_count() as i32 > self.depth {
            return None;
        }
        self.score_by_key(key(position))
    }

    /// How many positions the book holds, counting mirror images once.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether the book holds no position.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn depth(&self) -> i32 {
        self.depth
    }

    /// As `score`, given the search's key for a position of at most `depth` discs.
    #[inline(never)]
    pub(super) fn score_by_key(&self, key: u64) -> Option<Score> {
        let index = self.entries.binary_search_by_key(&code::of(key), |entry| entry.code).ok()?;
        Some(self.entries[index].score)
    }

    fn from_sorted(entries: Vec<Entry>) -> Self {
        let depth = entries.last().map_or(0, |entry| code::disc_count(entry.code));
        Self { entries: entries.into(), depth }
    }
}

impl FromIterator<(Position, Score)> for Book {
    fn from_iter<I: IntoIterator<Item = (Position, Score)>>(scores: I) -> Self {
        let mut entries: Vec<_> = scores
            .into_iter()
            .filter(|(position, _)| position.disc_count() <= code::MAX_DISCS)
            .map(|(position, score)| Entry { code: code::of(key(position)), score })
            .collect();
        entries.sort_by_key(|entry| entry.code);
        entries.dedup_by_key(|entry| entry.code);
        Self::from_sorted(entries)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).field("depth", &self.depth).finish()
    }
}

/// A byte for each column: a marker bit on top of the discs, of which the mover's are ones.
fn key(position: Position) -> u64 {
    position.mover_bits() + (position.mover_bits() | position.waiter_bits()) + BOTTOM
}

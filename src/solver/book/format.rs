//! The book as a file.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 7 | `4inarow` |
//! | 1 | The version, 1 |
//! | any | For each entry, its code less the previous one (LEB128) and its score (a signed byte) |
//! | 8 | The 64-bit FNV-1a hash of all that goes before, little-endian |
//!
//! Entries are in ascending order of [`code`], and the first is its code less 0. The empty board has
//! the code 127 and scores 1, so it is `7f 01`. One disc in the centre has the code 494 and scores
//! -1, so it is `ef 02 ff` if it comes next.

use super::{Entry, code};
use crate::solver::Score;

const MAGIC: &[u8] = b"4inarow";
const VERSION: u8 = 1;
/// In LEB128, the bit that says that another seven follow.
const MORE: u8 = 0x80;

/// Why some bytes cannot be used as a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not begin as a book does.
    #[error("this is not an opening book")]
    NotABook,
    /// The book is in another version of the format.
    #[error("the opening book is in format {0}, which this version cannot read")]
    UnknownVersion(u8),
    /// The book has been cut short or altered.
    #[error("the opening book is damaged")]
    Damaged,
}

pub(super) fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[VERSION]].concat();
    let mut previous = 0;
    for &Entry { code, score } in entries {
        let mut gap = code - previous;
        while gap >= u64::from(MORE) {
            bytes.push(gap as u8 | MORE);
            gap >>= 7;
        }
        bytes.extend([gap as u8, score.value().cast_unsigned()]);
        previous = code;
    }
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// The entries' bytes, once the heading and the checksum are found right.
pub(super) fn body(bytes: &[u8]) -> Result<&[u8], BookError> {
    let rest = match bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)? {
        [VERSION, rest @ ..] => rest,
        [other, ..] => return Err(BookError::UnknownVersion(*other)),
        [] => return Err(BookError::Damaged),
    };
    let (body, stored) = rest.split_last_chunk().ok_or(BookError::Damaged)?;
    if u64::from_le_bytes(*stored) != checksum(&bytes[..bytes.len() - stored.len()]) {
        return Err(BookError::Damaged);
    }
    Ok(body)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Vec<Entry>, BookError> {
    let mut body = body(bytes)?;
    let mut entries = Vec::with_capacity(body.len() / 2);
    let mut previous = 0;
    while !body.is_empty() {
        let entry = take_entry(&mut body, previous).ok_or(BookError::Damaged)?;
        previous = entry.code;
        entries.push(entry);
    }
    Ok(entries)
}

fn take_entry(body: &mut &[u8], previous: u64) -> Option<Entry> {
    let mut gap = 0;
    for shift in (0..56).step_by(7) {
        let byte = *body.split_off_first()?;
        gap |= u64::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            let code = previous + gap;
            let score = Score::new(body.split_off_first()?.cast_signed())?;
            let is_valid = gap > 0 && code::disc_count(code) <= code::MAX_DISCS as i32;
            return is_valid.then_some(Entry { code, score });
        }
    }
    None
}

/// Each step is reversible, so a change to any one byte always changes the result.
fn checksum(bytes: &[u8]) -> u64 {
    const_fnv1a_hash::fnv1a_hash_64(bytes, None)
}

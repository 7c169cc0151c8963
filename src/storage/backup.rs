//! Everything in one piece, as JSON. Phones once shared it as text, which is read too.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::fields::Fields;
use super::keys;
use super::record::{self, Unreadable};
use super::{Pace, mend, v1, v2, v3};
use crate::state::{Occasion, Part, State};

/// About a million games.
pub const MAX_BYTES: u64 = 200_000_000;
/// No real backup packs nearly so well, and the limit keeps a short text from filling the memory.
const MOST_INFLATION: usize = 50;
const FORMAT: &str = "four-in-a-row-backup";
const TEXT_START: &str = "FourinaRowbackup";
const TEXT_END: &str = "Endofbackup";
const NEVER: Occasion = Occasion { seed: 0, time: 0, day: 0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    /// Cut short, altered on its way, or neither of the two forms.
    Malformed,
    NotABackup,
    Newer,
    Damaged(Part),
}

/// `None` if it would be too large to be read again. `breathe` gives the screen a turn.
pub async fn write(state: State, breathe: impl AsyncFn()) -> Option<String> {
    let (state, mut records, mut pace) = (state.for_backup(), Fields::default(), Pace::default());
    for part in state.parts() {
        let record = record::write(part, &state);
        if pace.is_due_after(record.rest().map(|(_, json)| json.len()).sum()) {
            breathe().await;
        }
        records = records.with(&keys::of(part), record);
    }
    let backup = Fields::default().with("format", FORMAT).with("version", v3::VERSION);
    let text = backup.with("records", records).text();
    // Handing it to the page takes as long again.
    breathe().await;
    (text.len() as u64 <= MAX_BYTES).then_some(text)
}

/// Unlike the app's own store, a backup is taken whole or not at all.
pub async fn read(text: &str, breathe: impl AsyncFn()) -> Result<State, Refusal> {
    if text.len() as u64 > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let mut backup = Fields::parse(text).or_else(|| unpack(text)).ok_or(Refusal::Malformed)?;
    if backup.take::<String>("format").as_deref() != Some(FORMAT) {
        return Err(Refusal::NotABackup);
    }
    let mut faults = Vec::new();
    let records = match backup.take("version") {
        Some(v1::VERSION) => {
            let old = v1::records_of_backup(backup).map_err(Refusal::Damaged)?;
            v1::upgrade(&old, &mut faults)
        }
        Some(v2::VERSION | v3::VERSION) => {
            breathe().await;
            backup.take_with("records", Fields::parse).ok_or(Refusal::NotABackup)?.into_contents()
        }
        Some(v3::VERSION..) => return Err(Refusal::Newer),
        _ => return Err(Refusal::NotABackup),
    };
    let (mut state, mut pace) = (State::new(NEVER), Pace::default());
    for (key, bytes) in &records {
        if pace.is_due_after(bytes.len()) {
            breathe().await;
        }
        faults.extend(mend::read(key, bytes, &mut state, NEVER));
    }
    match faults.first() {
        Some((_, Unreadable::Newer)) => Err(Refusal::Newer),
        Some(&(part, Unreadable::Damaged)) => Err(Refusal::Damaged(part)),
        None => Ok(state),
    }
}

/// zlib and Base64 between two lines of words. A chat may have changed or added anything else.
fn unpack(text: &str) -> Option<Fields> {
    let kept: String =
        text.chars().filter(|&c| c.is_ascii_alphanumeric() || "+/".contains(c)).collect();
    let packed = BASE64.decode(kept.split_once(TEXT_END)?.0.rsplit_once(TEXT_START)?.1).ok()?;
    let limit = packed.len().saturating_mul(MOST_INFLATION).min(MAX_BYTES as usize);
    Fields::from_bytes(&decompress_to_vec_zlib_with_limit(&packed, limit).ok()?)
}

//! The file that the player picks in an `<input type="file">`, which `assets/page/files.js` reads.
//! Dioxus's own handling of one yields no file on a phone.

use std::cell::RefCell;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::StreamExt;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unread {
    /// It has more bytes than the input's `data-most-bytes`.
    TooLarge,
    Failed,
}

/// A file crosses from the page in pieces, so that no one message is large.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Piece {
    Text(String),
    End,
    TooLarge,
    Failed,
}

thread_local! {
    static READER: RefCell<Option<UnboundedSender<Piece>>> = const { RefCell::new(None) };
}

pub(super) fn deliver(piece: Piece) {
    READER.with_borrow(|reader| reader.as_ref()?.unbounded_send(piece).ok());
}

/// Hands `take` the text of each file that is picked. Only one task may wait for them.
pub async fn watch(mut take: impl FnMut(Result<String, Unread>)) {
    let ((reader, mut pieces), mut text) = (mpsc::unbounded(), String::new());
    READER.set(Some(reader));
    while let Some(piece) = pieces.next().await {
        match piece {
            Piece::Text(more) => text += &more,
            Piece::End => take(Ok(std::mem::take(&mut text))),
            Piece::TooLarge => take(Err(Unread::TooLarge)),
            Piece::Failed => take(Err(Unread::Failed)),
        }
    }
}

//! Messages to and from the scripts in `assets/page`, which every renderer loads.
//!
//! They travel as DOM events that carry data, so no text is ever spliced into a script.

use std::cell::RefCell;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use serde::Deserialize;
use serde_json::Value;

pub use super::command::Command;
use super::{Shared, arrival, picker, target};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    PrefersContrast(bool),
    Installable(Installable),
    Offline(Offline),
    Expiry(Expiry),
    /// The connection has returned.
    Online,
    /// Another tab or window may have stored something.
    StoreTouched,
    /// How far local time is ahead of UTC.
    UtcOffsetMinutes(i32),
    Shared(Shared),
    ShortcutsWanted,
    SheetOpen(bool),
    /// The app has gone out of sight.
    Hidden,
    /// What the open sheet's box now holds, in place of an event that could not carry so much.
    Typed(String),
}

/// What the page hands to one taker, and not to every listener.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Incoming {
    Arrived(String),
    File(picker::Piece),
}

/// Whether the web app would work without a connection.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offline {
    Ready,
    NotYet,
    Unavailable,
}

/// This browser may delete what is stored. Whether the player knows.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Expiry {
    Untold,
    Told,
}

/// How the web app can be added to the home screen from here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Installable {
    #[default]
    No,
    ByPrompt,
    FromShareMenu,
}

pub fn send(command: &Command) {
    command.raise(target::dispatch);
}

thread_local! {
    static LISTENERS: RefCell<Vec<UnboundedSender<Report>>> = RefCell::default();
}

/// The `page:report` events from now on. The first caller must last as long as the page.
pub fn reports() -> UnboundedReceiver<Report> {
    let (sender, receiver) = mpsc::unbounded();
    let is_first = LISTENERS.with_borrow_mut(|listeners| {
        // Those of a window that was replaced are all closed.
        listeners.retain(|listener| !listener.is_closed());
        listeners.push(sender);
        listeners.len() == 1
    });
    if is_first {
        target::listen(pass_on);
        send(&Command::Hello(()));
    }
    receiver
}

fn pass_on(json: &str) {
    let Ok(json) = serde_json::from_str::<Value>(json) else { return };
    match Incoming::deserialize(&json) {
        Ok(Incoming::Arrived(text)) => return arrival::deliver(text),
        Ok(Incoming::File(piece)) => return picker::deliver(piece),
        Err(_) => {}
    }
    let Ok(report) = serde_json::from_value::<Report>(json) else { return };
    LISTENERS.with_borrow_mut(|listeners| {
        listeners.retain(|listener| listener.unbounded_send(report.clone()).is_ok());
    });
}

//! Messages to and from the scripts in `assets/page`, which every renderer loads.
//!
//! They travel as DOM events that carry data, so no text is ever spliced into a script.

use std::cell::RefCell;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Cue, target};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// The app is listening, so the scripts can report how things stand.
    Hello(()),
    Sound(Cue),
    #[cfg(target_family = "wasm")]
    Vibrate(Cue),
    #[cfg(not(any(target_os = "android", target_os = "ios")))]
    KeepAwake(bool),
    Title(String),
    Language {
        code: &'static str,
        rtl: bool,
    },
    Install(()),
    /// Opens the browser's share sheet, or else copies the text.
    Share(String),
    #[cfg(target_family = "wasm")]
    Download {
        name: String,
        text: String,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    PrefersContrast(bool),
    Installable(Installable),
    /// Another tab or window may have stored something.
    StoreTouched,
    /// How far local time is ahead of UTC.
    UtcOffsetMinutes(i32),
    /// Whether shared text reached the clipboard.
    Copied(bool),
    ShortcutsWanted,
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

/// Raises `app:NAME` on the document, with the command's data as its detail.
pub fn send(command: &Command) {
    if let Ok(Value::Object(tagged)) = serde_json::to_value(command) {
        for (name, detail) in tagged {
            target::dispatch(&format!("app:{name}"), &detail);
        }
    }
}

thread_local! {
    /// `None` until somebody listens.
    static LISTENERS: RefCell<Option<Vec<UnboundedSender<Report>>>> = RefCell::default();
}

/// The `page:report` events from now on. The first caller must last as long as the app.
pub fn reports() -> UnboundedReceiver<Report> {
    let (sender, receiver) = mpsc::unbounded();
    let is_first = LISTENERS.with_borrow(Option::is_none);
    LISTENERS.with_borrow_mut(|listeners| listeners.get_or_insert_default().push(sender));
    if is_first {
        target::listen(pass_on);
        send(&Command::Hello(()));
    }
    receiver
}

fn pass_on(json: &str) {
    let Ok(report) = serde_json::from_str(json).and_then(serde_json::from_value::<Report>) else {
        return;
    };
    LISTENERS.with_borrow_mut(|listeners| {
        let listeners = listeners.get_or_insert_default();
        listeners.retain(|listener| listener.unbounded_send(report.clone()).is_ok());
    });
}

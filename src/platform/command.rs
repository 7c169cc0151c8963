//! What the app asks of the scripts in `assets/page`.

use serde::Serialize;
use serde_json::Value;

use super::Cue;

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
    /// The app has all its code, so the connection is free for keeping the rest offline.
    KeepRelease(()),
    /// Ends every download of code that is under way.
    StopCode(()),
    /// Asks whether the web app would work without a connection.
    CheckOffline(()),
    /// Asks whether the browser may delete what is stored.
    CheckExpiry(()),
    ToldOfExpiry(()),
    /// Opens the browser's share sheet, or else copies the text.
    Share(String),
    /// The same for a picture of the board after these moves.
    SharePicture(String),
    Copy(String),
}

impl Command {
    /// Has `dispatch` raise `app:NAME` on the document, with the command's data as its detail.
    pub(super) fn raise(&self, dispatch: fn(&str, &Value)) {
        if let Ok(Value::Object(tagged)) = serde_json::to_value(self) {
            for (name, detail) in tagged {
                dispatch(&format!("app:{name}"), &detail);
            }
        }
    }
}

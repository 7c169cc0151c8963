//! DOM events across the web view's boundary, through one long-lived script.

use dioxus::document::{self, Eval};
use dioxus::prelude::*;
use serde_json::Value;

const RELAY: &str = r#"
    document.addEventListener("page:report", (event) => dioxus.send(event.detail));
    for (;;) {
        const [name, detail] = await dioxus.recv();
        document.dispatchEvent(new CustomEvent(name, { detail }));
    }
"#;

fn relay() -> Eval {
    try_consume_context()
        .unwrap_or_else(|| dioxus::core::provide_root_context(document::eval(RELAY)))
}

pub fn dispatch(name: &str, detail: &Value) {
    relay().send((name, detail)).ok();
}

pub fn listen(on_report: impl Fn(&str) + 'static) {
    let mut relay = relay();
    spawn(async move {
        while let Ok(report) = relay.recv::<Value>().await {
            on_report(&report.to_string());
            // `socket.js` needs a batch of edits to hang up on. An empty one will do.
            if report == "hidden" {
                dioxus::core::needs_update();
            }
        }
    });
}

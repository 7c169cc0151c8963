//! The browser. One wasm bundle serves the page and its worker.

mod background;
mod local_storage;
mod worker;

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use dioxus::web::{Config, HashHistory};
use gloo_events::EventListener;
use js_sys::{Date, JSON, Math, Reflect};
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit};

pub(super) use self::background::Background;
use super::Cue;
use super::page::{self, Command};
use crate::storage::Store;

pub fn launch(app: fn() -> Element) {
    if web_sys::window().is_none() {
        return worker::serve();
    }
    let config = Config::new().history(Rc::new(HashHistory::new(false)));
    dioxus::web::launch::launch_cfg(app, config);
}

pub fn store() -> Box<dyn Store> {
    Box::new(local_storage::LocalStorage)
}

pub async fn sleep(duration: Duration) {
    gloo_timers::future::sleep(duration).await;
}

pub fn unix_millis() -> u64 {
    Date::now() as u64
}

pub fn random() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}

/// Desktop browsers have the function too, but nothing to shake.
pub fn can_vibrate() -> bool {
    web_sys::window().map(|window| window.navigator()).is_some_and(|navigator| {
        navigator.max_touch_points() > 0 && Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
    })
}

pub fn vibrate(cue: Cue) {
    page::send(&Command::Vibrate(cue));
}

pub fn keep_awake(awake: bool) {
    page::send(&Command::KeepAwake(awake));
}

pub fn dispatch(name: &str, detail: &Value) {
    let init = CustomEventInit::new();
    init.set_detail(&JSON::parse(&detail.to_string()).unwrap_or_default());
    if let (Some(document), Ok(event)) =
        (document(), CustomEvent::new_with_event_init_dict(name, &init))
    {
        document.dispatch_event(&event).ok();
    }
}

pub fn listen(on_report: impl Fn(&str) + 'static) {
    let Some(document) = document() else { return };
    let listener = EventListener::new(&document, "page:report", move |event| {
        let detail = event.unchecked_ref::<CustomEvent>().detail();
        on_report(&JSON::stringify(&detail).map(String::from).unwrap_or_default());
    });
    listener.forget();
}

fn document() -> Option<web_sys::Document> {
    web_sys::window()?.document()
}

//! The browser. One wasm bundle serves the page and its worker.

mod background;
mod local_storage;
mod worker;

use std::borrow::Cow;
use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use dioxus::web::{Config, HashHistory};
use gloo_events::EventListener;
use js_sys::{Date, JSON, Math, Reflect, Uint8Array};
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CustomEvent, CustomEventInit, Response};

pub(super) use self::background::Background;
use super::page::{self, Command};
use super::{Asset, Cue, Saved};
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

pub const HAS_FILES: bool = true;

pub fn save_file(name: &str, text: String) -> Option<Saved> {
    page::send(&Command::Download { name: name.into(), text });
    Some(Saved::Downloaded)
}

pub fn share(text: &str) {
    page::send(&Command::Share(text.into()));
}

pub fn site_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

pub fn system_languages() -> Vec<String> {
    let tags = web_sys::window().map(|window| window.navigator().languages());
    tags.iter().flat_map(|tags| tags.iter()).filter_map(|tag| tag.as_string()).collect()
}

pub async fn asset(asset: Asset) -> Option<Cow<'static, [u8]>> {
    let path = match asset {
        Asset::Book => "book.bin".into(),
        Asset::Puzzles => "puzzles.tsv".into(),
        Asset::Catalogue(language) => format!("locales/{}.ftl", language.code),
    };
    // A development server names no release, and has the assets at its root.
    let release = document()?.query_selector("meta[name=release]").ok()?;
    let folder = release.and_then(|meta| meta.get_attribute("content")).unwrap_or(".".into());
    let request = web_sys::window()?.fetch_with_str(&format!("{folder}/{path}"));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let body =
        JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    Some(Uint8Array::new(&body).to_vec().into())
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

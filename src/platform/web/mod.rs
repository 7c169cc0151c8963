//! The browser.

mod assets;
mod background;
mod store;

use std::time::Duration;

use dioxus::prelude::*;
use futures_channel::oneshot;
use gloo_events::EventListener;
use js_sys::{Date, JSON, Math, Reflect};
use serde_json::Value;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit};

pub use self::assets::first_words;
pub(super) use self::assets::{asset, asset_address};
pub(super) use self::background::Background;
pub use self::store::DeviceStore;
use super::command::Command;
use super::{Cue, Saved, Shared};
use crate::state::Theme;

pub fn launch(app: fn() -> Element) {
    if document().is_some() {
        dioxus::web::launch::launch_virtual_dom(VirtualDom::new(app), dioxus::web::Config::new());
    } else {
        #[cfg(not(feature = "split"))]
        crate::worker::serve();
    }
}

/// The route in the URL's fragment. `on_change` hears of Back, Forward and edits to the address.
pub fn watch_route(mut on_change: impl FnMut(&str) + 'static) {
    let Some(window) = web_sys::window() else { return };
    let location = window.location();
    let mut report = move || {
        let fragment = location.hash().unwrap_or_default();
        let decoded = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
        on_change(decoded.trim_start_matches('#'));
    };
    report();
    EventListener::new(&window, "popstate", move |_| report()).forget();
}

pub fn push_route(route: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        history.push_state_with_url(&JsValue::NULL, "", Some(&format!("#{route}"))).ok();
    }
}

/// Changes the address without adding to the browser's history.
pub fn replace_route(route: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        // The entry's state is `back.js`'s, which also has to know its address.
        let state = history.state().unwrap_or_default();
        history.replace_state_with_url(&state, "", Some(&format!("#{route}"))).ok();
        dispatch("app:address", &Value::Null);
    }
}

pub fn store() -> DeviceStore {
    DeviceStore
}

pub async fn sleep(duration: Duration) {
    gloo_timers::future::sleep(duration).await;
}

pub fn unix_millis() -> u64 {
    Date::now() as u64
}

/// A clock that cannot be set.
pub fn uptime() -> Duration {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }
    Duration::from_millis(now() as u64)
}

pub fn random() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}

/// Desktop browsers have the function too, but nothing to shake, and Firefox's does nothing.
pub fn can_vibrate() -> bool {
    web_sys::window().map(|window| window.navigator()).is_some_and(|navigator| {
        navigator.max_touch_points() > 0
            && Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
            && navigator.user_agent().is_ok_and(|agent| !agent.contains("Firefox/"))
    })
}

pub fn vibrate(cue: Cue) {
    Command::Vibrate(cue).raise(dispatch);
}

pub fn keep_awake(awake: bool) {
    Command::KeepAwake(awake).raise(dispatch);
}

/// `appearance.js` tints the browser's bars.
pub fn show_theme(_: Theme) {}

pub const IS_IN_PHONE_BACKUP: bool = false;

pub fn save_file(name: &str, json: String) -> Saved {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        /// From `assets/web/download.js`.
        #[wasm_bindgen(js_name = downloadJson)]
        fn download_json(name: &str, json: &str);
    }
    download_json(name, &json);
    Saved::Downloaded
}

/// The page has the browser's.
pub fn open_share_sheet(_: &str) -> Option<oneshot::Receiver<Shared>> {
    None
}

pub fn site_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// How a link begins that opens the phone apps, if this is a browser's tab on a phone or tablet.
pub fn app_address() -> Option<&'static str> {
    const APP_ADDRESS: &str = "fourinarow://open";
    const TAB_ON_A_PHONE: &str = "(pointer: coarse) and (display-mode: browser)";
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = matchMedia)]
        fn match_media(query: &str) -> JsValue;
    }
    let is_tab = Reflect::get(&match_media(TAB_ON_A_PHONE), &"matches".into()).ok()?.is_truthy();
    is_tab.then_some(APP_ADDRESS)
}

pub fn language_tags() -> Vec<String> {
    let tags = web_sys::window().map(|window| window.navigator().languages());
    tags.iter().flat_map(|tags| tags.iter()).filter_map(|tag| tag.as_string()).collect()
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

//! The release's own files.

use std::borrow::Cow;

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache, RequestInit, Response};

use crate::platform::Asset;

/// A download that is given up would otherwise go on, and hold up the next try.
struct AbortWhenDropped(AbortController);

impl Drop for AbortWhenDropped {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub async fn asset(asset: Asset, is_retry: bool) -> Option<Cow<'static, [u8]>> {
    let path = match asset {
        Asset::Book => "book.bin".into(),
        Asset::Openings => "openings.tsv".into(),
        Asset::Puzzles => "puzzles.tsv".into(),
        Asset::Catalogue(language) => format!("locales/{}.ftl", language.code),
    };
    Some(Uint8Array::new(&fetch(&path, is_retry).await?).to_vec().into())
}

/// An `ArrayBuffer`. A retry passes over the browser's cache, which may have kept a wrong answer.
async fn fetch(path: &str, is_retry: bool) -> Option<JsValue> {
    let (abort, options) = (AbortWhenDropped(AbortController::new().ok()?), RequestInit::new());
    options.set_signal(Some(&abort.0.signal()));
    if is_retry {
        options.set_cache(RequestCache::Reload);
    }
    let request = web_sys::window()?.fetch_with_str_and_init(&asset_address(path), &options);
    let response = Response::from(JsFuture::from(request).await.ok()?);
    JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()
}

pub fn asset_address(path: &str) -> String {
    format!("{}/{path}", release_folder().unwrap_or(".".into()))
}

/// A development server names no release, and has the assets at its root.
pub fn release_folder() -> Option<String> {
    meta("release")
}

/// The English that Play needs, which `tools/site` puts in the page.
pub fn first_words() -> String {
    meta("first-words").unwrap_or_default()
}

fn meta(name: &str) -> Option<String> {
    let document = web_sys::window()?.document()?;
    document.query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

//! The browser's storage, through `store.js`.

use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::storage::{Contents, RECEIPTS, Shelf, Store, StoreError, Write};

/// Other sites may share the origin, as they do on GitHub Pages.
const VERSION_1: &str = "four-in-a-row/";
const JOURNAL: &str = "four-in-a-row-journal/";

#[wasm_bindgen(module = "/src/platform/web/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = readRecords)]
    fn read_records(keys: Option<Vec<String>>) -> Promise;
    #[wasm_bindgen(js_name = writeRecords)]
    fn write_records(guard: &str, token: JsValue, writes: Array) -> Promise;
    #[wasm_bindgen(js_name = readLocal)]
    fn read_local(prefix: &str, keys: Option<Vec<String>>) -> Promise;
    #[wasm_bindgen(js_name = writeLocal, catch)]
    fn write_local(key: &str, value: Option<&str>) -> Result<(), JsValue>;
}

#[derive(Default)]
pub struct DeviceStore;

impl Store for DeviceStore {
    async fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> Result<Contents, StoreError> {
        let entries = outcome(match shelf {
            Shelf::Records => read_records(keys),
            Shelf::Journal => read_local(JOURNAL, keys),
            Shelf::Version1 => read_local(VERSION_1, keys),
        });
        let mut contents = Contents::new();
        for entry in entries.await?.unchecked_into::<Array>() {
            let text =
                |index| entry.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
            contents.insert(text(0), text(1).into());
        }
        Ok(contents)
    }

    async fn write(&self, token: Option<Vec<u8>>, writes: Vec<Write>) -> Result<(), StoreError> {
        let text = |bytes: Option<Vec<u8>>| {
            JsValue::from(bytes.map(|it| String::from_utf8_lossy(&it).into_owned()))
        };
        let writes = writes.into_iter().map(|(key, bytes)| Array::of2(&key.into(), &text(bytes)));
        let is_done = outcome(write_records(RECEIPTS, text(token), writes.collect())).await?;
        is_done.is_truthy().then_some(()).ok_or(StoreError::Outdated)
    }

    fn jot(&self, key: &str, value: Option<&[u8]>) {
        write_local(&format!("{JOURNAL}{key}"), value.map(String::from_utf8_lossy).as_deref()).ok();
    }

    async fn erase_version_1(&self) -> Result<(), StoreError> {
        let contents = self.read(Shelf::Version1, None).await?;
        contents
            .keys()
            .try_for_each(|key| write_local(&format!("{VERSION_1}{key}"), None).map_err(classify))
    }
}

async fn outcome(promise: Promise) -> Result<JsValue, StoreError> {
    JsFuture::from(promise).await.map_err(classify)
}

fn classify(error: JsValue) -> StoreError {
    match Reflect::get(&error, &"name".into()) {
        Ok(name) if name == "QuotaExceededError" => StoreError::Full,
        _ => StoreError::Unavailable,
    }
}

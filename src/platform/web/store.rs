//! The browser's storage, through `store.js`.

use js_sys::{Array, Function, JSON, Promise, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::storage::{Contents, Shelf, Store, StoreError, Swap};

/// Other sites may share the origin, as they do on GitHub Pages.
const VERSION_1: &str = "four-in-a-row/";
const JOURNAL: &str = "four-in-a-row-journal/";

#[wasm_bindgen(module = "/src/platform/web/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeTurn)]
    fn take_turn() -> Promise;
    #[wasm_bindgen(js_name = readRecords)]
    fn read_records(keys: Option<Vec<String>>) -> Promise;
    #[wasm_bindgen(js_name = swapRecords)]
    fn swap_records(swaps: JsValue) -> Promise;
    #[wasm_bindgen(js_name = readLocal)]
    fn read_local(prefix: &str, keys: Option<Vec<String>>) -> Promise;
    #[wasm_bindgen(js_name = writeLocal, catch)]
    fn write_local(key: &str, value: Option<&str>) -> Result<(), JsValue>;
}

#[derive(Default)]
pub struct DeviceStore;

/// Ends the turn when it is dropped.
struct Turn(Function);

impl Drop for Turn {
    fn drop(&mut self) {
        self.0.call0(&JsValue::NULL).ok();
    }
}

impl Store for DeviceStore {
    async fn take_turn(&self) -> impl Sized {
        outcome(take_turn()).await.map(|end| Turn(end.unchecked_into()))
    }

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

    async fn swap(&self, swaps: Vec<Swap>) -> Result<(), StoreError> {
        let text = |bytes: Option<Vec<u8>>| {
            bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        let swaps = swaps
            .into_iter()
            .map(|swap| json!({ "key": swap.key, "old": text(swap.old), "new": text(swap.new) }));
        let swaps = JSON::parse(&Value::from_iter(swaps).to_string()).map_err(classify)?;
        outcome(swap_records(swaps)).await?.is_truthy().then_some(()).ok_or(StoreError::Outdated)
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

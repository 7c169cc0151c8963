use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use crate::storage::{Store, StoreError};

/// Other sites may share the origin, as they do on GitHub Pages.
const PREFIX: &str = "four-in-a-row/";

pub struct LocalStorage;

impl Store for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let text = storage()?.get_item(&format!("{PREFIX}{key}")).map_err(classify)?;
        Ok(text.map(String::into_bytes))
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        storage()?
            .set_item(&format!("{PREFIX}{key}"), &String::from_utf8_lossy(value))
            .map_err(classify)
    }

    fn clear(&mut self) -> Result<(), StoreError> {
        let storage = storage()?;
        let keys =
            (0..storage.length().map_err(classify)?).filter_map(|index| storage.key(index).ok()?);
        let own: Vec<_> = keys.filter(|key| key.starts_with(PREFIX)).collect();
        own.iter().try_for_each(|key| storage.remove_item(key).map_err(classify))
    }
}

fn storage() -> Result<Storage, StoreError> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(StoreError::Unavailable)
}

fn classify(error: JsValue) -> StoreError {
    match error.dyn_into::<DomException>() {
        Ok(exception) if exception.name() == "QuotaExceededError" => StoreError::Full,
        _ => StoreError::Unavailable,
    }
}

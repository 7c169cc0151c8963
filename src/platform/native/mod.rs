//! Desktop and phones: the same page in the system's web view.

mod background;
mod bridge;
mod files;
mod shell;

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop.rs")]
mod device;

use std::hash::{BuildHasher, RandomState};
use std::time::{SystemTime, UNIX_EPOCH};

#[cfg(feature = "desktop")]
use dioxus::desktop as renderer;
#[cfg(all(feature = "mobile", not(feature = "desktop")))]
use dioxus::mobile as renderer;
use dioxus::prelude::*;
pub use tokio::time::sleep;

pub(super) use self::background::Background;
pub(super) use self::bridge::{dispatch, listen};
pub use self::device::{can_vibrate, keep_awake, vibrate};
use crate::storage::Store;

#[cfg(not(any(feature = "desktop", feature = "mobile")))]
compile_error!("this target needs the `desktop` or `mobile` feature; `web` is for wasm32");

pub fn launch(app: fn() -> Element) {
    let config = renderer::Config::new().with_custom_index(shell::index_html());
    LaunchBuilder::new().with_cfg(device::configure(config)).launch(app);
}

pub fn store() -> Box<dyn Store> {
    Box::new(files::Files::new(device::data_folder()))
}

pub fn unix_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as u64)
}

pub fn random() -> u32 {
    RandomState::new().hash_one(unix_millis()) as u32
}

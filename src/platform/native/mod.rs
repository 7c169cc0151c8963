//! Desktop and phones: the same page in the system's web view.

mod assets;
mod background;
mod bridge;
mod files;
mod revival;
mod shell;
mod store;
#[cfg(test)]
mod tests;

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop.rs")]
mod device;

use std::hash::{BuildHasher, RandomState};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use dioxus_desktop as renderer;
pub use tokio::time::sleep;

pub use self::assets::asset;
pub(super) use self::background::Background;
pub(super) use self::bridge::{dispatch, listen};
pub use self::device::{can_vibrate, keep_awake, open_share_sheet, save_file, show_theme, vibrate};
pub use self::revival::launch;
pub use self::store::DeviceStore;

#[cfg(not(any(feature = "desktop", feature = "mobile")))]
compile_error!("this target needs the `desktop` or `mobile` feature; `web` is for wasm32");

/// Outlasts the window, so that one which replaces it opens on the same screen.
static ROUTE: Mutex<String> = Mutex::new(String::new());

/// A window has no address bar, so after the start only the app itself changes the route.
pub fn watch_route(mut on_change: impl FnMut(&str) + 'static) {
    let route = ROUTE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    on_change(&route);
}

pub fn push_route(route: &str) {
    replace_route(route);
}

pub fn replace_route(route: &str) {
    *ROUTE.lock().unwrap_or_else(PoisonError::into_inner) = route.into();
}

pub fn store() -> DeviceStore {
    DeviceStore::new(device::data_folder())
}

pub const IS_IN_PHONE_BACKUP: bool = cfg!(any(target_os = "android", target_os = "ios"));

pub fn site_address() -> Option<String> {
    option_env!("FOUR_IN_A_ROW_SITE").filter(|address| !address.is_empty()).map(String::from)
}

/// This is the app already.
pub fn app_address() -> Option<&'static str> {
    None
}

pub fn language_tags() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub fn unix_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as u64)
}

/// A clock that cannot be set.
pub fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn random() -> u32 {
    RandomState::new().hash_one(unix_millis()) as u32
}

/// The app has all its English from the start.
pub fn first_words() -> String {
    String::new()
}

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

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use dioxus_desktop as renderer;
pub use tokio::time::sleep;

pub use self::assets::asset;
pub(super) use self::background::Background;
pub(super) use self::bridge::{dispatch, listen};
pub use self::device::{can_vibrate, keep_awake, show_theme, vibrate};
pub use self::revival::launch;
pub use self::store::DeviceStore;
use super::Saved;
use super::command::Command;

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

/// Dioxus offers no file picker on phones.
pub const HAS_FILES: bool = !cfg!(any(target_os = "android", target_os = "ios"));

/// Into the Downloads folder, under a name that is not taken.
pub fn save_file(name: &str, text: String) -> Option<Saved> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir)?;
    let (stem, extension) = name.rsplit_once('.')?;
    let numbered = (2..100).map(|number| format!("{stem}-{number}.{extension}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let (mut file, path) = paths.find_map(|path| Some((File::create_new(&path).ok()?, path)))?;
    file.write_all(text.as_bytes()).ok()?;
    Some(Saved::At(path.display().to_string()))
}

pub fn share(text: &str) {
    if !device::share(text) {
        Command::Share(text.into()).raise(dispatch);
    }
}

pub fn site_address() -> Option<String> {
    option_env!("FOUR_IN_A_ROW_SITE").filter(|address| !address.is_empty()).map(String::from)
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

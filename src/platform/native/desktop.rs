//! Windows, macOS and Linux.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use futures_channel::oneshot;

use super::bridge::dispatch;
use super::renderer::tao::window::Window;
use super::renderer::{Config, DesktopService, LogicalSize, WindowBuilder, icon_from_memory};
use crate::platform::command::Command;
use crate::platform::{Cue, Saved, Shared, arrival};
use crate::state::Theme;

const ICON: &[u8] = include_bytes!("../../../assets/icons/icon-192.png");

pub fn configure(config: Config, replaced: Option<&Window>) -> Config {
    let mut window = WindowBuilder::new()
        .with_title("Four in a Row")
        .with_inner_size(LogicalSize::new(1100, 720))
        .with_min_inner_size(LogicalSize::new(320, 480));
    if let Some(old) = replaced {
        window = window.with_inner_size(old.inner_size()).with_maximized(old.is_maximized());
        window.window.position = old.outer_position().ok().map(Into::into);
    } else if let Some(text) = std::env::args_os().nth(1) {
        // `four-in-a-row TEXT` does what sharing that text with a phone's app does.
        arrival::deliver(text.to_string_lossy().into());
    }
    let mut config = config.with_window(window).with_menu(None);
    if let Ok(icon) = icon_from_memory(ICON) {
        config = config.with_icon(icon);
    }
    // WebView2 would write beside the program, which may be read-only.
    if cfg!(windows)
        && let Some(cache) = dirs::cache_dir()
    {
        config = config.with_data_directory(cache.join("four-in-a-row"));
    }
    config
}

/// Has `on_lost` called if the web view's process ends.
#[cfg(target_os = "linux")]
pub fn attend(window: &DesktopService, on_lost: fn()) {
    use webkit2gtk::WebViewExt;

    use super::renderer::wry::WebViewExtUnix;

    window.webview.webview().connect_web_process_terminated(move |_, _| on_lost());
}

#[cfg(not(target_os = "linux"))]
pub fn attend(_: &DesktopService, _: fn()) {}

/// A new window is enough here.
pub fn restart() -> bool {
    false
}

/// The title bar is the system's own.
pub fn show_theme(_: Theme) {}

pub fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("four-in-a-row"))
}

pub fn can_vibrate() -> bool {
    false
}

pub fn vibrate(_: Cue) {}

pub fn keep_awake(awake: bool) {
    Command::KeepAwake(awake).raise(dispatch);
}

/// A desktop has no share sheet.
pub fn open_share_sheet(_: &str) -> Option<oneshot::Receiver<Shared>> {
    None
}

pub fn save_file(name: &str, json: String) -> Saved {
    let path = write_to_downloads(name, &json);
    path.map_or(Saved::NotWritten, |path| Saved::At(path.display().to_string()))
}

/// Under a name that is not taken.
fn write_to_downloads(name: &str, text: &str) -> Option<PathBuf> {
    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir)?;
    let (stem, extension) = name.rsplit_once('.')?;
    let numbered = (2..100).map(|number| format!("{stem}-{number}.{extension}"));
    let mut paths = [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name));
    let (mut file, path) = paths.find_map(|path| Some((File::create_new(&path).ok()?, path)))?;
    file.write_all(text.as_bytes()).ok()?;
    Some(path)
}

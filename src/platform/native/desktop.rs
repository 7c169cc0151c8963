//! Windows, macOS and Linux.

use std::path::PathBuf;

use super::bridge::dispatch;
use super::renderer::{Config, LogicalSize, WindowBuilder, icon_from_memory};
use crate::platform::Cue;
use crate::platform::command::Command;

const ICON: &[u8] = include_bytes!("../../../assets/icons/icon-192.png");

pub fn configure(config: Config) -> Config {
    let window = WindowBuilder::new()
        .with_title("Four in a Row")
        .with_inner_size(LogicalSize::new(1100, 720))
        .with_min_inner_size(LogicalSize::new(320, 480));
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
pub fn share(_: &str) -> bool {
    false
}

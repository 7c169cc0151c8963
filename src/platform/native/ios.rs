//! iPhone and iPad. Dioxus runs the app on the main thread, which is where UIKit must be called.

#[path = "ios_scene.rs"]
mod scene;
#[path = "ios_share.rs"]
mod share;
#[path = "ios_view.rs"]
mod view;

use std::path::PathBuf;
use std::sync::OnceLock;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_ui_kit::{
    UIApplication, UIDevice, UIImpactFeedbackGenerator, UINotificationFeedbackGenerator,
    UINotificationFeedbackType, UIUserInterfaceIdiom, UIUserInterfaceStyle,
};

pub use self::share::{open_share_sheet, save_file};
use super::renderer::tao::platform::ios::WindowBuilderExtIOS;
use super::renderer::tao::window::Window;
use super::renderer::{Config, DesktopService, WindowBuilder};
use super::shell::script;
use crate::platform::Cue;
use crate::state::Theme;

const TEXT_SIZE: &str = include_str!("../../../ios/text-size.js");

pub fn configure(config: Config, replaced: Option<&Window>) -> Config {
    let config = config
        .with_window(WindowBuilder::new().with_root_view_class(view::class()))
        .with_custom_head(script(TEXT_SIZE));
    if replaced.is_some() {
        return config;
    }
    scene::register_delegate();
    config.with_on_window(|window, _| scene::adopt(&window))
}

/// Shows the window, and has `on_lost` called if the web view's process ends.
pub fn attend(window: &DesktopService, on_lost: fn()) {
    type Method = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject);
    static ON_LOST: OnceLock<fn()> = OnceLock::new();
    extern "C-unwind" fn did_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) {
        ON_LOST.get().inspect(|on_lost| on_lost());
    }

    scene::adopt(&window.window);
    ON_LOST.get_or_init(|| on_lost);
    // wry's own method calls a handler, which Dioxus offers no way to set.
    let Some(method) = AnyClass::get(c"WryNavigationDelegate")
        .and_then(|class| class.instance_method(sel!(webViewWebContentProcessDidTerminate:)))
    else {
        return;
    };
    // SAFETY: the method takes one object and returns nothing, as `did_terminate` does, and the
    // runtime casts an `Imp` back to that signature before it calls it.
    unsafe { method.set_implementation(std::mem::transmute::<Method, Imp>(did_terminate)) };
}

/// A new window is enough here, and an app cannot start itself.
pub fn restart() -> bool {
    false
}

/// The status bar, the keyboard and the share sheet take their look from the window.
pub fn show_theme(theme: Theme) {
    if let Some(window) = scene::window() {
        window.setOverrideUserInterfaceStyle(match theme {
            Theme::System => UIUserInterfaceStyle::Unspecified,
            Theme::Light => UIUserInterfaceStyle::Light,
            Theme::Dark => UIUserInterfaceStyle::Dark,
        });
    }
}

/// In the app's own container.
pub fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("four-in-a-row"))
}

pub fn can_vibrate() -> bool {
    MainThreadMarker::new().is_some_and(|main| {
        UIDevice::currentDevice(main).userInterfaceIdiom() == UIUserInterfaceIdiom::Phone
    })
}

pub fn vibrate(cue: Cue) {
    let Some(main) = MainThreadMarker::new() else { return };
    let notify = |kind| UINotificationFeedbackGenerator::new(main).notificationOccurred(kind);
    match cue {
        Cue::Drop | Cue::Draw => UIImpactFeedbackGenerator::new(main).impactOccurred(),
        Cue::Full | Cue::Hurry => notify(UINotificationFeedbackType::Warning),
        Cue::Loss => notify(UINotificationFeedbackType::Error),
        Cue::Win | Cue::Solved => notify(UINotificationFeedbackType::Success),
    }
}

pub fn keep_awake(awake: bool) {
    if let Some(main) = MainThreadMarker::new() {
        UIApplication::sharedApplication(main).setIdleTimerDisabled(awake);
    }
}

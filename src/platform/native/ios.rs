//! iPhone and iPad. Dioxus runs the app on the main thread, which is where UIKit must be called.

#[path = "ios_scene.rs"]
mod scene;

use std::path::PathBuf;

use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIDevice, UIImpactFeedbackGenerator,
    UINotificationFeedbackGenerator, UINotificationFeedbackType, UIPopoverArrowDirection,
    UIUserInterfaceIdiom,
};

use super::renderer::Config;
use crate::platform::Cue;

const TEXT_SIZE: &str = include_str!("../../../ios/text-size.js");

pub fn configure(config: Config) -> Config {
    scene::register_delegate();
    config
        .with_custom_head(format!(r#"<script type="module">{TEXT_SIZE}</script>"#))
        .with_on_window(|window, _| scene::adopt(&window))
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

/// Opens the share sheet, or returns false.
pub fn share(text: &str) -> bool {
    let Some(root) = scene::window().and_then(|window| window.rootViewController()) else {
        return false;
    };
    let (Some(view), None) = (root.view(), root.presentedViewController()) else { return false };
    let text = NSString::from_str(text);
    let items = NSArray::<AnyObject>::from_slice(&[&text]);
    let sheet = UIActivityViewController::alloc(root.mtm());
    // SAFETY: the items must be of a type that can be shared, and a string is one.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    // On an iPad it is a popover, and UIKit throws if that has no anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    root.presentViewController_animated_completion(&sheet, true, None);
    true
}

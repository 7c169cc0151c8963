//! The share sheet on iOS.

use std::cell::Cell;
use std::{env, fs};

use block2::RcBlock;
use futures_channel::oneshot;
use objc2::MainThreadOnly;
use objc2::runtime::{AnyObject, Bool};
use objc2_foundation::{NSArray, NSError, NSString, NSURL};
use objc2_ui_kit::{UIActivityType, UIActivityViewController, UIPopoverArrowDirection};

use super::scene;
use crate::platform::{Saved, Shared};

pub fn open_share_sheet(text: &str) -> Option<oneshot::Receiver<Shared>> {
    offer(&NSString::from_str(text))
}

/// The sheet has Save to Files. iOS empties the temporary folder when it needs the room.
pub fn save_file(name: &str, json: String) -> Saved {
    let path = env::temp_dir().join(name);
    let address = fs::write(&path, json).ok().and_then(|()| NSURL::from_file_path(path));
    address.and_then(|address| offer(&address)).map_or(Saved::NotOffered, |_| Saved::Offered)
}

/// `item` is a string or a file's address.
fn offer(item: &AnyObject) -> Option<oneshot::Receiver<Shared>> {
    let root = scene::window()?.rootViewController()?;
    let view = root.view().filter(|_| root.presentedViewController().is_none())?;
    let (sheet, items) =
        (UIActivityViewController::alloc(root.mtm()), NSArray::from_slice(&[item]));
    // SAFETY: the items must be of a type that can be shared, and both of those are.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    // On an iPad it is a popover, and UIKit throws if that has no anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    let outcome = outcome_of(&sheet);
    root.presentViewController_animated_completion(&sheet, true, None);
    Some(outcome)
}

fn outcome_of(sheet: &UIActivityViewController) -> oneshot::Receiver<Shared> {
    let (sender, outcome) = oneshot::channel();
    let sender = Cell::new(Some(sender));
    let on_end = RcBlock::new(
        move |chosen: *mut UIActivityType, is_done: Bool, _: *mut NSArray, _: *mut NSError| {
            let shared = match (is_done.as_bool(), chosen.is_null()) {
                (true, _) => Shared::Sent,
                (false, true) => Shared::Dismissed,
                // The player has backed out of one app, and may yet choose another.
                (false, false) => Shared::Unknown,
            };
            if let Some(sender) = sender.take() {
                sender.send(shared).ok();
            }
        },
    );
    // SAFETY: the block is alive during the call, and UIKit keeps a copy of it.
    unsafe { sheet.setCompletionWithItemsHandler(RcBlock::as_ptr(&on_end)) };
    outcome
}

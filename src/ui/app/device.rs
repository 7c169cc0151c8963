//! What the page says about the device that it is on.

use dioxus::prelude::*;
use futures_util::StreamExt;

use super::saver::Saver;
use super::search::Searcher;
use crate::platform::download;
use crate::platform::page::{self, Installable, Report};

#[derive(Clone, Copy, Default)]
pub struct Device {
    pub prefers_contrast: Signal<bool>,
    pub utc_offset_minutes: Signal<i32>,
    pub installable: Signal<Installable>,
}

impl Device {
    /// Also passes on what the store, the searches and the downloads have to hear.
    pub(super) fn listen(saver: Saver) -> Self {
        let (mut device, mut reports) = (Self::default(), page::reports());
        let searcher = provide_context(Searcher::start());
        spawn(async move {
            while let Some(report) = reports.next().await {
                match report {
                    Report::PrefersContrast(prefers) => device.prefers_contrast.set(prefers),
                    Report::UtcOffsetMinutes(minutes) => device.utc_offset_minutes.set(minutes),
                    Report::Installable(how) => device.installable.set(how),
                    Report::Online => download::retry(),
                    Report::StoreTouched => saver.follow(),
                    Report::Hidden => searcher.give_memory_back(),
                    _ => {}
                }
            }
        });
        device
    }
}

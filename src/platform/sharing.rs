//! Text on its way to another app.

use futures_util::future::Either;
use futures_util::{FutureExt, StreamExt};

use super::page::{self, Command, Report};
use super::{Shared, target};

/// Opens the share sheet, or else copies the text. That happens at once, since a browser allows it
/// only during a tap. The future only says how it ended.
pub fn share(text: &str) -> impl Future<Output = Shared> + use<> {
    if let Some(outcome) = target::open_share_sheet(text) {
        return Either::Left(outcome.map(|told| told.unwrap_or(Shared::Unknown)));
    }
    let mut reports = page::reports();
    page::send(&Command::Share(text.into()));
    Either::Right(async move {
        while let Some(report) = reports.next().await {
            if let Report::Shared(shared) = report {
                return shared;
            }
        }
        Shared::Unknown
    })
}

//! Downloads that are tried until they succeed.

use std::cell::RefCell;
use std::time::Duration;

use futures_channel::oneshot;
use futures_util::future::LocalBoxFuture;

use super::lack::{Download, Lack, Lacking};
use super::page::{self, Command};
use super::{Asset, race, sleep, target, within};

/// After this a download counts as late. It is left to run, since the link may only be slow.
const PATIENCE: Duration = Duration::from_secs(10);
/// After this much more it is taken for dead.
const LONGEST_STALL: Duration = Duration::from_secs(300);
/// The pause after a failure doubles from the first of these to the second.
const PAUSES: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(30));

thread_local! {
    static WAITING: RefCell<Vec<oneshot::Sender<()>>> = RefCell::default();
}

/// Starts every late or failed download again.
pub fn retry() {
    WAITING.take();
}

async fn retry_wanted() {
    let (sender, dropped) = oneshot::channel();
    WAITING.with_borrow_mut(|waiting| {
        waiting.retain(|sender| !sender.is_canceled());
        waiting.push(sender);
    });
    dropped.await.ok();
}

/// The bytes of `asset`, once a download passes `is_sound`: a sign-in page may answer for any file.
pub async fn asset(asset: Asset, is_sound: fn(&[u8]) -> bool) -> Vec<u8> {
    let part = match asset {
        Asset::Book => Download::Book,
        Asset::Openings => Download::Openings,
        Asset::Puzzles => Download::Puzzles,
        Asset::Catalogue(_) => Download::Language,
    };
    let attempt = |is_retry| -> LocalBoxFuture<_> {
        Box::pin(async move {
            target::asset(asset, is_retry).await.filter(|bytes| is_sound(bytes)).map(Vec::from)
        })
    };
    persist(part, &attempt).await
}

/// What `link` finds in a later part of the code, once a download of it can be linked.
pub(super) async fn code<T: 'static>(link: fn() -> LocalBoxFuture<'static, Option<T>>) -> T {
    let attempt = |_| -> LocalBoxFuture<_> {
        Box::pin(async move {
            let stop_if_given_up = StopCode;
            let linked = link().await;
            std::mem::forget(stop_if_given_up);
            linked
        })
    };
    persist(Download::Code, &attempt).await
}

/// A download that is given up would otherwise go on, and the next try would only join it.
struct StopCode;

impl Drop for StopCode {
    fn drop(&mut self) {
        page::send(&Command::StopCode(()));
    }
}

/// Repeats `attempt`, which is told whether it is a retry, until it succeeds.
pub(super) async fn persist<T>(
    part: Download,
    attempt: &dyn Fn(bool) -> LocalBoxFuture<'static, Option<T>>,
) -> T {
    let (mut pause, mut failed) = (PAUSES.0, None);
    loop {
        let is_retry = failed.is_some();
        let stall = async {
            let mut _late = None;
            if !is_retry {
                sleep(PATIENCE).await;
                _late = Some(Lacking::new(Lack::Late(part)));
            }
            within(LONGEST_STALL, retry_wanted()).await;
            Err(Duration::ZERO)
        };
        match race(async { attempt(is_retry).await.ok_or(pause) }, stall).await {
            Ok(arrived) => return arrived,
            Err(wait) => {
                failed.get_or_insert_with(|| Lacking::new(Lack::Failed(part)));
                within(wait, retry_wanted()).await;
                pause = PAUSES.1.min(2 * pause);
            }
        }
    }
}

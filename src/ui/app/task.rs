use std::future::Future;
use std::pin::Pin;

use dioxus::prelude::*;
use futures_util::StreamExt;

use crate::platform::page::{self, Report};

type BoxedFuture = Pin<Box<dyn Future<Output = ()>>>;

/// Runs `task`, and starts it over whenever a signal that it read changes.
pub fn use_task<F: Future<Output = ()> + 'static>(mut task: impl FnMut() -> F + 'static) {
    use_boxed_task(Box::new(move || Box::pin(task())));
}

/// Hears what the page's scripts report, for as long as the component is shown.
pub fn use_reports(mut hear: impl FnMut(Report) + Copy + 'static) {
    use_task(move || async move {
        let mut reports = page::reports();
        while let Some(report) = reports.next().await {
            hear(report);
        }
    });
}

/// Not generic, so that the download holds one copy of `use_resource`.
#[inline(never)]
fn use_boxed_task(task: Box<dyn FnMut() -> BoxedFuture>) {
    use_resource(task);
}

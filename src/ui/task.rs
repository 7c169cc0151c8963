use std::future::Future;
use std::pin::Pin;

use dioxus::prelude::*;

type Task = Pin<Box<dyn Future<Output = ()>>>;

/// Runs `task`, and starts it over whenever a signal that it read changes.
pub fn use_task<F: Future<Output = ()> + 'static>(mut task: impl FnMut() -> F + 'static) {
    use_boxed_task(Box::new(move || Box::pin(task())));
}

/// Not generic, so that the download holds one copy of `use_resource`.
#[inline(never)]
fn use_boxed_task(task: Box<dyn FnMut() -> Task>) {
    use_resource(task);
}

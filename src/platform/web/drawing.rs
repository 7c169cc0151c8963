//! Runs the app, and lets `assets/web/first-frame.js` keep it from drawing for a frame.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use dioxus::prelude::*;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Document};

#[derive(Default)]
struct Gate {
    is_shut: Cell<bool>,
    waiting: Cell<Option<Waker>>,
}

/// Event handlers are called from the DOM, so only tasks and drawing wait at the gate.
pub fn run(app: fn() -> Element, document: &Document) {
    let gate = Rc::new(Gate::default());
    let keeper = Rc::clone(&gate);
    let listener = EventListener::new(document, "page:hold-drawing", move |event| {
        keeper.is_shut.set(event.unchecked_ref::<CustomEvent>().detail().is_truthy());
        if let Some(waiting) = keeper.waiting.take() {
            waiting.wake();
        }
    });
    listener.forget();
    let mut running = Box::pin(dioxus::web::run(VirtualDom::new(app), dioxus::web::Config::new()));
    wasm_bindgen_futures::spawn_local(poll_fn(move |context| {
        if gate.is_shut.get() {
            gate.waiting.set(Some(context.waker().clone()));
            return Poll::Pending;
        }
        running.as_mut().poll(context).map(drop)
    }));
}

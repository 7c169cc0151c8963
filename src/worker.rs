//! The Web Worker's end. A busy worker hears nothing, so it searches in slices and listens between.

use std::cell::RefCell;
use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::future::{Either, select};
use futures_util::{FutureExt, StreamExt};
use gloo_events::EventListener;
use gloo_timers::future::sleep;
use js_sys::{Date, Reflect, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

use crate::coach::{Reply, Request, Thinker};

/// How long a search may run on after the page has lost interest.
const SLICE_MILLIS: f64 = 30.0;

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::default();
    static SCOPE: DedicatedWorkerGlobalScope = Reflect::get(&js_sys::global(), &"workerPort".into())
        .ok()
        .filter(JsValue::is_object)
        .unwrap_or_else(|| js_sys::global().into())
        .unchecked_into();
}

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    /// Replaces the job in hand, if there is one.
    Start(u32, Request),
    Stop,
}

#[derive(Serialize, Deserialize)]
pub enum FromWorker {
    /// Messages sent before this one would be lost.
    Listening,
    /// Answers a message of bytes, which is the opening book.
    Book {
        is_sound: bool,
    },
    Working,
    Done(u32, Reply),
    /// Nothing has been asked for a while. Said once, until something is.
    Idle,
}

pub fn encode(message: &impl Serialize) -> JsValue {
    serde_json::to_value(message).unwrap_or_default().to_string().into()
}

pub fn decode<T: DeserializeOwned>(event: &Event) -> Option<T> {
    let json = event.dyn_ref::<MessageEvent>()?.data().as_string()?;
    serde_json::from_str(&json).and_then(serde_json::from_value).ok()
}

/// Answers the page's requests for as long as the worker lives.
pub fn serve() {
    let (sender, inbox) = mpsc::unbounded();
    let listener = EventListener::new(&scope(), "message", move |event| {
        if let Some(message) = decode(event) {
            sender.unbounded_send(message).ok();
        } else if let Ok(bytes) =
            event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>()
        {
            let is_sound = THINKER.with_borrow_mut(|thinker| thinker.load_book(&bytes.to_vec()));
            post(&FromWorker::Book { is_sound });
        }
    });
    listener.forget();
    post(&FromWorker::Listening);
    wasm_bindgen_futures::spawn_local(work(inbox));
}

async fn work(mut inbox: UnboundedReceiver<ToWorker>) {
    while let Some(mut latest) = next_message(&mut inbox).await {
        while let ToWorker::Start(job, request) = &latest {
            if let Ok(reply) = THINKER.with_borrow_mut(|thinker| {
                let start = Date::now();
                thinker.answer(request, &mut || (Date::now() - start).abs() >= SLICE_MILLIS)
            }) {
                post(&FromWorker::Done(*job, reply));
                break;
            }
            post(&FromWorker::Working);
            sleep(Duration::ZERO).await;
            while let Some(Some(newer)) = inbox.next().now_or_never() {
                latest = newer;
            }
        }
    }
}

async fn next_message(inbox: &mut UnboundedReceiver<ToWorker>) -> Option<ToWorker> {
    match select(inbox.next(), sleep(Thinker::IDLE_AFTER)).await {
        Either::Left((message, _)) => message,
        Either::Right(((), message)) => {
            post(&FromWorker::Idle);
            message.await
        }
    }
}

fn post(message: &FromWorker) {
    scope().post_message(&encode(message)).ok();
}

/// On the page, `assets/web/page-worker.js` leaves a port to stand for the worker's scope.
fn scope() -> DedicatedWorkerGlobalScope {
    SCOPE.with(Clone::clone)
}

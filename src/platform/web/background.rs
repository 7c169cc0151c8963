//! The page's end of the Web Worker.

use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures_util::StreamExt;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker, WorkerOptions, WorkerType};

use super::assets::release_folder;
use crate::coach::{Reply, Request};
use crate::platform::lack::{Lack, Lacking};
use crate::platform::{Failed, split, within};
use crate::worker::{FromWorker, ToWorker, decode, encode};

/// A working worker speaks many times a second. One that the system has killed says nothing.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Every kind of request and reply is behind these two, and the first move needs none of them.
#[derive(Clone, Copy)]
struct Wire {
    encode: fn(&ToWorker) -> JsValue,
    decode: fn(&Event) -> Option<FromWorker>,
}

split::later! {
    static WIRE: Wire = Wire { encode, decode }, in play;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static OWN_SCRIPT: String;

    /// From `assets/web/page-worker.js`.
    #[wasm_bindgen(js_name = startWorkerOnPage, catch)]
    fn start_worker_on_page(script: &str) -> Result<Worker, JsValue>;
}

pub struct Background {
    worker: Worker,
    wire: Wire,
    /// `None` stands for an error.
    inbox: UnboundedReceiver<Option<FromWorker>>,
    last_job: u32,
    on_page: Option<Lacking>,
    _listeners: [EventListener; 2],
}

impl Background {
    /// Waits for as long as the download takes. Where no worker can run, its code runs on the page.
    pub async fn start(avoids_worker: bool, on_idle: UnboundedSender<()>) -> Option<Self> {
        let bundle = bundle();
        // A second try tells a hiccup from a browser that will not run it.
        for _ in 0..if avoids_worker && bundle.is_some() { 0 } else { 2 } {
            if let Some(started) = Self::off_thread(on_idle.clone()).await {
                return Some(started);
            }
        }
        let wire = WIRE.arrival().await;
        let mut started = Self::connect(start_worker_on_page(&bundle?), wire, on_idle).await?;
        started.on_page = Some(Lacking::new(Lack::Background));
        Some(started)
    }

    /// One try at a real worker.
    pub async fn off_thread(on_idle: UnboundedSender<()>) -> Option<Self> {
        let wire = WIRE.arrival().await;
        // Without a release's own bundle, as under `dx serve`, the page's serves.
        let script = bundle().unwrap_or_else(|| OWN_SCRIPT.with(Clone::clone));
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        Self::connect(Worker::new_with_options(&script, &options), wire, on_idle).await
    }

    /// A module that the page has imported is never unloaded.
    pub fn frees_memory_when_dropped(&self) -> bool {
        self.on_page.is_none()
    }

    async fn connect(
        worker: Result<Worker, JsValue>,
        wire: Wire,
        on_idle: UnboundedSender<()>,
    ) -> Option<Self> {
        let (worker, (sender, inbox)) = (worker.ok()?, mpsc::unbounded());
        let _listeners = ["message", "error"].map(|name| {
            let (sender, on_idle) = (sender.clone(), on_idle.clone());
            EventListener::new(&worker, name, move |event: &Event| match (wire.decode)(event) {
                Some(FromWorker::Idle) => drop(on_idle.unbounded_send(())),
                message => drop(sender.unbounded_send(message)),
            })
        });
        let mut background = Self { worker, wire, inbox, last_job: 0, on_page: None, _listeners };
        matches!(background.inbox.next().await??, FromWorker::Listening).then_some(background)
    }

    pub async fn load_book(&mut self, bytes: &[u8]) -> Result<bool, Failed> {
        self.worker.post_message(&Uint8Array::from(bytes)).map_err(|_| Failed)?;
        loop {
            if let FromWorker::Book { is_sound } = receive(&mut self.inbox).await? {
                return Ok(is_sound);
            }
        }
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Reply, Failed> {
        let Self { worker, wire, inbox, last_job, .. } = self;
        *last_job = last_job.wrapping_add(1);
        post(worker, *wire, &ToWorker::Start(*last_job, request.clone()));
        let _stop_when_dropped = StopJob(worker, *wire);
        loop {
            if let FromWorker::Done(job, reply) = receive(inbox).await?
                && job == *last_job
            {
                return Ok(reply);
            }
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct StopJob<'a>(&'a Worker, Wire);

impl Drop for StopJob<'_> {
    fn drop(&mut self) {
        post(self.0, self.1, &ToWorker::Stop);
    }
}

fn bundle() -> Option<String> {
    release_folder().map(|folder| format!("{folder}/worker/app.js"))
}

fn post(worker: &Worker, wire: Wire, message: &ToWorker) {
    worker.post_message(&(wire.encode)(message)).ok();
}

async fn receive(inbox: &mut UnboundedReceiver<Option<FromWorker>>) -> Result<FromWorker, Failed> {
    within(LONGEST_SILENCE, inbox.next()).await.flatten().flatten().ok_or(Failed)
}

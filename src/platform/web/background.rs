//! The page's end of the Web Worker.

use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker, WorkerOptions, WorkerType};

use crate::coach::{Reply, Request};
use crate::platform::{Failed, within};
use crate::worker::{FromWorker, ToWorker, decode, encode};

/// A working worker speaks many times a second. One that the system has killed says nothing.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// Its download may be slow. One that fails is reported at once.
const LONGEST_START: Duration = Duration::from_secs(20);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static OWN_SCRIPT: String;
}

pub struct Background(Option<Connection>);

struct Connection {
    worker: Worker,
    /// `None` stands for an error.
    inbox: UnboundedReceiver<Option<FromWorker>>,
    is_listening: bool,
    last_job: u32,
    _listeners: [EventListener; 2],
}

impl Default for Background {
    fn default() -> Self {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        // Without a release's faster bundle, as under `dx serve`, the page's own serves.
        let script = super::release_folder().map(|folder| format!("{folder}/worker/app.js"));
        let worker = Worker::new_with_options(
            &script.unwrap_or_else(|| OWN_SCRIPT.with(Clone::clone)),
            &options,
        );
        Self(worker.ok().map(Connection::new))
    }
}

impl Background {
    pub async fn load_book(&mut self, bytes: &[u8]) -> Result<bool, Failed> {
        let Connection { worker, inbox, .. } = self.connection().await?;
        worker.post_message(&Uint8Array::from(bytes)).map_err(|_| Failed)?;
        loop {
            if let FromWorker::Book { is_sound } = receive(inbox, LONGEST_SILENCE).await? {
                return Ok(is_sound);
            }
        }
    }

    async fn connection(&mut self) -> Result<&mut Connection, Failed> {
        let connection = self.0.as_mut().ok_or(Failed)?;
        while !connection.is_listening {
            connection.is_listening = matches!(
                receive(&mut connection.inbox, LONGEST_START).await?,
                FromWorker::Listening
            );
        }
        Ok(connection)
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Reply, Failed> {
        let Connection { worker, inbox, last_job, .. } = self.connection().await?;
        *last_job = last_job.wrapping_add(1);
        post(worker, &ToWorker::Start(*last_job, request.clone()));
        let _stop_when_dropped = StopJob(worker);
        loop {
            if let FromWorker::Done(job, reply) = receive(inbox, LONGEST_SILENCE).await?
                && job == *last_job
            {
                return Ok(reply);
            }
        }
    }
}

impl Connection {
    fn new(worker: Worker) -> Self {
        let (sender, inbox) = mpsc::unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event: &Event| {
                sender.unbounded_send(decode(event)).ok();
            })
        });
        Self { worker, inbox, is_listening: false, last_job: 0, _listeners }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct StopJob<'a>(&'a Worker);

impl Drop for StopJob<'_> {
    fn drop(&mut self) {
        post(self.0, &ToWorker::Stop);
    }
}

fn post(worker: &Worker, message: &ToWorker) {
    worker.post_message(&encode(message)).ok();
}

async fn receive(
    inbox: &mut UnboundedReceiver<Option<FromWorker>>,
    limit: Duration,
) -> Result<FromWorker, Failed> {
    within(limit, inbox.next()).await.flatten().flatten().ok_or(Failed)
}

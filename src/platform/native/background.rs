use std::sync::{Arc, Mutex};

use futures_channel::oneshot;

use crate::coach::{Reply, Request, Thinker};
use crate::platform::Failed;

/// Searches on tokio's blocking pool.
pub struct Background(Arc<Mutex<Thinker>>);

impl Background {
    pub async fn start(_avoids_worker: bool) -> Option<Self> {
        Some(Self(Arc::default()))
    }

    pub async fn load_book(&mut self, bytes: &[u8]) -> Result<bool, Failed> {
        let (thinker, bytes) = (Arc::clone(&self.0), bytes.to_vec());
        let task =
            tokio::task::spawn_blocking(move || Some(thinker.lock().ok()?.load_book(&bytes)));
        task.await.ok().flatten().ok_or(Failed)
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Reply, Failed> {
        let (thinker, request) = (Arc::clone(&self.0), request.clone());
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let reply = thinker.lock().ok()?.answer(&request, &mut || sender.is_canceled()).ok()?;
            sender.send(reply).ok()
        });
        receiver.await.map_err(|_| Failed)
    }
}

//! Searches on a thread of their own, which ends, and frees its tables, when this end is dropped.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use futures_channel::mpsc::UnboundedSender;
use futures_channel::oneshot;

use crate::coach::{Reply, Request, Thinker};
use crate::platform::Failed;

type ThinkerJob = Box<dyn FnOnce(&mut Thinker) + Send>;

pub struct Background(Sender<ThinkerJob>);

impl Background {
    pub async fn start(_avoids_worker: bool, on_idle: UnboundedSender<()>) -> Option<Self> {
        Self::off_thread(on_idle).await
    }

    pub async fn off_thread(on_idle: UnboundedSender<()>) -> Option<Self> {
        Self::spawn(Thinker::IDLE_AFTER, on_idle)
    }

    fn spawn(idle_after: Duration, on_idle: UnboundedSender<()>) -> Option<Self> {
        return_large_blocks_to_the_system();
        let (sender, jobs) = mpsc::channel();
        thread::Builder::new().spawn(move || work(&jobs, idle_after, &on_idle)).ok()?;
        Some(Self(sender))
    }

    pub fn frees_memory_when_dropped(&self) -> bool {
        true
    }

    pub async fn load_book(&mut self, bytes: &[u8]) -> Result<bool, Failed> {
        let bytes = bytes.to_vec();
        self.run(move |thinker, _| Some(thinker.load_book(&bytes))).await
    }

    pub async fn ask(&mut self, request: &Request) -> Result<Reply, Failed> {
        let request = request.clone();
        self.run(move |thinker, stop| thinker.answer(&request, stop).ok()).await
    }

    /// `job` is told to stop once its result is no longer awaited.
    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Thinker, &mut dyn FnMut() -> bool) -> Option<T> + Send + 'static,
    ) -> Result<T, Failed> {
        let (sender, receiver) = oneshot::channel();
        let job = move |thinker: &mut Thinker| {
            if let Some(result) = job(thinker, &mut || sender.is_canceled()) {
                sender.send(result).ok();
            }
        };
        self.0.send(Box::new(job)).map_err(|_| Failed)?;
        receiver.await.map_err(|_| Failed)
    }
}

fn work(jobs: &Receiver<ThinkerJob>, idle_after: Duration, on_idle: &UnboundedSender<()>) {
    let mut thinker = Thinker::default();
    while let Ok(first) = jobs.recv() {
        first(&mut thinker);
        loop {
            match jobs.recv_timeout(idle_after) {
                Ok(next) => next(&mut thinker),
                Err(RecvTimeoutError::Timeout) => break drop(on_idle.unbounded_send(())),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// Once glibc has seen a table freed, it would keep the next one for reuse, unless it is told a size.
fn return_large_blocks_to_the_system() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this only sets a parameter of the allocator, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
    }
}

#[cfg(test)]
mod tests {
    use futures_channel::mpsc::unbounded;
    use pollster::block_on;

    use super::*;
    use crate::solver::Score;

    const BRIEFLY: Duration = Duration::from_millis(10);

    fn assert_answers(background: &mut Background) {
        let reply = block_on(background.ask(&Request::Score("4455".parse().unwrap())));
        assert_eq!(reply.ok(), Some(Reply::Score(Score::MAX)));
    }

    #[test]
    fn it_says_once_that_it_is_idle_still_answers_and_ends_when_dropped() {
        let (on_idle, mut lulls) = unbounded();
        let mut background = Background::spawn(BRIEFLY, on_idle).unwrap();
        for _ in 0..2 {
            assert_answers(&mut background);
            assert_eq!(block_on(lulls.recv()).ok(), Some(()));
            thread::sleep(5 * BRIEFLY);
        }
        drop(background);
        // The thread holds the only sender, and the tables.
        assert_eq!(block_on(lulls.recv()).ok(), None);
    }
}

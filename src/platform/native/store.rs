//! The files, worked on by a thread of their own so that the screen never waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use futures_channel::oneshot;

use super::files::Folder;
use crate::storage::{Contents, Shelf, Store, StoreError, Write};

type FolderJob = Box<dyn FnOnce(&Folder) + Send>;

/// Its jobs are done in the order in which they were given.
pub struct DeviceStore(Sender<FolderJob>);

impl DeviceStore {
    /// Where the system offers no folder, every job fails.
    pub fn new(path: Option<PathBuf>) -> Self {
        let (sender, jobs) = mpsc::channel::<FolderJob>();
        if let Some(folder) = path.map(Folder) {
            thread::Builder::new()
                .spawn(move || jobs.into_iter().for_each(|job| job(&folder)))
                .ok();
        }
        Self(sender)
    }

    /// The job is done whether or not its result is awaited.
    fn start<T: Send + 'static, J: FnOnce(&Folder) -> io::Result<T> + Send + 'static>(
        &self,
        job: J,
    ) -> impl Future<Output = Result<T, StoreError>> + use<T, J> {
        let (sender, result) = oneshot::channel();
        self.0.send(Box::new(|folder| _ = sender.send(job(folder)))).ok();
        async {
            result.await.map_err(|_| StoreError::Unavailable)?.map_err(|error| classify(&error))
        }
    }
}

impl Store for DeviceStore {
    async fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> Result<Contents, StoreError> {
        self.start(move |folder| folder.read(shelf, keys)).await
    }

    async fn write(&self, token: Option<Vec<u8>>, writes: Vec<Write>) -> Result<(), StoreError> {
        self.start(move |folder| folder.write(token, &writes))
            .await?
            .then_some(())
            .ok_or(StoreError::Outdated)
    }

    fn jot(&self, key: &str, value: Option<&[u8]>) {
        let (key, value) = (key.to_owned(), value.map(Vec::from));
        drop(self.start(move |folder| folder.jot(&key, value.as_deref())));
    }

    async fn erase_version_1(&self) -> Result<(), StoreError> {
        self.start(Folder::erase_version_1).await
    }
}

fn classify(error: &io::Error) -> StoreError {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::Full,
        _ => StoreError::Unavailable,
    }
}

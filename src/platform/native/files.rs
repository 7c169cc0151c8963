use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::storage::{Store, StoreError};

/// The extension of a file that is still being written.
const DRAFT: &str = "draft";
/// A window that hangs while it holds the lock must not freeze the others.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// One JSON file to a key.
pub struct Files {
    /// `None` where the system offers no folder.
    folder: Option<PathBuf>,
}

impl Files {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::Unavailable)
    }
}

impl Store for Files {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match fs::read(file(self.folder()?, key)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(classify(&error)),
        }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        replace(self.folder()?, key, value).map_err(|error| classify(&error))
    }

    fn clear(&mut self) -> Result<(), StoreError> {
        match remove_records(self.folder()?) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(classify(&error)),
            _ => Ok(()),
        }
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        Some(Box::new(lock_folder(self.folder().ok()?).ok()?))
    }
}

/// The system lets go of the lock when the file is closed, even by a kill.
fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT => {
                thread::sleep(Duration::from_millis(1))
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// The web view may keep files of its own in the folder.
fn remove_records(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "json" || extension == DRAFT) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn file(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.json"))
}

/// The new file is on disk before it takes the old one's name, so a crash leaves one of them whole.
fn replace(folder: &Path, key: &str, value: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::with_suffix_in(format!(".{DRAFT}"), folder)?;
    draft.write_all(value)?;
    draft.as_file().sync_data()?;
    draft.persist(file(folder, key))?;
    Ok(())
}

fn classify(error: &io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        _ => StoreError::Unavailable,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_creates_the_folder_and_leaves_one_file() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("data/game");
        let mut files = Files::new(Some(folder.clone()));
        assert_eq!(files.read("round"), Ok(None));
        files.write("round", b"a longer value").unwrap();
        files.write("round", b"short").unwrap();
        assert_eq!(files.read("round"), Ok(Some(b"short".into())));
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }

    #[test]
    fn a_lock_that_is_never_released_is_given_up_on() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::new(Some(folder.path().into()));
        let held = files.lock();
        assert!(held.is_some() && files.lock().is_none());
        drop(held);
        assert!(files.lock().is_some());
    }

    #[test]
    fn a_missing_or_unusable_folder_is_an_error() {
        let not_a_folder = NamedTempFile::new().unwrap();
        for folder in [None, Some(not_a_folder.path().into())] {
            assert_eq!(Files::new(folder).write("round", b"{}"), Err(StoreError::Unavailable));
        }
    }
}

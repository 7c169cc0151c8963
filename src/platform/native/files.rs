//! One JSON file to a key, and one folder to a shelf.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::storage::{Contents, RECEIPTS, Shelf, Write};

/// The extension of a file that is still being written.
const DRAFT: &str = "draft";
/// A window that hangs while it holds the lock must not stop the others.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> io::Result<Contents> {
        let (_lock, folder) = (self.lock(), self.shelf(shelf));
        let key_of = |path: PathBuf| Some(path.file_stem()?.to_str()?.to_owned());
        let keys = match keys {
            Some(keys) => keys,
            None => files_in(&folder, "json")?.into_iter().filter_map(key_of).collect(),
        };
        let entries =
            keys.into_iter().map(|key| Ok(read(&file(&folder, &key))?.map(|bytes| (key, bytes))));
        entries.filter_map(Result::transpose).collect()
    }

    /// Returns false if the receipts no longer hold `token`.
    pub fn write(&self, token: Option<Vec<u8>>, writes: &[Write]) -> io::Result<bool> {
        let (_lock, folder) = (self.lock(), self.shelf(Shelf::Records));
        if read(&file(&folder, RECEIPTS))? != token {
            return Ok(false);
        }
        // Whatever a killed window left half written.
        files_in(&folder, DRAFT)?.iter().try_for_each(|path| remove(path))?;
        for (key, value) in writes {
            match value {
                Some(bytes) => replace(&folder, key, bytes)?,
                None => remove(&file(&folder, key))?,
            }
        }
        Ok(true)
    }

    pub fn jot(&self, key: &str, value: Option<&[u8]>) -> io::Result<()> {
        let (_lock, folder) = (self.lock(), self.shelf(Shelf::Journal));
        let Some(bytes) = value else { return remove(&file(&folder, key)) };
        fs::create_dir_all(&folder)?;
        fs::write(file(&folder, key), bytes)
    }

    /// The web view may keep files of its own in the same folder.
    pub fn erase_version_1(&self) -> io::Result<()> {
        let _lock = self.lock();
        [files_in(&self.0, "json")?, files_in(&self.0, DRAFT)?]
            .concat()
            .iter()
            .try_for_each(|path| remove(path))
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Records => self.0.join("records"),
            Shelf::Journal => self.0.join("journal"),
            Shelf::Version1 => self.0.clone(),
        }
    }

    /// The system lets go of the lock when the file is closed, even by a kill.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join("lock"))?;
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
}

fn file(folder: &Path, key: &str) -> PathBuf {
    folder.join(format!("{key}.json"))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    unless_missing(fs::read(path))
}

fn remove(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = unless_missing(fs::read_dir(folder))?.into_iter().flatten();
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(paths)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_creates_the_folder_needs_the_receipts_as_they_were_read_and_leaves_one_file() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().join("data/game"));
        let write = |old: Option<&str>, new: &str| {
            folder.write(old.map(Into::into), &[(RECEIPTS.into(), Some(new.into()))]).unwrap()
        };
        assert_eq!(folder.read(Shelf::Records, None).unwrap(), Contents::new());
        assert!(write(None, "a longer value"));
        assert!(!write(None, "a rival's"));
        fs::write(folder.0.join("records/killed.draft"), "").unwrap();
        assert!(write(Some("a longer value"), "short"));
        assert_eq!(
            folder.read(Shelf::Records, None).unwrap(),
            Contents::from_iter([(RECEIPTS.into(), "short".into())])
        );
        assert_eq!(fs::read_dir(folder.0.join("records")).unwrap().count(), 1);
    }

    #[test]
    fn a_lock_that_is_never_released_is_given_up_on() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        let held = folder.lock();
        assert!(held.is_ok() && folder.lock().is_err());
        drop(held);
        assert!(folder.lock().is_ok());
    }
}

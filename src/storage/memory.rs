use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Store, StoreError};

/// A store in memory that its clones share, and that fails on request.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, Vec<u8>>,
    refuses_reads: bool,
    writes_left: Option<usize>,
    bytes_moved: usize,
}

impl Store for Memory {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let mut contents = self.0.borrow_mut();
        let value = contents.values.get(key).cloned();
        contents.bytes_moved += value.as_ref().map_or(0, Vec::len);
        if contents.refuses_reads { Err(StoreError::Unavailable) } else { Ok(value) }
    }

    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError> {
        if let Some(left) = &mut self.0.borrow_mut().writes_left {
            *left = left.checked_sub(1).ok_or(StoreError::Full)?;
        }
        self.0.borrow_mut().bytes_moved += value.len();
        self.put(key, value);
        Ok(())
    }

    fn clear(&mut self) -> Result<(), StoreError> {
        self.0.borrow_mut().values.clear();
        Ok(())
    }
}

impl Memory {
    /// `None` is without limit.
    pub fn allow_writes(&self, count: Option<usize>) {
        self.0.borrow_mut().writes_left = count;
    }

    pub fn refuse_reads(&self, refuses: bool) {
        self.0.borrow_mut().refuses_reads = refuses;
    }

    pub fn put(&self, key: &str, value: impl AsRef<[u8]>) {
        self.0.borrow_mut().values.insert(key.into(), value.as_ref().into());
    }

    pub fn text(&self, key: &str) -> String {
        String::from_utf8(self.0.borrow().values[key].clone()).unwrap()
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }

    pub fn bytes_moved(&self) -> usize {
        self.0.borrow().bytes_moved
    }
}

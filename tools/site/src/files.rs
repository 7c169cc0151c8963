//! A site's files, in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn take_text(files: &mut Files, path: &str) -> Result<String> {
    let bytes = files.remove(path).with_context(|| format!("{path} is missing"))?;
    String::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))
}

/// As both subresource integrity and a content security policy write it.
pub fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_visible) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

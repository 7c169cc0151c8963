//! Moves the code that the app can start without to files of their own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::files::{Files, read_folder, take_text};
use crate::pack::pack;
use crate::page::compact;

const LOADER: &str = "parts.js";

/// Writes what stays to `rest`. Returns each later part, each chunk of code that parts share, and
/// the script that links them. `fetch` is a script that hides the global `fetch` from that one.
pub fn split(whole: &Path, rest: &Path, fetch: &str) -> Result<Files> {
    let wasm = fs::read(whole).with_context(|| format!("cannot read {}", whole.display()))?;
    let (scratch, loader) = (tempfile::tempdir()?, format!("./{LOADER}"));
    let mut options = Options::new(&wasm);
    options.output_dir = scratch.path();
    options.main_out_path = rest;
    options.main_module = "./app.js";
    options.link_name = &loader;
    transform(options).map_err(|error| anyhow!("cannot split the page: {error:#}"))?;
    let mut files = read_folder(scratch.path())?;
    let loader = take_text(&mut files, LOADER)?;
    for part in files.values_mut() {
        *part = pack(part, &mut String::new())?;
    }
    files.insert(LOADER.into(), compact(&format!("{fetch}{loader}")).into());
    Ok(files)
}

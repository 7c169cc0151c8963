//! Moves the code that only the screens other than Play use to a file of its own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::files::Files;
use crate::pack::pack;
use crate::page::compact;

/// The name that `src/platform/web/assets.rs` fetches.
const SCREENS: &str = "screens.wasm";
const LOADER: &str = "screens.js";

/// The app downloads the file as it does any other, with its retries, and leaves it here. This
/// hides the global `fetch` from the library's loader, which has none.
const HAND_OVER: &str = r#"const fetch = async () => {
  const code = globalThis.downloadedCode;
  delete globalThis.downloadedCode;
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
};
"#;

/// Writes what stays to `rest`, and returns the screens' file with the script that links it.
pub fn split(whole: &Path, rest: &Path) -> Result<Files> {
    let wasm = fs::read(whole).with_context(|| format!("cannot read {}", whole.display()))?;
    let (scratch, loader) = (tempfile::tempdir()?, format!("./{LOADER}"));
    let mut options = Options::new(&wasm);
    options.output_dir = scratch.path();
    options.main_out_path = rest;
    options.main_module = "./app.js";
    options.link_name = &loader;
    let parts = transform(options).map_err(|error| anyhow!("cannot split the page: {error:#}"))?;
    let parts = parts.split_modules;
    ensure!(parts.len() == 1, "the page loads one part, but its wasm has {}", parts.len());
    let loader = fs::read_to_string(scratch.path().join(LOADER))?;
    Ok(Files::from([
        (SCREENS.into(), pack(&fs::read(&parts[0])?)?),
        (LOADER.into(), compact(&format!("{HAND_OVER}{loader}")).into()),
    ]))
}

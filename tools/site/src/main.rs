//! Assembles and serves the static site, so that a first run does not wait for `dx` to compile.

mod assemble;
mod files;
mod pack;
mod page;
mod serve;
mod split;
mod words;

use std::path::Path;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["assemble", built, site] => assemble::assemble(Path::new(built), Path::new(site)),
        ["serve", site, port] => {
            let port = port.parse().with_context(|| format!("{port:?} is not a port number"))?;
            serve::serve(Path::new(site), port)
        }
        _ => {
            bail!("usage, from the project's root: site assemble BUILT SITE | site serve SITE PORT")
        }
    }
}

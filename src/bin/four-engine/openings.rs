//! `four-engine openings`: the repertoire of the opening trainer.

use std::io::{self, Write};

use four_in_a_row::coach::opening::Repertoire;

use crate::{answer::progress_bar, arguments::OpeningOptions, engine_with_book, failure::Failure};

pub fn generate(options: &OpeningOptions) -> Result<(), Failure> {
    let progress = progress_bar(None, "lines");
    let repertoire =
        Repertoire::generate(&mut engine_with_book()?, options.rarest, &mut || progress.inc(1))?;
    progress.finish_and_clear();
    write!(io::stdout(), "{repertoire}").map_err(Failure::Output)
}

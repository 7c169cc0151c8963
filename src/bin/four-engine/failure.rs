//! What can end a command early, or make it exit with status 1.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use four_in_a_row::{
    game::ReadError,
    solver::{BookError, Stopped},
};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("cannot write the answers: {0}")]
    Output(io::Error),
    #[error("{0} {lines} not answered", lines = if *.0 == 1 { "line was" } else { "lines were" })]
    BadLines(usize),
    #[error("{name}, line {line}: this is not `moves score nodes`; is the file a book's journal?")]
    BadJournal { name: String, line: usize },
    #[error("{0}; --no-book does without it")]
    Book(#[from] BookError),
    #[error("--complete can be at most {0} here, or the positions would not fit in memory")]
    TooDeep(usize),
    #[error("there is too little memory to search; raise the limit, such as `ulimit -v`")]
    Memory,
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error(transparent)]
    Game(#[from] ReadError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Failure {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read { name: path.display().to_string(), cause }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { name: path.display().to_string(), cause }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn report(message: &dyn Display) {
    let _ = writeln!(io::stderr(), "four-engine: {message}");
}

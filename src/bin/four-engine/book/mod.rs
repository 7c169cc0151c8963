//! `four-engine book`: generates the opening book with our own solver.
//!
//! Every position with exactly `--complete` discs is solved, and the earlier ones follow by
//! minimax. Beyond that the book takes only positions that are both likely and expensive.

mod journal;
mod tree;

use std::{
    fs,
    io::{self, Write},
    num::NonZeroUsize,
    path::Path,
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use four_in_a_row::{
    game::Game,
    solver::{Book, Solver},
};

use self::{
    journal::{Journal, Solved},
    tree::{Layer, Scores},
};
use crate::{answer::progress_bar, arguments::BookOptions, failure::Failure};

/// Enough for any one position beyond the complete part, and quick to empty.
const COLD_TABLE_MIB: usize = 8;

pub fn generate(options: &BookOptions) -> Result<(), Failure> {
    let default_journal = || options.output.with_added_extension("journal");
    let mut journal = Journal::open(&options.journal.clone().unwrap_or_else(default_journal))?;
    let processors = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = options.threads.unwrap_or_else(processors);

    // Neighbours in the tree have most of their proofs in common, so these share a warm table.
    let layers = tree::layers(&options.from, options.complete);
    let shared = Solver::new(options.table_mib.get());
    let solvers = (0..threads).map(|_| shared.fork()).collect();
    let last_layer = layers.last().map_or(&[][..], Vec::as_slice);
    solve_all(last_layer, solvers, Table::Kept, &mut journal)?;
    drop(shared);

    let mut scores = Scores::default();
    for game in last_layer {
        scores.extend(journal.get(game).map(|solved| (game.position(), solved.score)));
    }
    layers.iter().rev().skip(1).flatten().for_each(|game| scores.back_up(game.position()));
    let mut entries: Vec<_> = scores.iter().collect();
    write(&options.output, &entries.iter().copied().collect())?;

    let mut layer = Layer::starting_at(&options.from);
    for _ in 1..layers.len() {
        layer = layer.next(&scores);
    }
    for _ in options.from.moves().len() + layers.len()..=options.deepest {
        layer.keep_likeliest(options.likely);
        let games = tree::children(layer.games());
        // A cold table shows what the position costs a player who has just reached it.
        let solvers = (0..threads).map(|_| Solver::new(COLD_TABLE_MIB)).collect();
        solve_all(&games, solvers, Table::Emptied, &mut journal)?;
        for game in &games {
            let Some(Solved { score, nodes }) = journal.get(game) else { continue };
            scores.extend([(game.position(), score)]);
            if nodes >= options.expensive {
                entries.push((game.position(), score));
            }
        }
        write(&options.output, &entries.iter().copied().collect())?;
        layer = layer.next(&scores);
    }
    Ok(())
}

/// What becomes of a solver's table between two positions.
#[derive(Clone, Copy, PartialEq)]
enum Table {
    Kept,
    Emptied,
}

/// Solves those of `games` that the journal lacks, in order, with a thread for each solver.
fn solve_all(
    games: &[Game],
    solvers: Vec<Solver>,
    table: Table,
    journal: &mut Journal,
) -> Result<(), Failure> {
    let unsolved: Vec<_> = games.iter().filter(|game| journal.get(game).is_none()).collect();
    let discs = games.first().map_or(0, |game| game.moves().len());
    let progress = progress_bar(Some(unsolved.len() as u64), &format!("of {discs} discs"));
    let queue = Mutex::new(unsolved.into_iter());
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut solver in solvers {
            let sender = sender.clone();
            let work = move || {
                while let Some(game) = take() {
                    if table == Table::Emptied {
                        solver.clear();
                    }
                    let nodes_before = solver.nodes();
                    let score = solver.solve(game.position(), &mut || false).ok()?;
                    sender
                        .send((game, Solved { score, nodes: solver.nodes() - nodes_before }))
                        .ok()?;
                }
                Some(())
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(Failure::Thread)?;
        }
        drop(sender);
        progress
            .wrap_iter(results.into_iter())
            .try_for_each(|(game, solved)| journal.add(game, solved))
    })
}

/// Writes beside `path` and renames, so that an interruption never leaves half a book.
fn write(path: &Path, book: &Book) -> Result<(), Failure> {
    let (bytes, draft) = (book.to_bytes(), path.with_added_extension("part"));
    fs::write(&draft, &bytes)
        .and_then(|()| fs::rename(&draft, path))
        .map_err(Failure::writing(path))?;
    let (name, positions, size) = (path.display(), book.len(), bytes.len());
    let _ = writeln!(io::stderr(), "{name}: {positions} positions in {size} bytes");
    Ok(())
}

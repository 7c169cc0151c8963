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
use crate::{answer::progress_bar, arguments::BookOptions, failure::Failure, threads};

/// Enough for any one position beyond the complete part, and quick to empty.
const COLD_TABLE_MIB: usize = 8;
/// Twelve moves lead to some six million positions, and each further move nearly trebles that.
const MAX_COMPLETE_MOVES: usize = 12;

pub fn generate(options: &BookOptions) -> Result<(), Failure> {
    let max_complete = options.from.moves().len() + MAX_COMPLETE_MOVES;
    if options.complete > max_complete {
        return Err(Failure::TooDeep(max_complete));
    }
    let default_journal = || options.output.with_added_extension("journal");
    let mut journal = Journal::open(&options.journal.clone().unwrap_or_else(default_journal))?;
    let processors = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = options.threads.unwrap_or_else(processors);

    let mut scores = solve_complete_part(options, threads, &mut journal)?;
    let mut entries: Vec<_> = scores.iter().collect();
    write(&options.output, &entries.iter().copied().collect())?;

    let mut layer = Layer::starting_at(&options.from);
    for discs in options.from.moves().len() + 1..=options.deepest {
        if discs > options.complete {
            layer.keep_likeliest(options.likely);
            let games = tree::children(layer.games());
            // A cold table shows what a position costs a player who has just reached it.
            let threads = threads::affordable(threads, COLD_TABLE_MIB);
            let solvers = (0..threads).map(|_| Solver::new(COLD_TABLE_MIB)).collect();
            solve_all(&games, solvers, Warmth::Cold, &mut journal)?;
            for (position, Solved { score, nodes }) in journal.results(&games) {
                scores.insert(position, score);
                if nodes >= options.expensive {
                    entries.push((position, score));
                }
            }
            write(&options.output, &entries.iter().copied().collect())?;
        }
        layer = layer.next(&scores);
    }
    Ok(())
}

fn solve_complete_part(
    options: &BookOptions,
    threads: usize,
    journal: &mut Journal,
) -> Result<Scores, Failure> {
    let mut layers = tree::layers(&options.from, options.complete);
    let last_layer = layers.pop().unwrap_or_default();
    // Neighbours in the tree have most of their proofs in common, so these share a warm table.
    let shared = threads::leaving_room(|| Solver::new(options.table_mib.get()))?;
    let solvers = (0..threads::affordable(threads, 0)).map(|_| shared.fork()).collect();
    solve_all(&last_layer, solvers, Warmth::Warm, journal)?;

    let mut scores = Scores::default();
    for (position, solved) in journal.results(&last_layer) {
        scores.insert(position, solved.score);
    }
    layers.iter().rev().flatten().for_each(|game| scores.back_up(game.position()));
    Ok(scores)
}

/// Whether a solver starts a position with what it has learnt from those before.
#[derive(Clone, Copy, PartialEq)]
enum Warmth {
    Warm,
    Cold,
}

/// Solves those of `games` that the journal lacks, in order, with a thread for each solver.
fn solve_all(
    games: &[Game],
    solvers: Vec<Solver>,
    warmth: Warmth,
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
                    if warmth == Warmth::Cold {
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

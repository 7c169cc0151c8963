//! Solvers that work on one position together, each on its own thread, over one table.

use std::{sync::OnceLock, thread};

use four_in_a_row::{
    game::{COLUMNS, Position},
    solver::{Book, Score, Solver, Stopped},
};

use crate::{arguments::SearchArgs, failure::Failure, threads};

type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

pub struct Team {
    leader: Solver,
    helpers: Vec<Solver>,
}

impl Team {
    pub fn new(search: &SearchArgs) -> Result<Self, Failure> {
        let mut leader = threads::leaving_room(|| Solver::new(search.table_mib.get()))?;
        if !search.no_book {
            leader.set_book(Book::built_in()?);
        }
        let helpers = (1..threads::affordable(search.threads, 0)).map(|_| leader.fork()).collect();
        Ok(Self { leader, helpers })
    }

    pub fn clear(&mut self) {
        self.leader.clear();
        self.helpers.fill_with(|| self.leader.fork());
    }

    pub fn nodes(&self) -> u64 {
        self.helpers.iter().chain([&self.leader]).map(Solver::nodes).sum()
    }

    pub fn solve(&mut self, position: Position) -> Result<Score, Failure> {
        self.race(|solver, stop| solver.solve(position, stop))
    }

    pub fn analyze(&mut self, position: Position) -> Result<[Option<Score>; COLUMNS], Failure> {
        self.race(|solver, stop| solver.analyze(position, stop))
    }

    /// Asks every solver the same question, and stops the rest when one has the answer.
    fn race<T: Send + Sync>(
        &mut self,
        ask: impl Fn(&mut Solver, ShouldStop) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Failure> {
        // Many questions take less time than starting a thread does.
        let has_helpers = !self.helpers.is_empty();
        if let Ok(answer) = ask(&mut self.leader, &mut || has_helpers) {
            return Ok(answer);
        }
        let first = OnceLock::new();
        let run = |solver: &mut Solver| {
            if let Ok(answer) = ask(solver, &mut || first.get().is_some()) {
                let _ = first.set(answer);
            }
        };
        thread::scope(|scope| {
            for helper in &mut self.helpers {
                // If the system has no thread to give, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || run(helper));
            }
            run(&mut self.leader);
        });
        Ok(first.into_inner().ok_or(Stopped)?)
    }
}

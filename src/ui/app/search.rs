//! Asking the solver, which works in the background.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::Query;
use crate::platform::engine::Searches;

#[derive(Clone)]
pub(super) struct Searcher(Rc<Searches>);

impl Searcher {
    pub fn start() -> Self {
        Self(Searches::start())
    }

    pub fn give_memory_back(&self) {
        self.0.give_memory_back();
    }
}

/// Dropping the future stops the search.
pub async fn ask<T>(query: &Query<T>) -> T {
    consume_context::<Searcher>().0.ask(query).await
}

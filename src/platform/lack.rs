//! What the app is doing without at present.

use dioxus::prelude::*;

/// What the web app fetches at first need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Download {
    Book,
    /// Any part of the code that comes after the start.
    Code,
    Language,
    Openings,
    Puzzles,
    Worker,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    Late(Download),
    Failed(Download),
    /// A question waits for the worker, which is late or has failed.
    Answer,
    /// The search shares the screen's thread.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    Background,
}

static LACKS: GlobalSignal<Vec<Lack>> = Signal::global(Vec::new);

/// A component that asks is redrawn when the answer changes.
pub fn lacks() -> Vec<Lack> {
    LACKS()
}

/// Whether `part` is among `lacks`, late or failed.
pub fn is_missing(lacks: &[Lack], part: Download) -> bool {
    lacks.contains(&Lack::Late(part)) || lacks.contains(&Lack::Failed(part))
}

pub(super) fn is_missing_now(part: Download) -> bool {
    is_missing(&LACKS.peek(), part)
}

/// Lists a lack for as long as it lives.
pub(super) struct Lacking(Signal<Vec<Lack>>, Lack);

impl Lacking {
    pub fn new(lack: Lack) -> Self {
        LACKS.write().push(lack);
        Self(LACKS.signal(), lack)
    }
}

impl Drop for Lacking {
    fn drop(&mut self) {
        // The list may have gone first, when the app closes.
        if let Ok(mut lacks) = self.0.try_write()
            && let Some(place) = lacks.iter().position(|&lack| lack == self.1)
        {
            lacks.remove(place);
        }
    }
}

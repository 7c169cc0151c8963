//! Code that the site fetches after its start. Every other build is whole.
//!
//! ```text
//! later! {
//!     pub static SCREENS: fn(Route) -> Element = draw, in screens;
//! }
//! ```
//!
//! Whatever only `draw` leads to is then left out of the first download, and goes in the part that
//! is named `screens`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use futures_channel::oneshot;
use futures_util::future::LocalBoxFuture;

#[cfg(all(feature = "split", target_family = "wasm"))]
mod build {
    pub const IS_WHOLE: bool = false;

    macro_rules! later {
        ($(#[$doc:meta])* $vis:vis static $NAME:ident: $Code:ty = $code:expr, in $part:ident;) => {
            $(#[$doc])*
            $vis static $NAME: $crate::platform::split::Later<$Code> = {
                #[wasm_split_helpers::wasm_split($part, fallible)]
                fn link() -> Result<$Code, wasm_split_helpers::SplitLoaderError> {
                    Ok($code)
                }
                $crate::platform::split::Later::new($crate::platform::split::Supply::Fetched(|| {
                    Box::pin(async { link().await.ok() })
                }))
            };
        };
    }
    pub(crate) use later;
}

#[cfg(not(all(feature = "split", target_family = "wasm")))]
mod build {
    pub const IS_WHOLE: bool = true;

    macro_rules! later {
        ($(#[$doc:meta])* $vis:vis static $NAME:ident: $Code:ty = $code:expr, in $part:ident;) => {
            $(#[$doc])*
            $vis static $NAME: $crate::platform::split::Later<$Code> =
                $crate::platform::split::Later::new($crate::platform::split::Supply::BuiltIn(|| $code));
        };
    }
    pub(crate) use later;
}

/// Whether the app starts with all its code.
pub use self::build::IS_WHOLE;
pub(crate) use self::build::later;

/// Written whenever some code arrives, which redraws whoever has found any missing.
static ARRIVALS: GlobalSignal<()> = Signal::global(|| ());
/// Dropped at the same moment.
static WAITING: Mutex<Vec<oneshot::Sender<()>>> = Mutex::new(Vec::new());

#[expect(dead_code, reason = "a build has only one kind")]
pub enum Supply<T> {
    BuiltIn(fn() -> T),
    /// One try at the download.
    Fetched(fn() -> LocalBoxFuture<'static, Option<T>>),
}

/// The way into some later code: a function of it, or a struct of several.
pub struct Later<T> {
    supply: Supply<T>,
    is_ordered: AtomicBool,
    arrived: OnceLock<T>,
}

impl<T: Copy> Later<T> {
    pub const fn new(supply: Supply<T>) -> Self {
        Self { supply, is_ordered: AtomicBool::new(false), arrived: OnceLock::new() }
    }

    /// A component that is given `None` is redrawn when the code arrives.
    pub fn if_here(&self) -> Option<T> {
        match self.supply {
            Supply::BuiltIn(code) => Some(code()),
            Supply::Fetched(_) => self.arrived.get().copied().or_else(|| {
                ARRIVALS.read();
                None
            }),
        }
    }

    /// The same, but sends for the code. The download goes on whatever becomes of the caller.
    pub fn order(&'static self) -> Option<T> {
        self.send_for();
        self.if_here()
    }

    pub async fn arrival(&'static self) -> T {
        self.send_for();
        loop {
            match (&self.supply, self.arrived.get()) {
                (Supply::BuiltIn(code), _) => return code(),
                (_, Some(&code)) => return code,
                (_, None) => next_arrival().await,
            }
        }
    }

    fn send_for(&'static self) {
        if let Supply::Fetched(link) = self.supply
            && !self.is_ordered.swap(true, Relaxed)
        {
            spawn_forever(async move {
                self.arrived.set(super::download::code(link).await).ok();
                ARRIVALS.write();
                WAITING.lock().map(|mut waiting| waiting.clear()).ok();
            });
        }
    }
}

async fn next_arrival() {
    let (sender, dropped) = oneshot::channel();
    WAITING.lock().map(|mut waiting| waiting.push(sender)).ok();
    dropped.await.ok();
}

//! Opens the window, and replaces it when its page is lost: the system has ended the web view's
//! process, or `socket.js` may have missed an edit.
//!
//! Dioxus cannot draw a page a second time, so the app starts afresh from its store.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use dioxus::prelude::*;

use super::renderer::tao::window::Window;
use super::renderer::{self, Config, WeakDesktopContext};
use super::{device, shell};
use crate::platform::system_language;

/// Where `socket.js` goes to ask for it. No task would hear a report while an edit is outstanding.
const LOST: &str = "four-in-a-row:lost";

static APP: OnceLock<fn() -> Element> = OnceLock::new();

thread_local! {
    /// The window whose page has loaded, until its replacement is on its way.
    static LIVE: RefCell<WeakDesktopContext> = const { RefCell::new(Weak::new()) };
    static LOSSES: RefCell<Losses> = RefCell::default();
}

pub fn launch(app: fn() -> Element) {
    APP.get_or_init(|| app);
    LaunchBuilder::new().with_cfg(config(None)).launch(root);
}

fn root() -> Element {
    use_hook(|| {
        let window = renderer::window();
        LIVE.set(Rc::downgrade(&window));
        device::attend(&window, replace);
    });
    APP.get().map_or_else(VNode::empty, |app| app())
}

fn config(replaced: Option<&Window>) -> Config {
    let config = Config::new().with_custom_index(shell::index_html(system_language()));
    device::configure(config, replaced).with_navigation_handler(|address| {
        if address == LOST {
            replace();
        }
        address != LOST
    })
}

fn replace() {
    if device::restart() {
        return;
    }
    if let Some(old) = LIVE.take().upgrade()
        && LOSSES.with_borrow_mut(|losses| losses.is_worth_mending(Instant::now()))
    {
        old.new_window(VirtualDom::new(root), config(Some(&old.window)));
        old.close();
    }
}

/// Keeps a page that dies as soon as it is drawn from opening windows for ever.
#[derive(Default)]
struct Losses {
    last: Option<Instant>,
    in_a_row: u32,
}

impl Losses {
    const SOON: Duration = Duration::from_secs(10);
    const MOST_IN_A_ROW: u32 = 5;

    fn is_worth_mending(&mut self, now: Instant) -> bool {
        let is_soon = self.last.replace(now).is_some_and(|last| now - last < Self::SOON);
        self.in_a_row = if is_soon { self.in_a_row + 1 } else { 1 };
        self.in_a_row <= Self::MOST_IN_A_ROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended_of_twenty(seconds_apart: u64) -> usize {
        let (start, mut losses) = (Instant::now(), Losses::default());
        let times = (0..20).map(|loss| start + Duration::from_secs(loss * seconds_apart));
        times.filter(|&now| losses.is_worth_mending(now)).count()
    }

    #[test]
    fn only_a_page_that_keeps_dying_at_once_is_given_up() {
        assert_eq!([1, 60].map(mended_of_twenty), [5, 20]);
    }
}

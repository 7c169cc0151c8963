//! The four buttons under the board. They keep their places as the round goes on and ends.

use dioxus::prelude::*;

use super::sheets::Sheet;
use super::ticker::Ticker;
use crate::state::Action;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::words::t;

/// What the second button does.
#[derive(Clone, Copy, PartialEq)]
enum Second {
    Hint,
    ShowMe,
    Pause,
    Resume,
    Review,
}

/// `offers_line` if the next hint is the line of best play.
#[component]
pub fn Actions(
    ticker: Ticker,
    offers_line: bool,
    sheet: Signal<Option<Sheet>>,
    on_hint: EventHandler,
) -> Element {
    let driver = use_driver();
    let round = &driver.state().round;
    let (is_over, has_clock) = (round.is_over(), round.clock.is_some());
    let (second, label, glyph) = match (is_over, has_clock) {
        (true, _) => (Second::Review, "review", Glyph::Chart),
        (false, true) if ticker.is_paused() => (Second::Resume, "resume", Glyph::Play),
        (false, true) => (Second::Pause, "pause", Glyph::Pause),
        (false, false) if offers_line => (Second::ShowMe, "show-me", Glyph::Play),
        (false, false) => (Second::Hint, "hint", Glyph::Bulb),
    };
    let press_second = move |()| match second {
        Second::Hint | Second::ShowMe => on_hint(()),
        Second::Pause => ticker.pause(),
        Second::Resume => ticker.take_over(),
        Second::Review => route::go(Route::review_of(&driver.state().round)),
    };
    rsx! {
        Button {
            label: t!("undo"),
            glyph: Glyph::Undo,
            shortcut: "U",
            disabled: !round.can_undo(),
            on_press: move |()| _ = ticker.send(Action::Undo),
        }
        Button {
            label: t!(label),
            other_label: t!(if has_clock { "resume" } else if is_over { "hint" } else { "review" }),
            glyph,
            shortcut: matches!(second, Second::Hint | Second::ShowMe).then_some("H"),
            primary: second == Second::Resume,
            disabled: round.question().is_some() || (second == Second::Pause && !round.is_on_the_clock()),
            once: true,
            on_press: press_second,
        }
        Button {
            label: t!(if is_over { "rematch" } else { "resign" }),
            other_label: t!(if is_over { "resign" } else { "rematch" }),
            glyph: if is_over { Glyph::Rematch } else { Glyph::Flag },
            primary: is_over,
            disabled: !is_over && !round.is_under_way(),
            on_press: move |()| match is_over {
                true => driver.tell(Action::Rematch),
                false => sheet.set(Some(Sheet::ConfirmResign)),
            },
        }
        Button {
            label: t!("new-game"),
            glyph: Glyph::Plus,
            shortcut: "N",
            on_press: move |()| sheet.set(Some(Sheet::NewGame)),
        }
    }
}

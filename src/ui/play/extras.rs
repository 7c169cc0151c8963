//! What Play can begin without: the coach, the sheets and what a result says. The site fetches them after its start.

use dioxus::prelude::*;

use super::advice::{Advice, use_advice};
use super::celebration::Celebration;
use super::sheets::{OpenSheet, Sheet};
use super::verdict::{Told, use_verdict};
use crate::platform::lack::{self, Download};
use crate::platform::split;
use crate::state::Round;
use crate::ui::app::driver::Driver;
use crate::ui::new_game::level_offer::LevelOffer;
use crate::ui::stage::awaited::AwaitedSheet;
use crate::ui::words::{result, t, with_english};

#[derive(Clone, Copy)]
pub struct Extras {
    use_advice: fn(Driver, Signal<bool>) -> Advice,
    use_verdict: fn(&Round) -> Told,
    sheet: fn(Signal<Option<Sheet>>) -> Element,
    pub(super) cause: fn(&Round) -> Option<String>,
    pub(super) celebration: fn() -> Element,
    pub(super) level_offer: fn() -> Element,
}

split::later! {
    pub static EXTRAS: Extras = with_english(Extras {
        use_advice,
        use_verdict,
        sheet: |sheet| rsx! { OpenSheet { sheet } },
        cause: result::cause,
        celebration: || rsx! { Celebration {} },
        level_offer: || rsx! { LevelOffer {} },
    }), in play;
}

/// Has to be a component's last hook: its own hooks begin when the code arrives, and never end.
pub fn use_coach(driver: Driver, wants_hint: Signal<bool>) -> (Advice, Told) {
    if let Some(Extras { use_advice, use_verdict, .. }) = EXTRAS.if_here() {
        return (use_advice(driver, wants_hint), use_verdict(&driver.state().round));
    }
    let sentence = wants_hint().then(|| {
        EXTRAS.order();
        let is_missing = lack::is_missing(&lack::lacks(), Download::Code);
        t!(if is_missing { "notice-no-answer" } else { "hint-pending" })
    });
    (Advice { sentence, ..Advice::default() }, Told::default())
}

#[component]
pub fn LaterSheet(sheet: Signal<Option<Sheet>>) -> Element {
    match sheet().map(|_| EXTRAS.order()) {
        None => rsx! {},
        Some(None) => rsx! { AwaitedSheet { on_close: move |()| sheet.set(None) } },
        Some(Some(extras)) => (extras.sheet)(sheet),
    }
}

use dioxus::prelude::*;

use super::players::PlayersSheet;
use crate::state::Action;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::Check;
use crate::ui::new_game::NewGameSheet;
use crate::ui::words::names::name;
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    NewGame,
    ConfirmResign,
    Players,
}

#[component]
pub fn OpenSheet(sheet: Signal<Option<Sheet>>) -> Element {
    let driver = use_driver();
    let on_close = move |()| sheet.set(None);
    use_effect(move || {
        // The computer's move can end the round while the player is still deciding.
        if sheet() == Some(Sheet::ConfirmResign) && driver.state().round.is_over() {
            sheet.set(None);
        }
    });
    match sheet() {
        None => rsx! {},
        Some(Sheet::Players) => rsx! {
            PlayersSheet { on_close }
        },
        Some(Sheet::NewGame) => rsx! {
            NewGameSheet { title: t!("new-game"), initial: driver.state().choices.clone(), on_close }
        },
        Some(Sheet::ConfirmResign) => {
            let round = &driver.state().round;
            let loser = round.seat_of(round.resigner());
            let [loser, winner] = [loser, loser.other()].map(|seat| name(round, seat));
            rsx! {
                Check {
                    title: t!("resign-title"),
                    consequence: match round.is_shared() {
                        true => t!("resign-to-friend", loser = loser, winner = winner),
                        false => t!("resign-to-computer"),
                    },
                    confirm: t!("resign"),
                    decline: t!("keep-playing"),
                    on_confirm: move |()| driver.tell(Action::Resign),
                    on_close,
                }
            }
        }
    }
}

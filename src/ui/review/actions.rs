use dioxus::prelude::*;

use crate::study::review::{ReviewEvent, ReviewModel};
use crate::ui::app::model::Held;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::show_me::ShowMeButtons;
use crate::ui::words::t;

#[component]
pub fn Actions(board: Held<ReviewModel>, on_play_on: EventHandler) -> Element {
    let model = board.read();
    let (is_on_game, can_retry, step) = (model.is_on_game(), model.can_retry(), model.step());
    rsx! {
        div { class: "actions", dir: "ltr",
            if let Some(line) = model.line().cloned() {
                ShowMeButtons {
                    line,
                    on_stride: move |stride| board.send(ReviewEvent::Stride(stride)),
                    on_close: move |()| board.send(ReviewEvent::LeaveLine),
                }
            } else {
                Button {
                    label: t!("step-back"),
                    glyph: Glyph::Back,
                    shortcut: is_on_game.then_some("ArrowLeft"),
                    disabled: is_on_game && step == 0,
                    on_press: move |()| board.send(ReviewEvent::Back),
                }
                Button {
                    label: t!("show-me"),
                    glyph: Glyph::Eye,
                    disabled: model.line_to_show().is_none(),
                    on_press: move |()| board.send(ReviewEvent::ShowMe),
                }
                Button {
                    label: t!(if can_retry { "try-again" } else { "play-on" }),
                    other_label: t!(if can_retry { "play-on" } else { "try-again" }),
                    glyph: if can_retry { Glyph::Rematch } else { Glyph::Play },
                    primary: can_retry,
                    guarded: true,
                    disabled: !can_retry && model.shown().position().outcome().is_some(),
                    on_press: move |()| if can_retry { board.send(ReviewEvent::TryAgain) } else { on_play_on(()) },
                }
                Button {
                    label: t!("next"),
                    glyph: Glyph::Target,
                    disabled: model.moments().is_empty(),
                    on_press: move |()| board.send(ReviewEvent::Next),
                }
                Button {
                    label: t!(if is_on_game { "step-forward" } else { "return-to-game" }),
                    other_label: t!(if is_on_game { "return-to-game" } else { "step-forward" }),
                    glyph: if is_on_game { Glyph::Forward } else { Glyph::Undo },
                    shortcut: is_on_game.then_some("ArrowRight"),
                    disabled: is_on_game && step == model.game().moves().len(),
                    on_press: move |()| board.send(ReviewEvent::Forward),
                }
            }
        }
    }
}

//! The hint on the Play screen.

use dioxus::prelude::*;

use crate::state::Action;
use crate::study::Mark;
use crate::study::hint::{HintEvent, HintModel, HintShown, HintStage};
use crate::ui::coaching::advice;
use crate::ui::driver::Driver;
use crate::ui::model::use_model;
use crate::ui::words::t;

#[derive(Default)]
pub struct Advice {
    pub sentence: Option<String>,
    pub marks: Vec<Mark>,
}

/// What to show, and how to ask for it. A hint belongs to one turn of one round.
pub fn use_advice(driver: Driver) -> (Advice, Callback) {
    let hint = use_model(HintModel::default, |HintShown| Action::Hinted);
    let turn = use_memo(move || {
        let round = &driver.state().round;
        round.awaits_person().then(|| (round.id, round.moves.clone()))
    });
    use_effect(move || hint.send(HintEvent::Turn(turn().map(|(_, game)| game))));
    let (model, game) = (hint.read(), turn().map(|(_, game)| game));
    // The model hears of a new turn only after it has been drawn.
    let advice = game.filter(|game| model.is_about(game)).map(|game| Advice {
        sentence: match model.stage() {
            HintStage::Unasked => None,
            HintStage::Wanted => Some(t!("hint-pending")),
            HintStage::Given(hint) => Some(advice(game.position(), hint)),
        },
        marks: model.marks(),
    });
    (advice.unwrap_or_default(), use_callback(move |()| hint.send(HintEvent::Ask)))
}

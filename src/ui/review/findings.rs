//! Looking into the player's latest games, for the queue and the path.
//!
//! That takes searches, so it waits until a screen has a use for it.

use dioxus::prelude::*;

use super::circumstances_of;
use crate::coach::Query;
use crate::game::Game;
use crate::state::{Finding, MOST_POSITIONS, Practice, Round, RoundId};
use crate::study::habit::Habit;
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::route::{Link, Route};
use crate::ui::app::search::ask;
use crate::ui::app::task::use_task;
use crate::ui::board::Thumbnail;
use crate::ui::words::calendar::{day_played, today};
use crate::ui::words::t;

/// Returns whether as many games have been looked into as one day can use.
pub fn use_findings() -> Memo<bool> {
    let driver = use_driver();
    let next = use_memo(move || {
        let (history, state) = (driver.history(), driver.state());
        let next = state.progress.findings.awaited(&history, today(driver)).next();
        next.map(|(later, round)| (later, round.clone()))
    });
    use_task(move || async move {
        if let Some((_, round)) = next() {
            let finding = look_into(driver, &round).await;
            driver.tell(Practice::Find(round.id, day_played(driver, &round), finding).into());
        }
    });
    use_memo(move || next.read().as_ref().is_none_or(|(later, _)| *later >= MOST_POSITIONS))
}

async fn look_into(driver: Driver, round: &Round) -> Finding {
    let (game, circumstances) = (&round.moves, circumstances_of(driver, &round.moves));
    let summary = ask(&Query::summary(game.clone(), circumstances)).await;
    let habit = summary.decider.and_then(|it| Habit::lacking(&(game.clone(), circumstances), &it));
    let lesson = habit.and_then(Habit::lesson).map(|lesson| lesson.id.into());
    for moment in summary.moments.iter().filter(|moment| !moment.is_find()) {
        let Some(&played) = game.moves().get(moment.index) else { continue };
        let before = game.prefix(moment.index);
        // When it comes back, the move that was played has to be refused.
        if ask(&Query::critique(before.clone(), played)).await.is_some_and(|it| it.is_error()) {
            return Finding { position: Some(before.to_string()), lesson };
        }
    }
    Finding { position: None, lesson }
}

/// The position that a round has added to the queue, if it has.
#[component]
pub fn ComesBack(round: RoundId) -> Element {
    let driver = use_driver();
    use_findings();
    let progress = &driver.state().progress;
    let queued = progress.findings.get(round).and_then(|finding| {
        let moves = finding.position.as_ref()?;
        let card = progress.queue.get(moves).filter(|card| !card.has_retired())?;
        Some((moves.parse::<Game>().ok()?, card.day == today(driver)))
    });
    let Some((game, is_new)) = queued else { return rsx! {} };
    rsx! {
        Link { to: Route::Learn, class: "card lesson",
            Thumbnail { position: game.position() }
            span {
                strong { {t!("comes-back")} }
                small { class: "dim", {t!(if is_new { "comes-back-tomorrow" } else { "comes-back-later" })} }
            }
        }
    }
}

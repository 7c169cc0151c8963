//! The computer's turn.

use dioxus::prelude::*;
use futures_util::future::join;

use super::driver::Driver;
use super::fall::fall_time;
use super::search::ask;
use super::task::use_task;
use crate::coach::Query;
use crate::game::Game;
use crate::platform;
use crate::state::Action;

/// The search follows from the state: a new question, or none, drops the old future and stops it.
pub fn use_computer_player(driver: Driver) {
    let turn = use_memo(move || {
        let round = &driver.state().round;
        round.question().map(|question| (question, round.moves.clone()))
    });
    use_task(move || async move {
        let Some((question, game)) = turn() else { return };
        let query = Query::choice(game.clone(), question.strength, question.seed);
        if let (Some(column), ()) = join(ask(&query), pause_after(driver, &game)).await {
            driver.send(Action::Reply(question, column));
        }
    });
}

/// Waits until the last disc of `game` has landed and the computer has seemed to think.
pub async fn pause_after(driver: Driver, game: &Game) {
    let pause = driver.state_now().settings.speed.pause();
    platform::sleep(game.last_cell().map(fall_time).unwrap_or_default() + pause).await;
}

//! The review of any game. Nothing here changes the game that it shows.

mod analysis;
mod commentary;
mod cursor;
mod graph;
mod outcomes;

use dioxus::prelude::*;

use self::analysis::use_analysis;
use self::commentary::Commentary;
use self::cursor::Cursor;
use self::graph::{Graph, Moments};
use self::outcomes::Outcomes;
use super::board::Board;
use super::coaching::{lit_by, notation_fault};
use super::controls::{Button, IconButton, ShareSheet};
use super::driver::use_driver;
use super::games::pairing;
use super::icon::Glyph;
use super::play::NewGameSheet;
use super::route::Route;
use super::stage::{Blank, Message, TopBar};
use super::words::t;
use crate::game::{Disc, Game};
use crate::platform;
use crate::state::{Choices, Colour, Mode};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Share,
    PlayOn,
}

#[component]
pub fn ReviewScreen(moves: String) -> Element {
    match Game::from_pasted(&moves) {
        Ok(game) => rsx! {
            GameReview { game }
        },
        Err(error) => rsx! {
            div { class: "page",
                TopBar { up: Route::Games, title: t!("review") }
                div { role: "alert",
                    Blank { glyph: Glyph::Close, text: notation_fault(error) }
                }
            }
        },
    }
}

#[component]
fn GameReview(game: ReadSignal<Game>) -> Element {
    let mut driver = use_driver();
    // The player's own round of these moves, if there is one, says who played and who resigned.
    let own = use_hook(|| {
        let chosen = driver.chosen_game.take();
        let state = driver.state_now();
        let alike = state.past_games().into_iter().filter(|(round, _)| *round.game() == game());
        let found = alike.min_by_key(|(round, _)| Some(round.id()) != chosen);
        found.map(|(round, names)| (round.clone(), names.clone()))
    });
    let mut cursor = use_signal(|| Cursor::at_end(&game.read()));
    let mut sheet = use_signal(|| None);
    let analysis = use_analysis(driver, game, own.as_ref().map(|(round, _)| round.clone()), cursor);

    let (here, review) = (cursor(), analysis.review());
    let percent_done = review.percent_done();
    let shown = here.shown(&game.read());
    let position = shown.position();
    let is_error = review.judgement(here.step).is_some_and(|judgement| judgement.is_error());
    let has_failed = analysis.tried(&here).is_some_and(|verdict| verdict.is_error());
    let hint = analysis.hint(position).filter(|_| !here.hides_answers() && !has_failed);
    let Commentary { headline, detail, tone } = Commentary::on(&here, &shown, &analysis);
    let (is_on_game, length) = (here.is_on_game(), game.read().moves().len());
    let can_retry = has_failed || (is_on_game && is_error);
    let played = game.read().moves().get(here.step).copied().filter(|_| here.branch.is_empty());
    let on_close = move |()| sheet.set(None);

    rsx! {
        div {
            class: "stage study review",
            "data-swipes": is_on_game.then_some(""),
            TopBar {
                up: Route::Games,
                title: t!("review"),
                caption: own.as_ref().map(|(round, names)| pairing((round, names))),
                IconButton {
                    label: t!("share"),
                    glyph: Glyph::Share,
                    on_press: move |()| sheet.set(Some(Sheet::Share)),
                }
            }
            div { class: "status",
                Graph { review, length, cursor }
                Moments { moments: analysis.moments(), percent_done, cursor }
                Message {
                    game: shown.clone(),
                    headline,
                    detail,
                    tone,
                }
            }
            div { class: "board-space labelled",
                div {
                    Outcomes {
                        position,
                        scores: analysis.columns(position),
                        hidden: here.hides_answers() || has_failed,
                    }
                    Board {
                        game: shown.clone(),
                        open: position.outcome().is_none() && !has_failed,
                        lit: lit_by(position, if has_failed { analysis.hint(position) } else { hint }),
                        best: hint.map(|hint| hint.column),
                        played,
                        on_drop: move |column| {
                            let shown = cursor.read().shown(&game.read());
                            if driver.try_move(&shown, column).is_some() {
                                cursor.write().play(column, &game.read());
                            }
                        },
                    }
                }
            }
            div { class: "actions", dir: "ltr",
                Button {
                    label: t!("step-back"),
                    glyph: Glyph::Back,
                    shortcut: is_on_game.then_some("ArrowLeft"),
                    disabled: is_on_game && here.step == 0,
                    on_press: move |()| cursor.write().back(),
                }
                Button {
                    label: t!(if can_retry { "try-again" } else { "play-on" }),
                    other_label: t!(if can_retry { "play-on" } else { "try-again" }),
                    glyph: if can_retry { Glyph::Rematch } else { Glyph::Play },
                    primary: can_retry,
                    guarded: true,
                    disabled: !can_retry && position.outcome().is_some(),
                    on_press: move |()| {
                        if can_retry {
                            cursor.write().try_again()
                        } else {
                            sheet.set(Some(Sheet::PlayOn))
                        }
                    },
                }
                Button {
                    label: t!(if is_on_game { "step-forward" } else { "return-to-game" }),
                    other_label: t!(if is_on_game { "return-to-game" } else { "step-forward" }),
                    glyph: if is_on_game { Glyph::Forward } else { Glyph::Undo },
                    shortcut: is_on_game.then_some("ArrowRight"),
                    disabled: is_on_game && here.step == length,
                    on_press: move |()| cursor.write().forward(),
                }
            }
        }
        match sheet() {
            None => rsx! {},
            Some(Sheet::Share) => rsx! {
                ShareSheet { title: t!("share-game"), offers: offers(&game.read()), on_close }
            },
            Some(Sheet::PlayOn) => rsx! {
                NewGameSheet {
                    title: t!("play-on"),
                    initial: taking_over(Disc::ALL[here.step % 2], driver.state().choices),
                    from: shown,
                    on_close,
                }
            },
        }
    }
}

fn offers(game: &Game) -> Vec<(String, String)> {
    let link = platform::site_address()
        .map(|site| (t!("share-link"), format!("{site}#{}", Route::Game(game.to_string()))));
    link.into_iter().chain([(t!("share-moves"), game.to_string())]).collect()
}

fn taking_over(disc: Disc, last: Choices) -> Choices {
    let colour = if disc == Disc::Black { Colour::Black } else { Colour::White };
    Choices { mode: Mode::Computer, colour, ..last }
}

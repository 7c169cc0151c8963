//! Setting up a position. The grid is one stop for the keyboard, with a cursor inside it.

use dioxus::prelude::*;

use super::address;
use crate::game::{Cell, Column, Disc, Game, ROWS};
use crate::state::{Action, Subject};
use crate::study::set_up::{SetUpEvent, SetUpModel, SetUpStage};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::{Held, use_model};
use crate::ui::app::route::{self, Route};
use crate::ui::board::Picture;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::{Message, Tone, TopBar};
use crate::ui::words::reading::{linked_game, unreachable};
use crate::ui::words::{colour, t};

/// Begins from the position after `moves`, unless an earlier set-up was left half built.
#[component]
pub fn SetUpScreen(moves: String) -> Element {
    let driver = use_driver();
    let from = use_signal(|| linked_game(&moves).unwrap_or_default());
    let board = use_model(
        || SetUpModel::new(&from.read(), driver.state_now().analyses.set_up),
        |grid| Action::SetUp(Some(grid)),
    );
    let leave_for = move |route| {
        driver.tell(Action::SetUp(None));
        route::replace(route);
    };
    let analysis_of =
        |game: &Game| Route::Analysis(address::of(&Subject::Game(game.clone()), game));
    let origin = use_signal(|| match route::visit().came_from {
        analysis @ Route::Analysis(_) => analysis,
        _ => analysis_of(&from.read()),
    });
    let on_close = move |()| leave_for(origin());
    use_effect(move || match board.read().stage() {
        // The moves that really led here say more than any that were worked out.
        SetUpStage::Found(game) if game.position() == from.read().position() => on_close(()),
        SetUpStage::Found(game) => {
            leave_for(Route::Analysis(address::of(&Subject::Position(game.clone()), game)))
        }
        _ => {}
    });
    let model = board.read();
    let [black, white] = Disc::ALL.map(|disc| model.grid().count(disc));
    let counts = t!("set-up-counts", black = black, white = white);
    let is_searching = *model.stage() == SetUpStage::Searching;
    let (headline, detail, tone) = match *model.stage() {
        SetUpStage::Refused(reason) => (t!("set-up-refused"), unreachable(reason), Tone::Wrong),
        SetUpStage::Placing => (counts, t!("set-up-how"), Tone::Plain),
        SetUpStage::Searching | SetUpStage::Found(_) => {
            (counts, t!("set-up-searching"), Tone::Plain)
        }
    };
    rsx! {
        div { class: "stage study set-up",
            TopBar { up: origin(), title: t!("set-up") }
            div { class: "status",
                Message {
                    game: Game::default(),
                    headline,
                    detail,
                    tone,
                }
            }
            div { class: "board-space",
                Picture {
                    game: Game::default(),
                    marks: model.marks(),
                    numbered_rows: true,
                    SetUpCells { board }
                }
            }
            div { class: "actions",
                Button {
                    label: t!("set-up-cancel"),
                    glyph: Glyph::Close,
                    on_press: on_close,
                }
                Button {
                    label: t!(if is_searching { "set-up-stop" } else { "set-up-clear" }),
                    other_label: t!(if is_searching { "set-up-clear" } else { "set-up-stop" }),
                    glyph: if is_searching { Glyph::Pause } else { Glyph::Bin },
                    disabled: black + white == 0,
                    on_press: move |()| board.send(if is_searching { SetUpEvent::Stop } else { SetUpEvent::Clear }),
                }
                Button {
                    label: t!("done"),
                    glyph: Glyph::Tick,
                    primary: true,
                    on_press: move |()| board.send(SetUpEvent::Search),
                }
            }
        }
    }
}

#[component]
fn SetUpCells(board: Held<SetUpModel>) -> Element {
    let (grid, cursor) = (board.read().grid(), board.read().cursor());
    let id = |cell: Cell| format!("cell-{}-{}", cell.column(), cell.row() + 1);
    let press = move |event: KeyboardEvent| {
        let wish = match event.key() {
            _ if !event.modifiers().is_empty() => return,
            Key::ArrowLeft => SetUpEvent::Aim(-1, 0),
            Key::ArrowRight => SetUpEvent::Aim(1, 0),
            Key::ArrowDown => SetUpEvent::Aim(0, -1),
            Key::ArrowUp => SetUpEvent::Aim(0, 1),
            _ if event.is_auto_repeating() => return,
            Key::Enter => SetUpEvent::Cycle(board.read().cursor()),
            Key::Character(space) if space == " " => SetUpEvent::Cycle(board.read().cursor()),
            _ => return,
        };
        event.prevent_default();
        board.send(wish);
    };
    let draw = |cell: Cell| {
        let (disc, column, row) = (grid.disc_at(cell), cell.column().number(), cell.row() + 1);
        let content =
            disc.map_or(t!("cell-empty"), |disc| t!("disc-in-column", colour = colour(disc)));
        rsx! {
            span {
                id: id(cell),
                class: "cell column-{column} row-{row}",
                class: if cell == cursor { "cursor" },
                role: "gridcell",
                aria_label: t!("set-up-cell", column = column, row = row, content = content),
                onclick: move |_| board.send(SetUpEvent::Cycle(cell)),
                if let Some(disc) = disc {
                    span { class: "disc {colour(disc)}" }
                }
            }
        }
    };
    rsx! {
        div {
            class: "cells free",
            role: "grid",
            tabindex: 0,
            aria_label: t!("board"),
            aria_activedescendant: id(cursor),
            onkeydown: press,
            for row in (0..ROWS).rev() {
                div { role: "row",
                    {Column::ALL.into_iter().filter_map(|column| Cell::new(column, row)).map(draw)}
                }
            }
        }
    }
}

//! Beat Perfect: one attempt after another.

use dioxus::prelude::*;

use crate::coach::lessons::CHALLENGE;
use crate::game::{CELLS, Game};
use crate::platform;
use crate::solver::Strength;
use crate::state::{Action, Bookmark, Choices, Colour, Mode, Origin, Practice};
use crate::study::campaign::{Campaign, CampaignFact};
use crate::study::drill::{DrillEvent, Phase};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::use_model;
use crate::ui::app::route::Route;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::ladder::Face;
use crate::ui::new_game::start::{StartCheck, use_starter};
use crate::ui::stage::Tone;
use crate::ui::stage::drill::{self, use_bookmark};
use crate::ui::stage::exercise::{Caption, Exercise};
use crate::ui::stage::show_me::ShowMeButton;
use crate::ui::stage::study_bar::{Pips, StudyBar};
use crate::ui::words::t;

/// The bookmark's name. Its stage counts the attempts.
const KEPT_AS: &str = "campaign";

/// With `on_next` it is one of Today's errands, which the first slip ends.
#[component]
pub fn ChallengeScreen(on_next: Option<EventHandler>) -> Element {
    let driver = use_driver();
    let left = move || driver.state_now().progress.bookmark(KEPT_AS);
    // Today does not take up a game that can no longer count.
    let mut number =
        use_signal(|| left().stage.saturating_add((on_next.is_some() && left().was_helped).into()));
    let on_restart = move |()| {
        number.set(number().saturating_add(1).max(left().stage));
        driver.tell(Practice::Bookmark(KEPT_AS, Bookmark::at(number())).into());
    };
    rsx! {
        for number in [number()] {
            ChallengeTry { key: "{number}", number, on_restart, on_next }
        }
    }
}

#[component]
fn ChallengeTry(number: u32, on_restart: EventHandler, on_next: Option<EventHandler>) -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let take_up = || {
        let (asked, was_helped) =
            driver.state_now().progress.bookmark(KEPT_AS).resume(number, &Game::default());
        Campaign::new(asked, was_helped, platform::random())
    };
    let board = use_model(take_up, move |fact| remember(fact, number).into());
    use_bookmark(move || drill::place(board.read().drill()), Some((KEPT_AS, number)));
    let (model, best) = (board.read(), driver.state().progress.best_hold);
    let (drill, held) = (model.drill(), model.held());
    let (is_thrown, is_over) = (drill.is_thrown(), drill.is_over());
    let record = match model.was_held_alone() {
        true if held > 0 && held >= best => t!("challenge-is-best"),
        true => t!("challenge-best", moves = best),
        false => t!("challenge-practice"),
    };
    let play_on = move |()| {
        let choices = Choices {
            mode: Mode::Computer,
            colour: Colour::Black,
            strength: Strength::HIGHEST,
            is_matched: false,
            ..driver.state_now().choices.clone()
        };
        let game = board.read().drill().shown().clone();
        starter.start(Action::PlayOn(choices, game));
    };
    rsx! {
        Exercise {
            board,
            top_bar: rsx! {
                StudyBar { up: Route::Learn, title: t!("challenge"),
                    Face { strength: Strength::HIGHEST }
                    IconButton { label: t!("challenge-restart"), glyph: Glyph::Plus, on_press: on_restart }
                }
            },
            game: drill.shown().clone(),
            saying: saying(&model),
            footer: rsx! {
                div { class: "hold",
                    Pips { count: held, total: CELLS / 2, label: t!("challenge-held", moves = held) }
                    if best > 0 || !model.was_held_alone() {
                        small { class: "dim", {record} }
                    }
                }
            },
            open: drill.is_open(),
            marks: drill.marks(),
            on_drop: move |column| board.send(DrillEvent::Drop(column)),
            ShowMeButton { board, can_hint: drill.is_open(), on_hint: move |()| board.send(DrillEvent::Hint) }
            Button {
                label: t!("try-again"),
                glyph: Glyph::Rematch,
                primary: on_next.is_none() && (is_thrown || is_over),
                disabled: !is_thrown && !is_over,
                on_press: move |()| if is_over { on_restart(()) } else { board.send(DrillEvent::Retry) },
            }
            if let Some(on_next) = on_next {
                Button {
                    label: t!("next"),
                    glyph: Glyph::Forward,
                    primary: is_thrown || is_over,
                    disabled: drill.is_unaided() && !is_over,
                    on_press: on_next,
                }
            } else {
                Button { label: t!("play-on"), glyph: Glyph::Forward, disabled: !is_thrown, on_press: play_on }
            }
        }
        StartCheck { starter }
    }
}

fn remember(fact: CampaignFact, number: u32) -> Practice {
    match fact {
        CampaignFact::Held(moves) => Practice::Hold(moves),
        CampaignFact::Slipped(before) => {
            Practice::Recall { origin: Origin::Game, key: before.to_string(), knew: false }
        }
        CampaignFact::Ended => Practice::Bookmark(KEPT_AS, Bookmark::at(number.saturating_add(1))),
        CampaignFact::Beaten => Practice::FinishLesson(CHALLENGE),
    }
}

fn saying(model: &Campaign) -> Caption {
    let (drill, held) = (model.drill(), model.held());
    let (headline, detail, tone) = drill::saying(drill, None);
    match drill.phase() {
        Phase::Asking if held == 0 => (t!("your-turn"), t!("challenge-intro"), tone),
        Phase::Asking => (t!("your-turn"), t!("challenge-holding", moves = held), tone),
        Phase::Thrown(_) if held > 0 => (t!("challenge-held", moves = held), detail, Tone::Plain),
        Phase::Passed if drill.is_unaided() => (t!("challenge-won"), detail, tone),
        _ => (headline, detail, tone),
    }
}

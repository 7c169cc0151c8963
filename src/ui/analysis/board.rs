use dioxus::prelude::*;

use super::address;
use super::kept::title;
use super::sheets::{OpenSheet, Sheet};
use crate::coach::Circumstances;
use crate::game::{Game, Outcome};
use crate::state::{Action, Setting, Subject};
use crate::study::analysis::{AnalysisEvent, AnalysisModel};
use crate::study::show_me::ShowMe;
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::model::{Held, use_model};
use crate::ui::app::route::{self, Route};
use crate::ui::board::Board;
use crate::ui::coaching::{appraisal, forecast};
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::review::{Outcomes, circumstances_of};
use crate::ui::stage::move_list::MoveList;
use crate::ui::stage::show_me::{ButtonRow, ShowMeButton, narration};
use crate::ui::stage::{Message, TopBar};
use crate::ui::words::{colour, sentences, t};

#[component]
pub fn AnalysisBoard(asked: Subject, opened_at: ReadSignal<Game>) -> Element {
    let driver = use_driver();
    let mut asked = use_signal(|| asked);
    // A number that is not here, such as one in a friend's link, leaves only the moves.
    let subject = use_memo(move || match asked() {
        saved @ Subject::Saved(_) if driver.state().analyses.get(&saved).is_none() => {
            Subject::Game(opened_at())
        }
        asked => asked,
    });
    let stored = use_memo(move || driver.state().analyses.tree(&subject.read()));
    let hides_answers = driver.settings().hides_answers;
    let board = use_model(
        || AnalysisModel::new(stored(), opened_at(), hides_answers),
        move |edit| Action::Explore(subject(), edit),
    );
    let mut sheet = use_signal(|| None);
    let mut followed = use_hook(|| CopyValue::new(stored()));
    use_effect(move || {
        if followed.replace(stored()) != stored() {
            board.send(AnalysisEvent::Follow(stored()));
        }
    });
    // The round that this game was may be read from the store only later.
    let known = use_memo(move || circumstances(driver, &subject.read()));
    use_effect(move || board.send(AnalysisEvent::Know(known())));
    let hides = use_memo(move || driver.settings().hides_answers);
    use_effect(move || board.send(AnalysisEvent::HideAnswers(hides())));
    use_effect(move || {
        route::replace(Route::Analysis(address::of(&subject.read(), board.read().shown())));
    });

    let model = board.read();
    let line = model.open_line();
    let (shown, position) = (line.map_or(model.shown(), ShowMe::shown), model.shown().position());
    let (headline, detail) = line.map_or_else(|| commentary(&model), narration);
    rsx! {
        div { class: "stage study analysis", "data-swipes": "",
            TopBar {
                up: Some(route::visit().came_from).filter(Route::shows_a_puzzle).unwrap_or(Route::Games),
                title: t!("analysis-board"),
                caption: title(&driver.state().analyses, &subject.read()),
                IconButton {
                    label: t!(if hides_answers { "analysis-show" } else { "analysis-hide" }),
                    glyph: if hides_answers { Glyph::EyeOff } else { Glyph::Eye },
                    on_press: move |()| driver.tell(Action::Configure(Setting::HidesAnswers(!hides_answers))),
                }
                IconButton {
                    label: t!("share"),
                    glyph: Glyph::Share,
                    on_press: move |()| sheet.set(Some(Sheet::Share)),
                }
            }
            div { class: "status",
                Message {
                    game: shown.clone(),
                    headline,
                    detail,
                    refused: board.refused(),
                }
            }
            MoveList {
                tree: model.tree().clone(),
                at: model.shown().clone(),
                preset: model.circumstances().preset,
                errors: model.errors().to_vec(),
                on_pick: move |path| board.send(AnalysisEvent::Show(path)),
                on_phones: true,
            }
            div { class: "board-space labelled",
                div {
                    Outcomes {
                        position,
                        scores: model.answers().map(|answers| answers.columns(position)).unwrap_or_default(),
                        hidden: model.answers().is_none() || line.is_some(),
                    }
                    Board {
                        game: shown.clone(),
                        open: model.is_open() && line.is_none(),
                        marks: line.map_or_else(|| model.marks(), ShowMe::marks),
                        numbered_rows: true,
                        on_drop: move |column| board.send(AnalysisEvent::Drop(column)),
                    }
                }
            }
            ButtonRow { board,
                Buttons { board, sheet }
            }
        }
        OpenSheet { sheet, board, subject: subject(), on_saved: move |saved| asked.set(saved) }
    }
}

fn circumstances(driver: Driver, subject: &Subject) -> Circumstances {
    match subject {
        Subject::Game(game) => circumstances_of(driver, game),
        _ => {
            let preset = driver.state().analyses.preset(subject);
            Circumstances { preset, ..Circumstances::default() }
        }
    }
}

#[component]
fn Buttons(board: Held<AnalysisModel>, sheet: Signal<Option<Sheet>>) -> Element {
    let model = board.read();
    rsx! {
        Button {
            label: t!("step-back"),
            glyph: Glyph::Back,
            shortcut: "ArrowLeft",
            disabled: !model.can_go_back(),
            on_press: move |()| board.send(AnalysisEvent::Back),
        }
        ShowMeButton { board }
        Button {
            label: t!("play-on"),
            glyph: Glyph::Board,
            disabled: !model.is_open(),
            on_press: move |()| sheet.set(Some(Sheet::PlayOn)),
        }
        Button {
            label: t!("analysis-more"),
            glyph: Glyph::List,
            on_press: move |()| sheet.set(Some(Sheet::More)),
        }
        Button {
            label: t!("step-forward"),
            glyph: Glyph::Forward,
            shortcut: "ArrowRight",
            disabled: !model.can_go_forward(),
            on_press: move |()| board.send(AnalysisEvent::Forward),
        }
    }
}

fn commentary(model: &AnalysisModel) -> (String, String) {
    let position = model.shown().position();
    let to_move = t!("to-move", colour = colour(position.turn()));
    match (position.outcome(), model.answers()) {
        (Some(Outcome::Win(disc)), _) => (t!("colour-wins", colour = colour(disc)), String::new()),
        (Some(Outcome::Draw), _) => (t!("draw"), String::new()),
        (None, _) if model.tree().is_empty() => (to_move, t!("analysis-welcome")),
        (None, None) => (to_move, t!("analysis-hidden")),
        (None, Some(answers)) => match model.best() {
            Some(best) => appraisal(position, best),
            None => (
                answers
                    .score(position)
                    .map_or(t!("review-pending"), |score| forecast(position, score)),
                sentences([
                    t!("analysis-turn", colour = colour(position.turn())),
                    t!("hint-pending"),
                ]),
            ),
        },
    }
}

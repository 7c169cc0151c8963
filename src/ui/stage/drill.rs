//! One drill on the board.

use dioxus::prelude::*;

use super::exercise::{Caption, Exercise};
use super::show_me::ShowMeButton;
use crate::coach::Outlook;
use crate::coach::drill::Target;
use crate::game::Game;
use crate::platform;
use crate::solver::Score;
use crate::state::{Bookmark, Practice};
use crate::study::Mark;
use crate::study::drill::{DrillEvent, DrillModel, Passed, Phase, Purpose};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::use_model;
use crate::ui::coaching::{forecast, hint, reason, why_it_fails};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Tone;
use crate::ui::words::{colour, t};

#[component]
pub fn DrillBoard(
    top_bar: Element,
    start: Game,
    purpose: Purpose,
    /// The name and stage of its bookmark, if it is to be taken up where it was left.
    kept_at: Option<(&'static str, u32)>,
    /// Stands in for the usual advice until the first move is made.
    advice: Option<String>,
    /// Stays on the board.
    #[props(default)]
    plan: Vec<Mark>,
    /// Without this, Next waits until the drill is over.
    #[props(default)]
    can_skip: bool,
    remember: Callback<Passed, Practice>,
    on_next: EventHandler,
) -> Element {
    let driver = use_driver();
    let take_up = || {
        let (asked, was_helped) = kept_at.map_or((start.clone(), false), |(name, stage)| {
            driver.state_now().progress.bookmark(name).resume(stage, &start)
        });
        DrillModel::new(asked, purpose, platform::random()).after_help(was_helped).with_plan(plan)
    };
    let board = use_model(take_up, move |passed| remember.call(passed).into());
    use_bookmark(move || place(&board.read()), kept_at);
    let model = board.read();
    let (is_over, can_play_on) = (model.is_over(), model.can_play_on());
    let skips = can_skip && !is_over;
    rsx! {
        Exercise {
            board,
            top_bar,
            game: model.shown().clone(),
            saying: saying(&model, advice.filter(|_| *model.asked() == start)),
            open: model.is_open(),
            marks: model.marks(),
            on_drop: move |column| board.send(DrillEvent::Drop(column)),
            Button {
                label: t!(if can_play_on { "play-on" } else { "retry" }),
                other_label: (purpose == Purpose::Mend).then(|| t!(if can_play_on { "retry" } else { "play-on" })),
                glyph: if can_play_on { Glyph::Board } else { Glyph::Rematch },
                primary: model.is_thrown(),
                disabled: !model.is_thrown() && !can_play_on,
                on_press: move |()| board.send(if can_play_on { DrillEvent::PlayOn } else { DrillEvent::Retry }),
            }
            ShowMeButton { board, can_hint: model.is_open(), on_hint: move |()| board.send(DrillEvent::Hint) }
            Button {
                label: t!(if skips { "skip" } else { "next" }),
                other_label: can_skip.then(|| t!(if skips { "next" } else { "skip" })),
                glyph: Glyph::Forward,
                primary: is_over,
                disabled: !is_over && !can_skip,
                once: true,
                on_press: on_next,
            }
        }
    }
}

/// The moves so far, and whether there was help.
pub fn place(model: &DrillModel) -> (String, bool) {
    (model.asked().to_string(), !model.is_unaided())
}

/// Notes each new turn of the player's, and the first help.
pub fn use_bookmark(
    place: impl FnMut() -> (String, bool) + 'static,
    kept_at: Option<(&'static str, u32)>,
) {
    let driver = use_driver();
    let place = use_memo(place);
    let first = use_hook(|| place.peek().clone());
    use_effect(move || {
        if let Some((name, stage)) = kept_at.filter(|_| place() != first) {
            let (moves, was_helped) = place();
            driver.tell(Practice::Bookmark(name, Bookmark { stage, moves, was_helped }).into());
        }
    });
}

pub fn saying(model: &DrillModel, advice: Option<String>) -> Caption {
    let position = model.asked().position();
    let (colour, target) = (colour(position.turn()), model.score().and_then(Target::of));
    let outlook = model.score().map(|score| Outlook::of(position, score));
    let (task, how) = match (model.purpose(), outlook) {
        (Purpose::Mend, _) => (t!("try-prompt", colour = colour), "drill-mend-detail"),
        (_, Some(Outlook::WinIn(moves))) => {
            (t!("task-win", colour = colour, moves = moves), "drill-win-detail")
        }
        (_, Some(Outlook::Draw)) => (t!("drill-draw-task", colour = colour), "drill-draw-detail"),
        (_, None | Some(Outlook::LossIn(_))) => (t!("drill-title"), "drill-preparing"),
    };
    let by_target = |win, draw| t!(if target == Some(Target::Win) { win } else { draw });
    match model.phase() {
        Phase::Weighing => (task, t!("drill-preparing"), Tone::Plain),
        Phase::Hopeless => {
            let headline = model.score().map_or(task, |score| forecast(position, score));
            (headline, t!("drill-hopeless"), Tone::Plain)
        }
        Phase::Asking => (task, advice.unwrap_or_else(|| t!(how)), Tone::Plain),
        Phase::FindingHint => (task, t!("hint-pending"), Tone::Plain),
        Phase::Hinting(best) => (task, hint(position, best), Tone::Plain),
        Phase::Judging(_) | Phase::Replying(_) => {
            (t!("computer-thinking"), String::new(), Tone::Plain)
        }
        Phase::Thrown(critique) => {
            let headline = match model.purpose() {
                Purpose::Mend => t!("try-wrong"),
                Purpose::PlayOut => by_target("drill-thrown-win", "drill-thrown-draw"),
            };
            (headline, why_it_fails(position, critique), Tone::Wrong)
        }
        Phase::Mended(critique) => {
            let headline = match critique.played.score < Score::DRAW {
                true => t!("try-right-stubborn"),
                false => t!("try-right"),
            };
            (headline, reason(position, &critique.played).unwrap_or_default(), Tone::Solved)
        }
        Phase::Passed => (
            by_target("drill-won", "drill-held"),
            t!(if model.is_unaided() { "drill-unaided" } else { "drill-aided" }),
            Tone::Solved,
        ),
    }
}

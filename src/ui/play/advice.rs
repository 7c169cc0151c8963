//! The coach on the Play screen: hints, Show me and Warn me.

use dioxus::prelude::*;

use crate::game::{Column, Game, Position};
use crate::state::Action;
use crate::study::Mark;
use crate::study::advice::{AdviceEvent, AdviceFact, AdviceModel, Saying, Turn};
use crate::study::evidence::Clue;
use crate::ui::app::driver::Driver;
use crate::ui::app::model::{Held, use_model};
use crate::ui::coaching::{discreet_hint, hint, warning};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::show_me::{LineButtons, ShowMeButton, narration};
use crate::ui::words::{colour, sentences, t};

/// What the coach adds to the screen at the moment.
#[derive(Default)]
pub struct Advice {
    pub heading: Option<String>,
    pub sentence: Option<String>,
    pub marks: Vec<Mark>,
    /// The game to draw in place of the round's, on a closed board, while a line is shown.
    pub line: Option<Game>,
    /// These replace the screen's actions.
    pub buttons: Option<Element>,
    /// The next hint is the line, so its button reads "Show me".
    pub offers_line: bool,
    /// Offers it a drop. If it takes it, it plays it or warns of it.
    pub takes_drop: Callback<Column, bool>,
}

/// Advice belongs to one turn of one round. Setting `wants_hint` asks for the next hint.
pub fn use_advice(driver: Driver, mut wants_hint: Signal<bool>) -> Advice {
    let coach = use_model(AdviceModel::default, |fact| match fact {
        AdviceFact::Hinted => Action::Hinted,
        AdviceFact::Warned => Action::Warned,
        AdviceFact::Drop(column) => Action::Drop(column),
    });
    let turn = use_memo(move || {
        let warnings = driver.settings().warnings;
        let round = &driver.state().round;
        let is_against_person = round.strength().is_none();
        let warns = warnings && !is_against_person;
        let turn = || Turn { game: round.moves.clone(), is_against_person, warns };
        round.awaits_person().then(|| (round.id, turn()))
    });
    use_effect(move || coach.send(AdviceEvent::Turn(turn().map(|(_, turn)| turn))));
    // The model hears of a new turn only after it has been drawn.
    let turn = turn().map(|(_, turn)| turn).filter(|turn| coach.read().turn() == Some(turn));
    let takes_drop = use_callback(move |column| {
        let takes = coach.read().looks_at(column);
        if takes {
            coach.send(AdviceEvent::Drop(column));
        }
        takes
    });
    let mut advice = Advice { takes_drop, ..Advice::default() };
    if let Some(turn) = turn {
        advise(&mut advice, coach, turn.game.position());
    }
    use_effect(move || {
        if wants_hint() {
            wants_hint.set(false);
            match coach.can_show_me() {
                true => coach.show_me(),
                false => coach.send(AdviceEvent::Hint),
            }
        }
    });
    advice
}

fn advise(advice: &mut Advice, coach: Held<AdviceModel>, position: Position) {
    let model = coach.read();
    if let Some(line) = model.open_line() {
        let (heading, detail) = narration(line);
        (advice.heading, advice.sentence) = (Some(heading), Some(detail));
        (advice.line, advice.marks) = (Some(line.shown().clone()), line.marks());
        advice.buttons = Some(rsx! {
            LineButtons {
                line: line.clone(),
                on_stride: move |stride| coach.stride(stride),
                on_close: move |()| coach.close_line(),
            }
        });
        return;
    }
    advice.marks = model.marks();
    advice.sentence = match model.saying() {
        Saying::Nothing => None,
        Saying::Searching => Some(t!("hint-pending")),
        Saying::Clue(clue) => Some(sentences([where_to_look(position, &clue), t!("clue-more")])),
        Saying::Move(best) => {
            advice.offers_line = true;
            let is_overheard = model.turn().is_some_and(|turn| turn.is_against_person);
            Some(if is_overheard { discreet_hint(position, best) } else { hint(position, best) })
        }
        Saying::LookAgain(_, critique) => {
            advice.buttons = Some(rsx! {
                WarningButtons { coach }
            });
            let opener = t!("as-sentence", heading = t!("look-again"));
            let why = critique.map(|critique| warning(position, critique));
            Some(sentences([opener].into_iter().chain(why)))
        }
    };
}

fn where_to_look(position: Position, clue: &Clue) -> String {
    match *clue {
        Clue::Discs(side, _) if side == position.turn() => t!("clue-own"),
        Clue::Discs(side, _) => t!("clue-theirs", colour = colour(side)),
        Clue::Region(_) => t!("clue-region"),
    }
}

#[component]
fn WarningButtons(coach: Held<AdviceModel>) -> Element {
    rsx! {
        Button {
            label: t!("look-again"),
            glyph: Glyph::Eye,
            shortcut: "Escape",
            primary: true,
            on_press: move |()| coach.send(AdviceEvent::LookAgain),
        }
        ShowMeButton { board: coach }
        Button {
            label: t!("play-anyway"),
            glyph: Glyph::Forward,
            on_press: move |()| coach.send(AdviceEvent::PlayAnyway),
        }
    }
}

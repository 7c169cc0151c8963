//! Why a finished round ended as it did, on its result and on its board.

use dioxus::prelude::*;

use super::outcome::RoundStanding;
use crate::coach::explain::{Blame, Clincher, Decider};
use crate::game::Four;
use crate::solver::Enough;
use crate::state::Round;
use crate::study::Mark;
use crate::study::habit::Habit;
use crate::study::verdict::{self, VerdictEvent, Verdicts};
use crate::ui::app::model::use_model;
use crate::ui::words::cast::Cast;
use crate::ui::words::practice;
use crate::ui::words::result::{advice, circumstances, why};

/// A sentence, and after a loss what to look for next time.
type Words = (String, Option<String>);

/// Empty until the round is over.
#[derive(Default)]
pub struct Told {
    pub marks: Vec<Mark>,
    /// What stands under the headline.
    pub lines: Option<Element>,
}

pub fn use_verdict(round: &Round) -> Told {
    let ended = round.is_over().then(|| (round.moves.clone(), circumstances(round)));
    let verdicts = use_model(Verdicts::default, |never| match never {});
    use_effect(use_reactive(&ended, move |ended| {
        verdicts.send(VerdictEvent::Want(Vec::from_iter(ended)));
    }));
    let Some(ended) = ended else { return Told::default() };
    let ((game, known), cast) = (&ended, Cast::of(Some(round)));
    let words = |decider: &Decider| {
        (why(&ended, decider, round.forfeit, &cast), Habit::lacking(&ended, decider).map(advice))
    };
    // The longest that it could be, if it takes a search. Room is kept for that from the start.
    let room = Decider::at_a_glance(game, *known).is_none().then(|| {
        let (early, late) = (Blame::Earlier(0), Blame::Earlier(game.moves().len()));
        let winner = game.position().turn().other();
        let several = Enough { winner, fours: Four::ALL[..2].to_vec(), each_is_needed: false };
        let plain =
            [early, late, Blame::Nothing, Blame::MissedFour(0), Blame::GaveUp].map(|it| (it, None));
        let all = plain.into_iter().chain([(late, Some(several))]).map(|(blame, fours)| {
            words(&Decider {
                clincher: Clincher::of(game, known.preset),
                blame: Some(blame),
                fours,
            })
        });
        let (sentences, advice): (Vec<_>, Vec<_>) = all.unzip();
        (longest(sentences).unwrap_or_default(), longest(advice.into_iter().flatten()))
    });
    let decider = verdicts.read().decider(&ended);
    Told {
        marks: decider.iter().flat_map(|decider| verdict::marks(game, decider)).collect(),
        lines: Some(rsx! {
            VerdictLines { words: decider.as_ref().map(words), room }
            RoundStanding {}
            if let Some(why) = practice::why(round) {
                small { {why} }
            }
        }),
    }
}

fn longest(texts: impl IntoIterator<Item = String>) -> Option<String> {
    texts.into_iter().max_by_key(|text| text.chars().count())
}

#[component]
fn VerdictLines(words: Option<Words>, room: Option<Words>) -> Element {
    let ((sentence, advice), (room, advice_room)) = (words.unzip(), room.unzip());
    let (advice, advice_room) = (advice.flatten(), advice_room.flatten());
    let has_advice = advice.is_some() || advice_room.is_some();
    rsx! {
        p { class: "detail verdict", "data-room": room, span { {sentence} } }
        if has_advice {
            p { class: "detail verdict dim", "data-room": advice_room, span { {advice} } }
        }
    }
}

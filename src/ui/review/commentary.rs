//! What the review says about the position that it shows. The reason leads.

use crate::coach::Outlook;
use crate::coach::explain::{Critique, Fault};
use crate::game::Position;
use crate::solver::Score;
use crate::study::review::{ReviewModel, Topic};
use crate::ui::coaching::{
    forecast, punishment, reason, recommendation, refutation, what_it_allows,
};
use crate::ui::stage::Tone;
use crate::ui::stage::show_me::narration;
use crate::ui::words::{colour, sentences, t};

pub struct Commentary {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

impl Commentary {
    pub fn on(model: &ReviewModel) -> Self {
        if let Some(line) = model.line() {
            let (headline, detail) = narration(line);
            return Self::plain(headline, [Some(detail)]);
        }
        let (shown, before) =
            (model.shown().position(), model.game().prefix(model.step()).position());
        let named = |id, critique: &Critique| {
            t!(id, column = critique.played.column().number(), colour = colour(before.turn()))
        };
        let standing = || model.answers().score(shown).map(|score| forecast(shown, score));
        let pending = || t!("review-pending");
        match model.topic() {
            Topic::Pending => Self::plain(pending(), []),
            Topic::Find(critique) => {
                Self::plain(named("review-find", critique), [reason(before, &critique.played)])
            }
            Topic::Best(critique) => {
                Self::plain(named("review-best", critique), [reason(before, &critique.played)])
            }
            Topic::Inexact(critique) => {
                let id =
                    if critique.best.score > Score::DRAW { "fault-slower" } else { "fault-sooner" };
                let better = [Some(better(before, critique)), reason(before, &critique.best)];
                Self::plain(named(id, critique), better)
            }
            Topic::Error(critique) => {
                let turning_point = model.summary().and_then(|summary| summary.turning_point);
                Self::on_error(before, critique, turning_point == Some(model.step()))
            }
            Topic::Question => Self::plain(
                t!("try-prompt", colour = colour(before.turn())),
                [Some(t!("try-prompt-detail"))],
            ),
            Topic::RightTry(critique, in_game) => Self::on_right_try(before, critique, in_game),
            Topic::WrongTry(critique) => Self {
                tone: Tone::Wrong,
                ..Self::plain(t!("try-wrong"), [Some(refutation(before, critique))])
            },
            Topic::Position(best) => Self::plain(
                standing().unwrap_or_else(pending),
                [best.map(|best| recommendation(shown, best))],
            ),
            Topic::End(_) => {
                let resigned =
                    model.resigner().map(|disc| t!("colour-resigned", colour = colour(disc)));
                Self::plain(standing().unwrap_or_else(pending), [resigned])
            }
        }
    }

    fn plain<const N: usize>(headline: String, detail: [Option<String>; N]) -> Self {
        Self { headline, detail: sentences(detail.into_iter().flatten()), tone: Tone::Plain }
    }

    fn on_error(before: Position, critique: &Critique, is_turning_point: bool) -> Self {
        let (column, better) = (critique.played.column().number(), Some(better(before, critique)));
        let theory = is_turning_point.then(|| t!("review-turning-point"));
        match (critique.fault, Outlook::of(before, critique.best.score)) {
            (Some(Fault::Misses), Outlook::WinIn(moves)) => {
                let headline = t!("fault-misses", column = column, moves = moves);
                let why = reason(before, &critique.best).filter(|_| moves > 1);
                Self::plain(headline, [better, why, theory])
            }
            _ => Self::plain(
                what_it_allows(before, critique),
                [punishment(before, critique), better, theory],
            ),
        }
    }

    fn on_right_try(before: Position, critique: &Critique, in_game: Score) -> Self {
        let outlooks = [critique.played.score, in_game].map(|score| Outlook::of(before, score));
        let why = reason(before, &critique.played);
        let (headline, detail) = match outlooks {
            [Outlook::WinIn(1), _] => ("try-right", [None, Some(t!("try-right-wins"))]),
            [Outlook::WinIn(moves), _] => {
                ("try-right", [why, Some(t!("hint-wins-in", moves = moves))])
            }
            [Outlook::LossIn(moves), Outlook::LossIn(sooner)] => {
                let colour = colour(before.turn().other());
                let respite =
                    t!("try-right-respite", colour = colour, moves = moves, before = sooner);
                ("try-right-stubborn", [why, Some(respite)])
            }
            _ => ("try-right", [why, Some(t!("hint-draws"))]),
        };
        Self { tone: Tone::Right, ..Self::plain(t!(headline), detail) }
    }
}

fn better(before: Position, critique: &Critique) -> String {
    let id = match Outlook::of(before, critique.best.score) {
        Outlook::WinIn(1) => "instead-wins-now",
        Outlook::WinIn(_) if critique.played.score > Score::DRAW => "better-faster",
        Outlook::WinIn(_) => "instead-wins",
        Outlook::Draw => "instead-draws",
        Outlook::LossIn(_) => "instead-lasts",
    };
    t!(id, column = critique.best.column().number(), colour = colour(before.turn()))
}

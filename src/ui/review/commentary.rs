//! What the review says about the position that it shows.

use crate::coach::{Judgement, Outlook, Verdict};
use crate::game::{Column, Position};
use crate::study::answers::Answers;
use crate::study::review::ReviewModel;
use crate::ui::coaching::{advice, consequence, forecast};
use crate::ui::stage::Tone;
use crate::ui::words::{colour, sentences, t};

pub struct Commentary {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

impl Commentary {
    pub fn on(model: &ReviewModel) -> Self {
        let position = model.shown().position();
        let next = model.game().moves().get(model.step()).copied();
        let commentary = match next {
            _ if model.is_asking() => Some(Self::plain(
                t!("try-prompt", colour = colour(position.turn())),
                t!("try-prompt-detail"),
            )),
            _ if model.tried().is_some() => Self::on_try(model, position),
            Some(column) if model.is_on_game() => {
                let judgement = model.review().judgement(model.step());
                judgement
                    .map(|judgement| Self::on_move(judgement, column, position, model.answers()))
            }
            _ => Self::on_position(model, position),
        };
        commentary.unwrap_or_else(|| Self::plain(t!("review-pending"), String::new()))
    }

    fn plain(headline: String, detail: String) -> Self {
        Self { headline, detail, tone: Tone::Plain }
    }

    fn on_move(judgement: Judgement, column: Column, before: Position, answers: &Answers) -> Self {
        let (number, colour) = (judgement.index + 1, colour(judgement.mover()));
        let outlook = Outlook::of(before, judgement.best);
        let headline = match (judgement.verdict, outlook) {
            (Verdict::Best, _) => "verdict-best",
            (Verdict::Good, _) => "verdict-good",
            (Verdict::Slip, Outlook::WinIn(_)) => "verdict-missed-win",
            (Verdict::Slip, _) => "verdict-slip",
            (Verdict::Mistake, Outlook::WinIn(_)) => "verdict-lost-win",
            (Verdict::Mistake, _) => "verdict-lost-draw",
        };
        let standing = match outlook {
            Outlook::WinIn(_) => t!("standing-winning", colour = colour),
            Outlook::Draw => t!("standing-level"),
            Outlook::LossIn(_) => t!("standing-losing", colour = colour),
        };
        let better = answers.hint(before).filter(|_| judgement.verdict != Verdict::Best);
        let detail = if judgement.is_error() {
            let after = before.play(column).ok();
            let allowed =
                after.and_then(|after| Some(consequence(column, after, answers.hint(after)?)));
            let better = better.map(|hint| t!(better_id(outlook), column = hint.column.number()));
            sentences([Some(standing), allowed, better].into_iter().flatten())
        } else {
            let played = t!("played", colour = colour, column = column.number());
            let better = better.map(|hint| {
                t!(
                    if hint.score.value() > 0 { "better-faster" } else { "better-longer" },
                    column = hint.column.number()
                )
            });
            sentences([Some(standing), Some(played), better].into_iter().flatten())
        };
        Self::plain(t!(headline, number = number), detail)
    }

    fn on_try(model: &ReviewModel, after: Position) -> Option<Self> {
        let (answers, column) = (model.answers(), model.tried()?);
        if model.verdict_on_try()?.is_error() {
            let detail = answers.hint(after).map(|reply| consequence(column, after, reply));
            return Some(Self {
                headline: t!("try-wrong"),
                detail: detail.unwrap_or_default(),
                tone: Tone::Wrong,
            });
        }
        let detail = match Outlook::of(after, answers.score(after)?) {
            Outlook::LossIn(0) => "try-right-wins",
            Outlook::LossIn(_) => "try-right-win",
            Outlook::Draw => "try-right-draw",
            Outlook::WinIn(_) => "try-right-longer",
        };
        Some(Self { headline: t!("try-right"), detail: t!(detail), tone: Tone::Right })
    }

    fn on_position(model: &ReviewModel, position: Position) -> Option<Self> {
        let answers = model.answers();
        let resigned = model
            .resigner()
            .filter(|_| model.is_on_game())
            .map(|disc| t!("colour-resigned", colour = colour(disc)));
        let next = match position.outcome() {
            Some(_) => Some(t!("review-end")),
            None => answers.hint(position).map(|hint| advice(position, hint)),
        };
        Some(Self::plain(
            forecast(position, answers.score(position)?),
            sentences(resigned.into_iter().chain(next)),
        ))
    }
}

fn better_id(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::WinIn(1) => "hint-wins-now",
        Outlook::WinIn(_) => "better-keeps-win",
        Outlook::Draw => "better-keeps-draw",
        Outlook::LossIn(_) => "better-longer",
    }
}

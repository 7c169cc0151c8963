//! What the review says about the position that it shows.

use super::analysis::Analysis;
use super::cursor::Cursor;
use crate::coach::{Judgement, Outlook, Verdict};
use crate::game::{Column, Game, Position};
use crate::ui::coaching::{advice, consequence, forecast};
use crate::ui::stage::Tone;
use crate::ui::words::{colour, sentences, t};
use dioxus::prelude::*;

pub struct Commentary {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
}

impl Commentary {
    pub fn on(here: &Cursor, shown: &Game, analysis: &Analysis) -> Self {
        let position = shown.position();
        let next = analysis.game.read().moves().get(here.step).copied();
        let commentary = match next {
            _ if here.hides_answers() => Some(Self::plain(
                t!("try-prompt", colour = colour(position.turn())),
                t!("try-prompt-detail"),
            )),
            _ if here.is_trying && here.branch.len() == 1 => Self::on_try(here, position, analysis),
            Some(column) if here.is_on_game() => {
                let judgement = analysis.review().judgement(here.step);
                judgement.map(|judgement| Self::on_move(judgement, column, position, analysis))
            }
            _ => Self::on_position(here, position, analysis),
        };
        commentary.unwrap_or_else(|| Self::plain(t!("review-pending"), String::new()))
    }

    fn plain(headline: String, detail: String) -> Self {
        Self { headline, detail, tone: Tone::Plain }
    }

    fn on_move(
        judgement: Judgement,
        column: Column,
        before: Position,
        analysis: &Analysis,
    ) -> Self {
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
        let better = analysis.hint(before).filter(|_| judgement.verdict != Verdict::Best);
        let detail = if judgement.is_error() {
            let after = before.play(column).ok();
            let allowed =
                after.and_then(|after| Some(consequence(column, after, analysis.hint(after)?)));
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

    fn on_try(here: &Cursor, after: Position, analysis: &Analysis) -> Option<Self> {
        if analysis.tried(here)?.is_error() {
            let detail =
                analysis.hint(after).map(|reply| consequence(here.branch[0], after, reply));
            return Some(Self {
                headline: t!("try-wrong"),
                detail: detail.unwrap_or_default(),
                tone: Tone::Wrong,
            });
        }
        let detail = match Outlook::of(after, analysis.score(after)?) {
            Outlook::LossIn(0) => "try-right-wins",
            Outlook::LossIn(_) => "try-right-win",
            Outlook::Draw => "try-right-draw",
            Outlook::WinIn(_) => "try-right-longer",
        };
        Some(Self { headline: t!("try-right"), detail: t!(detail), tone: Tone::Right })
    }

    fn on_position(here: &Cursor, position: Position, analysis: &Analysis) -> Option<Self> {
        let resigned = analysis
            .resigner
            .filter(|_| here.is_on_game())
            .map(|disc| t!("colour-resigned", colour = colour(disc)));
        let next = match position.outcome() {
            Some(_) => Some(t!("review-end")),
            None => analysis.hint(position).map(|hint| advice(position, hint)),
        };
        Some(Self::plain(
            forecast(position, analysis.score(position)?),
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

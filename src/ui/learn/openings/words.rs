//! What the trainer says in each of its phases.

use crate::coach::explain::{Aim, Attack, Critique, Explanation, Plan, Reason, Shape};
use crate::coach::opening::{Destination, Variation};
use crate::game::{Disc, Position};
use crate::solver::Score;
use crate::study::openings::{Phase, Task, Trainer};
use crate::ui::coaching::{reason, why_it_fails};
use crate::ui::stage::Tone;
use crate::ui::stage::exercise::Caption;
use crate::ui::words::{colour, sentences, t};

pub fn saying(trainer: &Trainer) -> Caption {
    let position = trainer.played().position();
    let answer = trainer.answer().map_or(0, |column| column.number());
    match trainer.phase() {
        Phase::Asking(task) => {
            (t!("your-turn"), t!(question(*task, trainer.line().ending)), Tone::Plain)
        }
        Phase::Showing { is_new, why } => {
            let id = if *is_new { "opening-new" } else { "opening-move" };
            let why = why.as_ref().map(|why| purpose(trainer, why));
            (t!(id, column = answer), why.unwrap_or_default(), Tone::Plain)
        }
        Phase::Replying { was_found: true } => (t!("try-right"), String::new(), Tone::Right),
        Phase::Replying { .. } | Phase::Astray(_, None) => {
            (t!("to-move", colour = colour(Disc::White)), String::new(), Tone::Plain)
        }
        Phase::Astray(_, Some(critique)) => astray(position, critique, answer),
        Phase::Ended(_) => ended(trainer.line()),
    }
}

fn purpose(trainer: &Trainer, why: &Explanation) -> String {
    if why.awaits_reason() {
        return t!("why-pending");
    }
    let shown = match trainer.goal() {
        Some(goal) => Some(t!(if goal.is_built { "opening-builds" } else { "opening-heads-for" })),
        None => reason(trainer.played().position(), why),
    };
    let worth = match trainer.is_only_win() {
        // These fill the card, or say as much themselves.
        _ if trainer.goal().is_none()
            && matches!(why.reason, Reason::Fours(_) | Reason::Averts(_)) =>
        {
            None
        }
        true => Some(t!("opening-only-win")),
        false => shown.is_none().then(|| t!("opening-keeps")),
    };
    sentences(shown.into_iter().chain(worth))
}

fn question(task: Task, ending: Destination) -> &'static str {
    match (task, ending) {
        (Task::Recall, _) => "opening-recall",
        (Task::OnlyMove, _) => "opening-only-move",
        (Task::FindPlan, Destination::Attack) => "opening-find-attack",
        (Task::FindPlan, Destination::SetsUp) => "opening-find-set-up",
        (Task::FindPlan, _) => "opening-find-follow-up",
    }
}

fn astray(before: Position, critique: &Critique, answer: usize) -> Caption {
    if critique.played.score > Score::DRAW {
        let headline = t!("opening-wins-too", column = critique.played.column().number());
        (headline, t!("opening-wins-too-text", column = answer), Tone::Plain)
    } else {
        (t!("drill-thrown-win"), why_it_fails(before, critique), Tone::Wrong)
    }
}

fn ended(line: &Variation) -> Caption {
    let (headline, detail) = match line.plan() {
        Some(Reason::Attack(attack)) => ("opening-attack", attack_words(&attack)),
        Some(Reason::Threatens(_)) => ("opening-set-up", t!("opening-set-up-text")),
        Some(Reason::Plan(Plan { aim: Aim::Threats(threats), spares, .. })) => {
            let (headline, id) = match (line.ending, spares.is_empty()) {
                (Destination::OddThreat(_), _) => ("opening-odd-threat", "opening-odd-threat-text"),
                (_, true) => ("opening-follow-up", "opening-follow-up-text"),
                (_, false) => ("opening-follow-up", "opening-follow-spares-text"),
            };
            let rule = threats.first().map(|threat| t!(id, column = threat.column().number()));
            (headline, rule.unwrap_or_default())
        }
        _ => return (t!("opening-open"), t!("opening-open-text"), Tone::Plain),
    };
    (t!(headline), detail, Tone::Solved)
}

fn attack_words(attack: &Attack) -> String {
    let id = match (attack.is_sequence(), attack.finish.shape) {
        (true, Shape::Double) => "why-forcing-double",
        (true, _) => "why-forcing-stacked",
        (false, Shape::Double) => "why-double",
        (false, _) => "why-stacked",
    };
    t!(id, blocks = attack.drops.len() / 2)
}

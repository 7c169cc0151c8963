//! Reasons and faults as sentences.

use super::fours;
use crate::coach::Outlook;
use crate::coach::explain::{
    Aim, Attack, Critique, Explanation, Fault, Opening, Plan, Reason, Shape,
};
use crate::game::{Cell, Position};
use crate::solver::Score;
use crate::study::evidence::loses_on;
use crate::ui::words::{colour, sentences, t};

/// A loss within this many of the opponent's discs is too near to go unsaid.
const NEAR_LOSS: usize = 6;

/// A best move and its reason. It says where that leads, unless that is to a distant loss.
pub fn recommendation(position: Position, best: &Explanation) -> String {
    let is_near = matches!(Outlook::of(position, best.score), Outlook::LossIn(2..=NEAR_LOSS));
    let setback = is_near.then(|| t!("but-loses", colour = colour(position.turn().other())));
    sentences([advice(position, best)].into_iter().chain(setback))
}

fn advice(position: Position, best: &Explanation) -> String {
    let says_outlook = matches!(
        best.reason,
        Reason::Four
            | Reason::Plan(_)
            | Reason::DeadDraw
            | Reason::Fours(_)
            | Reason::Several(..)
            | Reason::Averts(_)
            | Reason::Opening(Opening::Centre | Opening::Four(_))
    );
    let opponent = colour(position.turn().other());
    let outlook = match (loses_on(best), Outlook::of(position, best.score)) {
        (Some(cell), _) if cell.column() == best.column() => {
            Some(t!("but-wins-above", colour = opponent))
        }
        (Some(cell), _) => {
            Some(t!("but-wins-in", colour = opponent, column = cell.column().number()))
        }
        _ if says_outlook => None,
        (_, Outlook::WinIn(moves)) => Some(t!("hint-wins-in", moves = moves)),
        (_, Outlook::Draw) => Some(t!("hint-draws")),
        (_, Outlook::LossIn(_)) => (best.reason == Reason::None).then(|| t!("hint-none-better")),
    };
    let opener = t!("move-to-play", column = best.column().number());
    sentences([Some(opener), reason(position, best), outlook].into_iter().flatten())
}

/// The recommendation, on a screen that deepens it. A reason that may be replaced is held back.
pub fn hint(position: Position, best: &Explanation) -> String {
    pending(best).unwrap_or_else(|| recommendation(position, best))
}

/// The same where the opponent is reading too. The only loss that it tells of is one at once.
pub fn discreet_hint(position: Position, best: &Explanation) -> String {
    pending(best).unwrap_or_else(|| advice(position, best))
}

fn pending(best: &Explanation) -> Option<String> {
    let opener = || t!("move-to-play", column = best.column().number());
    best.awaits_reason().then(|| sentences([opener(), t!("why-pending")]))
}

/// What a move that has just been named does.
pub fn reason(position: Position, explanation: &Explanation) -> Option<String> {
    let opponent = colour(position.turn().other());
    let say = |id| t!(id, colour = opponent);
    let at = |id, cell: &Cell| {
        t!(id, colour = opponent, column = cell.column().number(), row = cell.row() + 1)
    };
    let by_shape = |attack: &Attack, double, stacked| match attack.finish.shape {
        Shape::Double => double,
        _ => stacked,
    };
    Some(match &explanation.reason {
        Reason::Four => say("why-four"),
        Reason::Attack(attack) if attack.is_sequence() => t!(
            by_shape(attack, "why-forcing-double", "why-forcing-stacked"),
            blocks = attack.drops.len() / 2
        ),
        Reason::Attack(attack) => say(by_shape(attack, "why-double", "why-stacked")),
        Reason::SetsUp => say("why-sets-up"),
        Reason::Plan(Plan { aim, spares, .. }) => {
            let following = match aim {
                Aim::Threats(_) => "why-follow-threat",
                Aim::Four(_) => "why-follow-four",
                Aim::Draw => "why-follow-draw",
            };
            let spares = (!spares.is_empty()).then_some("why-follow-spares");
            sentences([following].into_iter().chain(spares).map(say))
        }
        Reason::WaitingThreat(cell) => sentences([at("why-threat", cell), say("ends-squeeze")]),
        Reason::KeyThreat(cell) => at("why-key-threat", cell),
        Reason::Undercut(cell, _) => at("why-undercut", cell),
        Reason::SpareMove(cell) => sentences([at("why-spare-move", cell), say("ends-squeeze")]),
        Reason::LeadsTo(shape) => say(ending(*shape)),
        Reason::Builds(_) => say("why-builds"),
        Reason::Block => say("why-block"),
        Reason::OnlySafe(_) => say("why-only-safe"),
        Reason::Stops(attack) if attack.is_sequence() => say("why-stops-forcing"),
        Reason::Stops(attack) => say(by_shape(attack, "why-stops-double", "why-stops-stacked")),
        Reason::Denies(_) => say("why-denies"),
        Reason::Threatens(_) => say("why-trap"),
        Reason::Forces(cell) => at("why-forces", cell),
        Reason::Chance(cell) => at("why-threat", cell),
        &Reason::Fours(part) => fours::purpose(part, explanation.fours.as_ref()?),
        Reason::Averts(pitfall) => sentences([
            fours::danger(pitfall),
            fours::cure(pitfall.remedy, &pitfall.fours, explanation.column()),
        ]),
        Reason::Several(keep_out, pitfall) => {
            let choice = match (keep_out.len(), explanation.score > Score::DRAW) {
                (0, true) => t!("why-any-wins"),
                (0, false) => t!("why-any-draws"),
                (cells, true) => t!("why-most-win", cells = cells),
                (cells, false) => t!("why-most-draw", cells = cells),
            };
            sentences([choice].into_iter().chain(pitfall.as_ref().map(fours::danger)))
        }
        Reason::Opening(Opening::Centre) => say("why-opening-centre"),
        Reason::Opening(Opening::Four(_)) => say("why-opening-four"),
        Reason::Opening(Opening::Defence) => say("why-opening-defence"),
        Reason::LastColumn => say("why-last-column"),
        Reason::DeadDraw => say("why-dead-draw"),
        Reason::None => return None,
    })
}

/// The message for a line that ends in this way. It takes the loser's colour.
pub fn ending(shape: Shape) -> &'static str {
    match shape {
        Shape::Double => "ends-double",
        Shape::Stacked => "ends-stacked",
        Shape::Squeeze => "ends-squeeze",
    }
}

/// What a move comes to, without a word on the better one.
pub fn refutation(before: Position, critique: &Critique) -> String {
    let column = critique.played.column().number();
    match Outlook::of(before, critique.played.score) {
        Outlook::WinIn(moves) => t!("allows-slower-win", column = column, moves = moves),
        Outlook::Draw => t!("allows-draw", column = column),
        Outlook::LossIn(_) => {
            let heading = t!("as-sentence", heading = what_it_allows(before, critique));
            sentences([heading].into_iter().chain(punishment(before, critique)))
        }
    }
}

/// The refutation, which for a move that only draws goes on to how the opponent holds.
pub fn why_it_fails(before: Position, critique: &Critique) -> String {
    let holding = critique.reply.as_ref().filter(|reply| reply.score == Score::DRAW);
    let after = before.play(critique.played.column()).ok();
    let defence = holding.zip(after).into_iter().flat_map(|(reply, after)| {
        let named =
            t!("move-in-reply", colour = colour(after.turn()), column = reply.column().number());
        [named].into_iter().chain(reason(after, reply))
    });
    sentences([refutation(before, critique)].into_iter().chain(defence))
}

/// Says what kind of error a held move is, and leaves the rest to be found.
pub fn warning(before: Position, critique: &Critique) -> String {
    let column = critique.played.column().number();
    match (critique.fault, &critique.best.reason) {
        (Some(Fault::Misses), Reason::Four) => t!("warning-misses-four", column = column),
        (Some(Fault::Misses), _) => t!("warning-misses", column = column),
        _ => t!("as-sentence", heading = what_it_allows(before, critique)),
    }
}

/// A heading for a move that loses.
pub fn what_it_allows(before: Position, critique: &Critique) -> String {
    let (played, reply) = (critique.played.column(), critique.reply.as_ref());
    let shape = reply.and_then(|reply| Some(reply.line.finish.as_ref()?.shape));
    let id = match (reply.map(|reply| (&reply.reason, reply.column())), shape) {
        (Some((Reason::Four, column)), _) if column == played => "fault-poisoned",
        (Some((Reason::Four, _)), _) => "fault-unblocked",
        (Some((Reason::None | Reason::Fours(_), _)), _) if critique.best.score.value() < 0 => {
            "fault-sooner"
        }
        (Some((Reason::None | Reason::Fours(_), _)), _) | (_, None) => "fault-loses",
        (Some((Reason::Plan(_), _)), _) | (_, Some(Shape::Squeeze)) => "fault-squeeze",
        (_, Some(Shape::Double)) => "fault-double",
        (_, Some(Shape::Stacked)) => "fault-stacked",
    };
    t!(id, column = played.number(), colour = colour(before.turn().other()))
}

/// How the reply to a move that loses goes on to win.
pub fn punishment(before: Position, critique: &Critique) -> Option<String> {
    let (after, reply) = (before.play(critique.played.column()).ok()?, critique.reply.as_ref()?);
    let named = |id| t!(id, colour = colour(after.turn()), column = reply.column().number());
    Some(match Outlook::of(after, reply.score) {
        Outlook::WinIn(1) => named("reply-wins-now"),
        Outlook::WinIn(_) if matches!(reply.reason, Reason::Fours(_)) => {
            fours::let_through(reply.fours.as_ref()?)
        }
        Outlook::WinIn(moves) => {
            let why = reason(after, reply).unwrap_or_else(|| t!("why-wins-slowly", moves = moves));
            sentences([named("move-in-reply"), why])
        }
        Outlook::Draw | Outlook::LossIn(_) => return None,
    })
}

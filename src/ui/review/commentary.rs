//! What the review says on each of its pages.

use crate::coach::explain::{Clincher, Explanation, Moment, Reason, Remedy};
use crate::game::{Disc, Outcome};
use crate::solver::Score;
use crate::state::Forfeit;
use crate::study::review::{Oversight, ReviewModel, Topic, Win};
use crate::study::show_me::ShowMe;
use crate::ui::coaching::{reason, remedy};
use crate::ui::stage::Tone;
use crate::ui::stage::exercise::Caption;
use crate::ui::words::cast::Cast;
use crate::ui::words::result::why;
use crate::ui::words::{sentences, t};

pub fn saying(model: &ReviewModel, cast: &Cast, forfeit: Option<Forfeit>) -> Caption {
    let mover = model.before().turn();
    match model.topic() {
        Topic::Pending | Topic::NextTime => (t!("review-pending"), String::new(), Tone::Plain),
        Topic::Step(step) => (move_name(model, step), at_step(model, cast, step), Tone::Plain),
        Topic::Outcome => outcome(model, cast, forfeit),
        Topic::Find(played) => {
            let idea = purpose(model, cast, played).unwrap_or_else(|| t!("story-find-waiting"));
            (cast.say("story-find", mover), idea, Tone::Right)
        }
        Topic::Question(oversight) => {
            let ask = match oversight {
                Oversight::Unblocked(_) => "story-ask-block",
                Oversight::Under(_) => "story-ask-under",
                Oversight::Missed(_) | Oversight::Unmade | Oversight::Drift => "story-ask-win",
                _ => "story-ask",
            };
            let detail = sentences([idea(model, cast, oversight), t!(ask)]);
            (cast.say(headline(oversight), mover), detail, Tone::Plain)
        }
        Topic::Wrong(column, oversight) => {
            let why_not = oversight.map(|oversight| match oversight {
                Oversight::Unblocked(_) | Oversight::Under(_) => cast.say("story-then-four", mover),
                Oversight::Missed(_) => t!("story-not-the-win"),
                oversight => idea(model, cast, oversight),
            });
            let detail = sentences(why_not.into_iter().chain([t!("story-ask-again")]));
            (t!("story-wrong", column = column.number()), detail, Tone::Wrong)
        }
        Topic::Answer(moment, better, is_found) => {
            let gain = gain(model, cast, moment, better);
            let detail = sentences(purpose(model, cast, better).into_iter().chain(gain));
            match is_found {
                true => (t!("try-right"), detail, Tone::Right),
                false => (t!("story-told", column = better.column().number()), detail, Tone::Plain),
            }
        }
    }
}

/// The words of Show me, with the sides named as in the rest of the story.
pub fn narration(line: &ShowMe, cast: &Cast) -> Caption {
    let headline = match line.outcome() {
        Some(Outcome::Win(winner)) => cast.say("story-line-win", winner),
        Some(Outcome::Draw) => t!("forecast-draw"),
        None => t!("line-title"),
    };
    let position = line.shown().position();
    let detail = match line.drops().get(line.step()) {
        Some(next) => {
            let column = vec![("column", next.column().number().into())];
            cast.say_with("story-line-next", position.turn(), column)
        }
        None => t!("story-line-end"),
    };
    (headline, detail, Tone::Plain)
}

/// Those of the learner, or else of Black, after `step` discs.
pub fn chances(model: &ReviewModel, step: usize) -> Option<u8> {
    let known = model.circumstances();
    let black = *model.summary()?.chances.get(step.checked_sub(known.preset)?)?;
    Some(if known.learner == Some(Disc::White) { 100 - black } else { black })
}

/// Of the move that the first `step` discs end with.
pub fn move_name(model: &ReviewModel, step: usize) -> String {
    match step == model.circumstances().preset {
        true => t!("graph-start"),
        false => {
            t!(
                "graph-move",
                number = step.div_ceil(2),
                total = model.game().moves().len().div_ceil(2)
            )
        }
    }
}

fn at_step(model: &ReviewModel, cast: &Cast, step: usize) -> String {
    let (known, shown) = (model.circumstances(), model.shown());
    let dropped = shown.moves().last().filter(|_| step > known.preset).map(|column| {
        let column = vec![("column", column.number().into())];
        cast.say_with("story-dropped", shown.position().turn().other(), column)
    });
    let is_on = shown.position().outcome().is_none();
    let standing = chances(model, step).filter(|_| is_on).map(|percent| {
        let side = known.learner.unwrap_or(Disc::Black);
        cast.say_with("story-chances", side, vec![("percent", roughly(percent).into())])
    });
    sentences(dropped.into_iter().chain(standing))
}

/// No estimate is finer than this.
fn roughly(percent: u8) -> u8 {
    (percent + 2) / 5 * 5
}

fn outcome(model: &ReviewModel, cast: &Cast, forfeit: Option<Forfeit>) -> Caption {
    let (game, known) = (model.game(), model.circumstances());
    let Some(decider) = model.summary().and_then(|summary| summary.decider.as_ref()) else {
        return (t!("story-unfinished"), at_step(model, cast, model.step()), Tone::Plain);
    };
    let winner = match game.position().outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => known.forfeiter.map(Disc::other),
    };
    let was_a_gift = matches!(decider.clincher, Clincher::Unblocked | Clincher::Under);
    let headline = match winner {
        Some(winner) if was_a_gift && known.learner == Some(winner) => {
            cast.say("story-slipped", winner)
        }
        Some(winner) => cast.say("story-won", winner),
        None => t!("draw"),
    };
    (headline, why(&(game.clone(), known), decider, forfeit, cast), Tone::Plain)
}

fn headline(oversight: Oversight) -> &'static str {
    match oversight {
        Oversight::Unblocked(_) => "story-unblocked",
        Oversight::Under(_) => "story-under",
        Oversight::Missed(Win::Four) => "story-missed-four",
        Oversight::Missed(Win::Fours(_)) => "story-missed-plan",
        Oversight::Missed(_) => "story-missed-win",
        Oversight::Allowed(Win::Double | Win::Stacked) => "story-allowed-two",
        Oversight::Allowed(Win::Fours(_)) => "story-allowed-win",
        Oversight::Allowed(_) => "story-allowed-attack",
        Oversight::Wasted(_) => "story-wasted",
        Oversight::Edge => "story-edge",
        Oversight::Invited => "story-invited",
        Oversight::Unmade => "story-unmade",
        Oversight::Drift => "story-drift",
    }
}

fn idea(model: &ReviewModel, cast: &Cast, oversight: Oversight) -> String {
    let mover = model.before().turn();
    let reply = || ("column", model.reply().map_or(0, |column| column.number()).into());
    let counted =
        |id, count: usize| cast.say_with(id, mover, vec![("count", count.into()), reply()]);
    let id = match oversight {
        Oversight::Unblocked(line) => return cast.say_of_line("idea-unblocked", mover, line),
        Oversight::Under(line) => return cast.say_of_line("idea-under", mover, line),
        Oversight::Missed(Win::Short(moves)) => return counted("idea-missed-short", moves),
        Oversight::Allowed(Win::Short(moves)) => return counted("idea-allowed-short", moves),
        Oversight::Missed(Win::Fours(fours)) => return counted("idea-missed-fours", fours),
        Oversight::Allowed(Win::Fours(fours)) => return counted("idea-allowed-fours", fours),
        Oversight::Missed(Win::Four) => "idea-missed-four",
        Oversight::Missed(Win::Double) => "idea-missed-double",
        Oversight::Missed(Win::Stacked) => "idea-missed-stacked",
        Oversight::Missed(Win::Run) => "idea-missed-run",
        Oversight::Allowed(Win::Four) => "story-then-four",
        Oversight::Allowed(Win::Double) => "idea-allowed-double",
        Oversight::Allowed(Win::Stacked) => "idea-allowed-stacked",
        Oversight::Allowed(Win::Run) => "idea-allowed-run",
        Oversight::Wasted(_) => "idea-wasted",
        Oversight::Edge => "idea-edge",
        Oversight::Invited => "idea-invited",
        Oversight::Unmade => "idea-unmade",
        Oversight::Drift => "idea-drift",
    };
    cast.say_with(id, mover, vec![reply()])
}

/// What a good move does, where that is short.
fn purpose(model: &ReviewModel, cast: &Cast, played: &Explanation) -> Option<String> {
    let before = model.before();
    let id = match (&played.reason, model.overlooked()) {
        (Reason::Four | Reason::Attack(_), _) => return reason(before, played),
        (Reason::SetsUp, _) => "story-sets-up",
        (Reason::Block, _) => "story-blocks",
        (Reason::Stops(_), _) => "story-stops",
        (_, Some(Oversight::Under(_))) => "story-keeps-out",
        (_, Some(Oversight::Wasted(_))) => "story-keeps-threat",
        (_, Some(Oversight::Allowed(Win::Fours(_)))) if played.score >= Score::DRAW => {
            let critique = model.critique_of_game().filter(|it| it.best.cell == played.cell);
            match critique.and_then(|critique| critique.remedy(before)) {
                Some(Remedy::Spoils | Remedy::KeepsOut | Remedy::Threatens) => {
                    return remedy(before, critique?);
                }
                _ => "story-escapes",
            }
        }
        _ if played.fours.as_ref().is_some_and(|it| it.winner == before.turn()) => "story-enough",
        _ => return None,
    };
    Some(cast.say(id, before.turn()))
}

/// What the better move is worth, unless it wins outright.
fn gain(model: &ReviewModel, cast: &Cast, moment: &Moment, better: &Explanation) -> Option<String> {
    let &(_, chances) = moment.better.iter().find(|(column, _)| *column == better.column())?;
    let (from, to) = (roughly(moment.chances), roughly(chances));
    match better.reason {
        Reason::Four | Reason::Attack(_) | Reason::SetsUp => None,
        _ if from < to && !model.circumstances().is_against_perfect() => {
            let rise = vec![("from", from.into()), ("to", to.into())];
            Some(cast.say_with("story-gain", model.before().turn(), rise))
        }
        _ if better.score > Score::DRAW => Some(t!("story-keeps-win")),
        _ if better.score == Score::DRAW => Some(t!("hint-draws")),
        _ => Some(cast.say("story-still-hard", model.before().turn())),
    }
}

//! How a round ended, in words.

use super::cast::Cast;
use super::names::name;
use crate::coach::Circumstances;
use crate::coach::explain::{Blame, Clincher, Decider, Shape};
use crate::game::Disc;
use crate::state::{Finale, Forfeit, Round, Seat};
use crate::study::Mark;
use crate::study::habit::Habit;
use crate::study::verdict::{self, Ended, direction};
use crate::ui::words::t;

/// The classes of the result's card.
pub fn class(round: &Round) -> &'static str {
    match Finale::of(round) {
        None => "",
        Some(Finale::Win) => "result win",
        Some(Finale::Loss) => "result loss",
        Some(Finale::Draw) => "result draw",
    }
}

pub fn headline(round: &Round) -> Option<String> {
    round.ending()?;
    Some(match round.winner() {
        None => t!("draw"),
        Some(Seat::First) if !round.is_shared() => t!("you-win"),
        Some(seat) => t!("player-wins", name = name(round, seat)),
    })
}

pub fn circumstances(round: &Round) -> Circumstances {
    Circumstances {
        learner: round.own_disc(),
        level: None,
        computer: round.strength(),
        preset: round.preset,
        forfeiter: round.forfeit.map(forfeiter),
    }
}

pub fn forfeiter(forfeit: Forfeit) -> Disc {
    let (Forfeit::Resigned(disc) | Forfeit::OutOfTime(disc)) = forfeit;
    disc
}

/// A round between two people never takes a search.
fn between_people(round: &Round) -> Option<(Ended, Decider)> {
    let ended = round.is_over().then(|| (round.moves.clone(), circumstances(round)))?;
    Decider::at_a_glance(&ended.0, ended.1).map(|decider| (ended, decider))
}

/// The verdict on a round between two people.
pub fn cause(round: &Round) -> Option<String> {
    let (ended, decider) = between_people(round)?;
    Some(why(&ended, &decider, round.forfeit, &Cast::of(Some(round))))
}

/// What [`cause`] names on the board.
pub fn marks(round: &Round) -> Vec<Mark> {
    between_people(round).map(|(_, it)| verdict::marks(&round.moves, &it)).unwrap_or_default()
}

/// The verdict, in one sentence.
pub fn why(ended: &Ended, decider: &Decider, forfeit: Option<Forfeit>, cast: &Cast) -> String {
    let (game, known) = ended;
    let winner = game.position().turn().other();
    if let Some(enough) = &decider.fours {
        let fours = vec![("fours", enough.fours.len().into())];
        return cast.say_with("verdict-led-to-fours", enough.winner.other(), fours);
    }
    let (id, subject) = match (decider.blame.zip(known.learner), forfeit) {
        (Some((blame, learner)), _) => (fault(blame, &decider.clincher), learner),
        (_, Some(Forfeit::Resigned(loser))) => ("verdict-resigned", loser),
        (_, Some(Forfeit::OutOfTime(loser))) => ("verdict-time", loser),
        _ if game.position().winning_lines().len() > 1 => ("verdict-lines", winner),
        _ => (idea(&decider.clincher, known.computer.is_some()), winner),
    };
    cast.say_of_line(id, subject, direction(game))
}

fn fault(blame: Blame, clincher: &Clincher) -> &'static str {
    let shape = if let Clincher::Finish(finish) = clincher { Some(finish.shape) } else { None };
    match (blame, clincher, shape) {
        (Blame::GaveUp, ..) => "verdict-gave-up",
        (Blame::Nothing, ..) => "verdict-nothing",
        (Blame::MissedFour(_), Clincher::Forfeit, _) => "verdict-resigned-missed-four",
        (_, Clincher::Forfeit, _) => "verdict-resigned-lost",
        (Blame::MissedFour(_), ..) => "verdict-missed-four",
        (Blame::AtTheEnd(_), _, Some(Shape::Double)) => "verdict-let-double",
        (Blame::AtTheEnd(_), _, Some(_)) => "verdict-let-stacked",
        (Blame::AtTheEnd(_), Clincher::Under, _) => "verdict-under",
        (Blame::AtTheEnd(_), ..) => "verdict-unblocked",
        (_, _, Some(Shape::Double)) => "verdict-led-to-double",
        (_, _, Some(Shape::Stacked)) => "verdict-led-to-stacked",
        (_, _, Some(Shape::Squeeze)) => "verdict-led-to-squeeze",
        (_, _, None) => "verdict-led-to-loss",
    }
}

/// Only the computer is said to have slipped.
fn idea(clincher: &Clincher, beat_computer: bool) -> &'static str {
    match clincher {
        Clincher::Finish(finish) => match finish.shape {
            Shape::Double => "verdict-double",
            Shape::Stacked => "verdict-stacked",
            Shape::Squeeze => "verdict-squeeze",
        },
        Clincher::Unblocked if beat_computer => "verdict-gift-unblocked",
        Clincher::Under if beat_computer => "verdict-gift-under",
        Clincher::Under => "verdict-waited",
        Clincher::FullBoard => "verdict-draw",
        Clincher::Unblocked | Clincher::Four | Clincher::Forfeit => "verdict-four",
    }
}

pub fn advice(habit: Habit) -> String {
    t!(match habit {
        Habit::TakeTheFour => "habit-four",
        Habit::Block => "habit-block",
        Habit::CheckDiagonals => "habit-diagonals",
        Habit::LookAbove => "habit-above",
        Habit::StopOpenTwos => "habit-open-two",
        Habit::StopDoubles => "habit-doubles",
        Habit::StopStacks => "habit-stacks",
        Habit::StopWaitingThreats => "habit-waiting",
        Habit::AskWhatTheyBuild => "habit-ask",
        Habit::Attack => "habit-attack",
        Habit::KeepThreats => "habit-keep",
        Habit::TakeTheCentre => "habit-centre",
        Habit::BuildFours => "habit-build",
        Habit::LearnTheOpening => "habit-opening",
        Habit::PlayBlack => "habit-black",
        Habit::PlayOn => "habit-play-on",
    })
}

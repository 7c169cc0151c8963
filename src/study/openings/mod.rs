//! The opening trainer: the player takes Black along lines of the repertoire.

mod goal;
mod session;
#[cfg(test)]
mod tests;

use std::mem;

use self::goal::{AimedFour, ending_marks};
pub use self::session::{Session, Standing};
use super::evidence::{reply_marks, settled_marks};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::coach::explain::{Critique, Explanation, Opening, Reason};
use crate::coach::opening::{Destination, Variation, only_move};
use crate::game::{Column, Disc, Four, Game};
use crate::solver::{Score, Strength};

/// Is ticked among the lessons once the player has been ready for Perfect.
pub const REPERTOIRE: &str = "repertoire";

pub struct Trainer {
    session: Session,
    line: Variation,
    /// How much of the line has been played.
    discs: usize,
    /// Whether the line has had a new position, so that its end is new too.
    is_new: bool,
    phase: Phase,
    /// What to go back to after a wrong move. Once there is one, the position counts as missed.
    before_straying: Option<Phase>,
    /// The fours that this line has shown last.
    fours: Vec<Four>,
    seed: u32,
}

/// Where a phase holds an `Option`, that is `None` until the coach has answered. Play need not wait.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Asking(Task),
    /// The move is marked, because it is new or was not known.
    Showing {
        is_new: bool,
        why: Option<Box<Explanation>>,
    },
    /// White's reply is on its way, after a move that was found or one that was shown.
    Replying {
        was_found: bool,
    },
    /// This move is not the line's.
    Astray(Column, Option<Box<Critique>>),
    /// With the line and Perfect's reply to it, from which the game can be played out.
    Ended(Option<Game>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Recall,
    OnlyMove,
    /// Any move that reaches a plan will do.
    FindPlan,
}

pub enum TrainerEvent {
    Drop(Column),
    Retry,
    Hint,
    NextLine,
    Judged(Option<Box<Critique>>),
    Deepened(Box<Explanation>),
    Chosen(Option<Column>),
    PauseOver,
}

#[derive(Debug, PartialEq)]
pub enum TrainerFact {
    /// The position under this key was asked, or shown.
    Recalled { key: String, knew: bool },
    /// Every position that Perfect can lead to is now known.
    ReadyForPerfect,
}

type Effects = Vec<BoardEffect<TrainerFact>>;

impl Trainer {
    pub fn new(session: Session, seed: u32) -> Self {
        let mut trainer = Self {
            session,
            line: Variation { game: Game::default(), ending: Destination::Open },
            discs: 0,
            is_new: false,
            phase: Phase::Ended(None),
            before_straying: None,
            fours: Vec::new(),
            seed,
        };
        trainer.begin_line();
        trainer
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn line(&self) -> &Variation {
        &self.line
    }

    /// The part of the line that has been played.
    pub fn played(&self) -> Game {
        self.line.game.prefix(self.discs)
    }

    /// The line's next move.
    pub fn answer(&self) -> Option<Column> {
        self.line.game.moves().get(self.discs).copied()
    }

    pub fn shown(&self) -> Game {
        match &self.phase {
            &Phase::Astray(column, _) => self.played().then(column).unwrap_or_default(),
            _ => self.played(),
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking(_) | Phase::Showing { .. })
    }

    /// Whether the line's next move is one to learn, and no other wins.
    pub fn is_only_win(&self) -> bool {
        self.session.card(self.played().position()).is_some_and(|card| card.turn.is_only_win)
    }

    /// Stands in where the coach has no reason for the marked move, or only another line's four.
    pub fn goal(&self) -> Option<AimedFour> {
        let Phase::Showing { why: Some(why), .. } = &self.phase else { return None };
        match why.reason {
            _ if why.awaits_reason() => None,
            Reason::None | Reason::Opening(Opening::Four(_)) => AimedFour::of(&self.line, why.cell),
            Reason::Builds(_) => AimedFour::of(&self.line, why.cell).filter(|goal| goal.is_built),
            _ => None,
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let (before, shown) = (self.played().position(), self.shown().position());
        match &self.phase {
            Phase::Showing { why: Some(why), .. } => match self.goal() {
                Some(AimedFour { ends: [from, to], .. }) => {
                    let disc = Mark::Step { cell: why.cell, disc: Disc::Black, number: 1 };
                    vec![Mark::Four(from, to), disc, Mark::DropHere(why.column())]
                }
                None => settled_marks(before, why),
            },
            Phase::Showing { .. } => Vec::from_iter(self.answer().map(Mark::DropHere)),
            Phase::Astray(_, Some(critique)) if critique.played.score <= Score::DRAW => {
                critique.reply.iter().flat_map(|reply| reply_marks(shown, reply)).collect()
            }
            Phase::Ended(_) => ending_marks(&self.line).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn begin_line(&mut self) {
        if let Some((line, discs)) = self.session.begin_line() {
            (self.line, self.discs, self.is_new) = (line, discs, false);
            self.fours.clear();
            self.pose();
        }
    }

    fn pose(&mut self) {
        let position = self.played().position();
        let standing = self.session.standing(position);
        self.is_new |= standing == Some(Standing::New);
        self.before_straying = None;
        self.phase = match standing {
            Some(Standing::New) => Phase::Showing { is_new: true, why: None },
            Some(_) => Phase::Asking(Task::Recall),
            None if only_move(position).is_some() => Phase::Asking(Task::OnlyMove),
            None if self.is_new => Phase::Showing { is_new: false, why: None },
            None => Phase::Asking(Task::FindPlan),
        };
    }

    /// A position that was only shown counts as not known, so that it is asked next.
    fn note(&mut self, knew: bool, effects: &mut Effects) {
        let Some(key) = self.session.note(self.played().position(), knew) else { return };
        effects.push(BoardEffect::Remember(TrainerFact::Recalled { key, knew }));
        if self.session.is_ready_for_perfect() {
            effects.push(BoardEffect::Remember(TrainerFact::ReadyForPerfect));
        }
    }

    fn drop(&mut self, column: Column, effects: &mut Effects) {
        let mut game = self.played();
        let before = game.position();
        if !BoardEffect::play(&mut game, column, effects) {
            return;
        }
        let Some(line) = self.line_through(&game, column) else {
            self.note(false, effects);
            self.before_straying = Some(mem::replace(&mut self.phase, Phase::Astray(column, None)));
            return;
        };
        let was_found = matches!(self.phase, Phase::Asking(_));
        self.note(was_found && self.before_straying.is_none(), effects);
        (self.line, self.discs) = (line, before.disc_count() + 1);
        if self.answer().is_some() {
            self.phase = Phase::Replying { was_found };
        } else {
            self.phase = Phase::Ended(None);
            effects.push(BoardEffect::Solved);
        }
    }

    /// The line as it goes on from `game`, whose last move is `column`, if that is as good as its own.
    fn line_through(&self, game: &Game, column: Column) -> Option<Variation> {
        let (before, answer) = (self.played().position(), self.answer()?);
        if column == answer {
            Some(self.line.clone())
        } else if before == before.mirrored() && column == answer.mirrored() {
            let Variation { game: mirrored, ending } = self.line.mirrored();
            let play = |game: Game, &next: &Column| game.then(next).unwrap_or(game);
            let rest = mirrored.moves().iter().skip(self.discs + 1);
            Some(Variation { game: rest.fold(game.clone(), play), ending })
        } else {
            let is_last = game.moves().len() == self.line.game.moves().len();
            let ending = Destination::seen_after(before, column).filter(|_| is_last)?;
            Some(Variation { game: game.clone(), ending })
        }
    }
}

impl Model for Trainer {
    type Event = TrainerEvent;
    type Fact = TrainerFact;

    fn update(&mut self, event: TrainerEvent) -> Effects {
        let (mut effects, is_open) = (Vec::new(), self.is_open());
        match (event, &mut self.phase) {
            (TrainerEvent::Drop(column), _) if is_open => self.drop(column, &mut effects),
            (TrainerEvent::Retry, Phase::Astray(..)) => {
                if let Some(phase) = self.before_straying.clone() {
                    self.phase = phase;
                }
            }
            (TrainerEvent::Hint, Phase::Asking(_)) => {
                self.note(false, &mut effects);
                self.phase = Phase::Showing { is_new: false, why: None };
            }
            (TrainerEvent::NextLine, Phase::Ended(_)) => self.begin_line(),
            (TrainerEvent::Judged(found), Phase::Showing { why, .. }) => {
                *why = found.map(|critique| Box::new(critique.played));
            }
            (TrainerEvent::Deepened(deeper), Phase::Showing { why, .. }) => {
                if let Some(enough) = &deeper.fours {
                    self.fours.clone_from(&enough.fours);
                }
                *why = Some(deeper);
            }
            (TrainerEvent::Judged(found), Phase::Astray(_, critique)) => *critique = found,
            (TrainerEvent::Chosen(reply), Phase::Ended(onwards)) => {
                *onwards = reply.and_then(|reply| self.line.game.then(reply));
            }
            (TrainerEvent::PauseOver, Phase::Replying { .. }) => {
                if let Some(reply) = self.answer() {
                    BoardEffect::play(&mut self.played(), reply, &mut effects);
                    self.discs += 1;
                    self.pose();
                }
            }
            _ => {}
        }
        effects
    }

    /// Best play after the move that is marked, or after the one that went astray.
    fn line_to_show(&self) -> Option<ShowMe> {
        match &self.phase {
            Phase::Showing { why, .. } => Some(ShowMe::new(self.played(), why.as_ref()?)),
            Phase::Astray(column, critique) => {
                Some(ShowMe::new(self.played().then(*column)?, critique.as_ref()?.reply.as_ref()?))
            }
            _ => None,
        }
    }

    fn job(&self) -> Option<Job<TrainerEvent>> {
        let judge = |column| {
            let query = Query::critique(self.played(), column);
            Some(Job::Ask(query.map(|found| TrainerEvent::Judged(found.map(Box::new)))))
        };
        match self.phase {
            Phase::Showing { why: None, .. } => judge(self.answer()?),
            Phase::Astray(column, None) => judge(column),
            Phase::Showing { why: Some(ref why), .. } if why.can_deepen() => {
                let query = Query::deeper(self.played(), (**why).clone(), self.fours.clone());
                Some(Job::Ask(query.map(|deeper| TrainerEvent::Deepened(Box::new(deeper)))))
            }
            Phase::Astray(_, Some(ref first))
                if first.played.score < Score::DRAW && first.can_deepen() =>
            {
                let query = Query::deeper_critique(self.played(), (**first).clone(), Vec::new());
                Some(Job::Ask(query.map(|deeper| TrainerEvent::Judged(Some(Box::new(deeper))))))
            }
            Phase::Replying { .. } => Some(Job::Pause(self.played(), TrainerEvent::PauseOver)),
            Phase::Ended(None) if self.line.game.position().outcome().is_none() => {
                let query = Query::choice(self.played(), Strength::HIGHEST, self.seed);
                Some(Job::Ask(query.map(TrainerEvent::Chosen)))
            }
            _ => None,
        }
    }
}

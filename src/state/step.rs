//! An action that was taken, kept so that it can be taken again on a state that was read later.

use std::rc::Rc;

use super::action::{Action, Effect, LinkAction};
use super::merge::Precedence;
use super::occasion::Occasion;
use super::part::Part;
use super::round::{Round, Trace};
use super::whole::State;
use crate::game::Disc;

#[derive(Clone, Debug)]
pub struct Step {
    action: Action,
    occasion: Occasion,
    /// The board that the player was looking at, and their side, if the action was about one.
    made_on: Option<(Trace, Disc)>,
    /// The live round afterwards, if the action was about that.
    left: Option<Round>,
    /// Every part that it may have changed.
    pub touched: Vec<Part>,
}

impl State {
    pub fn take_step(&mut self, action: Action, occasion: Occasion) -> (Step, Option<Effect>) {
        let (made_on, touched) = (self.board_of(&action), self.parts_touched_by(&action));
        let effect = self.apply(action.clone(), occasion);
        let left = action.is_about_the_round().then(|| self.round.clone());
        (Step { action, occasion, made_on, left, touched }, effect)
    }

    /// Takes the steps again, and returns those that still apply. One whose board has changed under
    /// it does nothing, but a round that it finished is filed.
    ///
    /// `unseen` is the state that the steps led to, if they were taken without a sight of this one.
    /// Its round is then offered as a backup's is.
    pub fn retake(&mut self, steps: Vec<Step>, unseen: Option<&Self>) -> Vec<Step> {
        let (mut kept, mut stranded, mut last) = (Vec::new(), Vec::<Round>::new(), None);
        for mut step in steps {
            if self.board_of(&step.action) == step.made_on {
                step.touched = self.parts_touched_by(&step.action);
                self.apply(step.action.clone(), step.occasion);
                // A matched level follows from the games, of which more may have been read since.
                if let Some(left) = step.left.as_ref().filter(|left| left.moves == self.round.moves)
                    && left.strength().is_some()
                {
                    self.round.opponent = left.opponent.clone();
                }
                kept.push(step);
            } else if let Some(left) = step.left {
                stranded.retain(|round| round.id != left.id);
                stranded.push(left);
                last = Some(step.occasion);
            }
        }
        stranded.retain(Round::is_over);
        if let Some(occasion) = last.filter(|_| unseen.is_some() || !stranded.is_empty()) {
            let mut rescued = Self::new(occasion);
            if let Some(unseen) = unseen {
                (rescued.round, rescued.scoreboard) = (unseen.round.clone(), unseen.scoreboard);
                rescued.choices = unseen.choices.clone();
            }
            stranded.into_iter().for_each(|round| rescued.file(round));
            kept.push(
                self.take_step(Action::Import(Rc::new(rescued), Precedence::Device), occasion).0,
            );
        }
        kept
    }

    fn board_of(&self, action: &Action) -> Option<(Trace, Disc)> {
        let round = match action {
            Action::InLink(
                _,
                LinkAction::Rename(_) | LinkAction::NameSelf(_) | LinkAction::Remove,
            ) => return None,
            Action::InLink(number, _) => &self.link(*number)?.round,
            _ if action.is_about_the_round() => &self.round,
            _ => return None,
        };
        Some((round.trace(), round.first_seat))
    }

    fn parts_touched_by(&self, action: &Action) -> Vec<Part> {
        let filing = Part::holding(self.round.id);
        let weeks = |rounds: &mut dyn Iterator<Item = &Rc<Round>>, others: &[Part]| {
            let mut parts: Vec<_> = rounds.map(|round| Part::holding(round.id)).collect();
            parts.dedup();
            [&parts, others].concat()
        };
        match action {
            Action::Drop(_) | Action::Reply(..) if self.round.is_the_challenge() => {
                vec![Part::Play, Part::Progress]
            }
            Action::Undo if self.round.is_over() => vec![Part::Play, Part::Dismissed],
            Action::Drop(_)
            | Action::Reply(..)
            | Action::Elapse(_)
            | Action::Undo
            | Action::Resign(_)
            | Action::Hinted
            | Action::Warned
            | Action::ChooseDisc(..)
            | Action::SetHelp(..)
            | Action::ResetScore => vec![Part::Play],
            Action::NewGame(_) | Action::PlayOn(..) | Action::Rematch | Action::Seat(..) => {
                vec![Part::Play, filing]
            }
            Action::Rename(..) => weeks(
                &mut self.library.games().filter(|round| round.is_shared()),
                &[Part::Play, filing],
            ),
            Action::Configure(_) => vec![Part::Settings],
            Action::Delete((id, _)) => vec![Part::holding(*id), Part::Dismissed],
            Action::Invite(..) => vec![Part::Play, Part::Links],
            Action::Receive(_) | Action::ReceiveAnyway(_) | Action::InLink(..) => {
                vec![Part::Links, Part::Games(0), Part::Dismissed]
            }
            Action::Explore(..) | Action::NameAnalysis { .. } | Action::ForgetAnalysis(_) => {
                vec![Part::Analyses]
            }
            Action::SetUp(_) => vec![Part::Analyses],
            Action::Practise(_) => vec![Part::Progress],
            Action::Import(backup, _) => {
                let mut others =
                    [&Part::SMALL[..], &[filing, Part::holding(backup.round.id)]].concat();
                others.extend(backup.unknown.iter().map(|(part, ..)| *part));
                weeks(&mut backup.library.games(), &others)
            }
        }
    }
}

//! An action that was taken, kept so that it can be taken again on a state that was read later.

use super::action::{Action, Effect, LinkAction, Rule};
use super::merge::Import;
use super::occasion::Occasion;
use super::part::Part;
use super::round::{Round, RoundId, Trace};
use super::scoreboard::Bout;
use super::whole::State;
use crate::game::Disc;

#[derive(Clone, Debug)]
pub struct Step {
    action: Action,
    rule: Rule,
    occasion: Occasion,
    /// The board that the player was looking at, and their side, if the action was about one.
    made_on: Option<(Trace, Disc)>,
    /// What was on Play before and the round after, if the action was about that.
    on_play: Option<(Bout, Round)>,
    /// Every part that it may have changed.
    pub touched: Vec<Part>,
}

impl Action {
    /// Whether it means something only on the board that Play showed.
    fn is_about_the_round(&self) -> bool {
        use Action::*;
        matches!(self, Drop(_) | Reply(..) | Elapse(_) | Undo | Resign(_) | Hinted | Warned)
            || matches!(self, NewGame(_) | PlayAFriend | PlayOn(..) | Rematch | Resume(_))
    }
}

impl State {
    /// Inlined for the sake of [`Action::rule`].
    #[inline(always)]
    pub fn take_step(&mut self, action: Action, occasion: Occasion) -> (Step, Option<Effect>) {
        self.take_step_by(action.rule(), action, occasion)
    }

    pub fn take_step_by(
        &mut self,
        rule: Rule,
        action: Action,
        occasion: Occasion,
    ) -> (Step, Option<Effect>) {
        let (made_on, touched) = (self.board_of(&action), self.parts_touched_by(&action));
        let before = action.is_about_the_round().then(|| self.bout());
        let effect = rule(self, action.clone(), occasion);
        let on_play = before.map(|before| (before, self.round.clone()));
        (Step { action, rule, occasion, made_on, on_play, touched }, effect)
    }

    /// Takes the steps again, and returns those that still apply.
    ///
    /// `shared` is the round that had been read from the store, if any. A step on that one does
    /// nothing if the board has changed under it, but a round that it finished is filed. Any other
    /// round was begun in this window, so it stays on Play, and the one here is adjourned.
    pub fn retake(&mut self, steps: Vec<Step>, shared: Option<RoundId>) -> Vec<Step> {
        let (mut kept, mut stranded) = (Vec::new(), Vec::<(Round, Occasion)>::new());
        for Step { action, rule, occasion, made_on, on_play, .. } in steps {
            if let Some((before, _)) = &on_play
                && ![shared, Some(self.round.id)].contains(&Some(before.round.id))
                && !matches!(action, Action::Reply(..))
            {
                kept.push(self.take_step(Action::Resume(before.clone().into()), occasion).0);
            }
            if self.board_of(&action) == made_on {
                let mut step = self.take_step_by(rule, action, occasion).0;
                // A matched level follows from the games, of which more may have been read since.
                if let Some(((_, after), (_, again))) = on_play.zip(step.on_play.as_mut())
                    && after.moves == again.moves
                    && after.strength().is_some()
                {
                    self.round.opponent = after.opponent.clone();
                    again.opponent = after.opponent;
                }
                kept.push(step);
            } else if let Some((_, after)) = on_play {
                stranded.retain(|(round, _)| round.id != after.id);
                stranded.push((after, occasion));
            }
        }
        for (round, occasion) in stranded.into_iter().filter(|(round, _)| round.is_over()) {
            kept.push(self.take_step(Action::File(round.into()), occasion).0);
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
            Action::NewGame(_)
            | Action::PlayAFriend
            | Action::PlayOn(..)
            | Action::Rematch
            | Action::Resume(_)
            | Action::Seat(..) => {
                vec![Part::Play, filing]
            }
            Action::File(round) => vec![Part::holding(round.id)],
            Action::Rename(..) => {
                let mut shared = self.library.games().filter(|round| round.is_shared());
                [Part::holding_any(&mut shared), vec![Part::Play, filing]].concat()
            }
            Action::Configure(_) => vec![Part::Settings],
            Action::Delete((id, _)) => vec![Part::holding(*id), Part::Dismissed],
            Action::Invite(..) => vec![Part::Play, Part::Links],
            Action::Receive(_) | Action::ReceiveAnyway(_) | Action::InLink(..) => {
                vec![Part::Links, Part::Games(0), Part::Dismissed]
            }
            Action::Explore(..)
            | Action::NameAnalysis { .. }
            | Action::ForgetAnalysis(_)
            | Action::SetUp(_) => {
                vec![Part::Analyses]
            }
            Action::Practise(_) => vec![Part::Progress],
            Action::Import(Import { backup, .. }) => {
                [backup.parts(), vec![filing, Part::holding(backup.round.id)]].concat()
            }
        }
    }
}

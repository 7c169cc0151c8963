//! Beat Perfect: a whole game as Black, which stops at the move that gives up the win.

use super::drill::{DrillEvent, DrillModel, Phase, Purpose};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Model};
use crate::game::Game;

pub struct Campaign {
    drill: DrillModel,
    /// How many moves were made before the first hint or slip.
    held_alone: usize,
    has_slipped: bool,
}

#[derive(Debug, PartialEq)]
pub enum CampaignFact {
    /// The win has been held for so many moves, without help.
    Held(usize),
    /// The position before the first slip.
    Slipped(Game),
    /// There is nothing to come back to.
    Ended,
    /// A whole game was won without help.
    Beaten,
}

impl Campaign {
    /// `asked` is the game so far, with Black to move.
    pub fn new(asked: Game, was_helped: bool, seed: u32) -> Self {
        let held_alone = if was_helped { 0 } else { asked.moves().len() / 2 };
        let drill = DrillModel::new(asked, Purpose::PlayOut, seed).after_help(was_helped);
        Self { drill, held_alone, has_slipped: was_helped }
    }

    pub fn drill(&self) -> &DrillModel {
        &self.drill
    }

    /// How many of the player's moves are known to have kept the win.
    pub fn held(&self) -> usize {
        let is_kept = matches!(self.drill.phase(), Phase::Replying(_) | Phase::Passed);
        self.drill.asked().moves().len() / 2 + usize::from(is_kept)
    }

    /// Whether every one of those was found without help.
    pub fn was_held_alone(&self) -> bool {
        self.held() == self.held_alone
    }
}

impl Model for Campaign {
    type Event = DrillEvent;
    type Fact = CampaignFact;

    fn update(&mut self, event: DrillEvent) -> Vec<BoardEffect<CampaignFact>> {
        let (mut effects, mut facts) = (Vec::new(), Vec::new());
        for effect in self.drill.update(event) {
            match effect {
                BoardEffect::Dropped(cell) => effects.push(BoardEffect::Dropped(cell)),
                BoardEffect::Solved => effects.push(BoardEffect::Solved),
                BoardEffect::Refused(column) => effects.push(BoardEffect::Refused(column)),
                BoardEffect::Remember(passed) => {
                    facts.push(CampaignFact::Ended);
                    facts.extend(passed.is_unaided.then_some(CampaignFact::Beaten));
                }
            }
        }
        if self.drill.is_unaided() && self.held() > self.held_alone {
            self.held_alone = self.held();
            facts.push(CampaignFact::Held(self.held_alone));
        }
        if self.drill.is_thrown() && !std::mem::replace(&mut self.has_slipped, true) {
            facts.push(CampaignFact::Slipped(self.drill.asked().clone()));
        }
        effects.extend(facts.into_iter().map(BoardEffect::Remember));
        effects
    }

    fn job(&self) -> Option<Job<DrillEvent>> {
        self.drill.job()
    }

    fn line_to_show(&self) -> Option<ShowMe> {
        self.drill.line_to_show()
    }
}

#[cfg(test)]
mod tests {
    use super::CampaignFact::{Beaten, Ended, Held, Slipped};
    use super::*;
    use crate::study::rehearsal::{Rehearsal, column, game};

    fn open(moves: &str, was_helped: bool) -> Rehearsal<Campaign> {
        let mut board = Rehearsal::new(Campaign::new(game(moves), was_helped, 0));
        board.settle();
        board
    }

    #[test]
    fn only_the_moves_before_the_first_slip_count_and_only_that_slip_comes_back() {
        let mut board = open("44", false);
        board.send(DrillEvent::Drop(column(4)));
        let before = board.drill().asked().clone();
        for _ in 0..2 {
            board.send(DrillEvent::Drop(column(1)));
            assert!(board.drill().is_thrown() && board.held() == 2 && board.was_held_alone());
            board.send(DrillEvent::Retry);
        }
        board.send(DrillEvent::Drop(column(4)));
        assert!(board.held() == 3 && !board.was_held_alone());
        assert_eq!(board.facts, [Held(2), Slipped(before)]);
    }

    #[test]
    fn perfect_is_beaten_only_without_help_even_across_a_restart() {
        for (was_helped, takes_hint, facts) in [
            (false, false, vec![Ended, Beaten, Held(4)]),
            (false, true, vec![Ended]),
            (true, false, vec![Ended]),
        ] {
            let mut board = open("414141", was_helped);
            if takes_hint {
                board.send(DrillEvent::Hint);
            }
            board.send(DrillEvent::Drop(column(4)));
            assert_eq!(board.facts, facts);
        }
    }
}

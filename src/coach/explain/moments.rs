//! The moves of a game that are worth a look. Each is given by its place in the game, from 0.

use serde::{Deserialize, Serialize};

use super::cause::Move;
use super::critique::Critique;
use super::oracle::Oracle;
use super::reason::Reason;
use crate::coach::{Judgement, Outlook, Review, Verdict};
use crate::game::{Column, Disc, Game, Position};
use crate::solver::{Score, Stopped};

/// A beginner's game swings at every move, and a review of them all would teach nothing.
const MOST_MOMENTS: usize = 4;

/// What a review leads with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The key moments: the one to open on, and then the rest in the order of play.
    pub moments: Vec<usize>,
    /// The mistake that decided the game in theory: the loser's last, or a draw's last lost win.
    pub turning_point: Option<usize>,
    /// Black's and White's.
    pub highlights: [Highlights; 2],
}

/// One side's best and worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Highlights {
    /// The deepest tactic that it played or stopped.
    pub best_find: Option<usize>,
    /// The error that gave up most, a visible one if there is any.
    pub costliest_slip: Option<usize>,
}

impl Summary {
    pub(super) fn of(
        oracle: &mut Oracle,
        game: &Game,
        resigner: Option<Disc>,
        learner: Option<Disc>,
    ) -> Result<Self, Stopped> {
        let positions: Vec<Position> = game.positions().collect();
        let mut scores = vec![Score::DRAW; positions.len()];
        // From the end, where each answer shortens the search before it.
        for (score, &position) in scores.iter_mut().zip(&positions).rev() {
            *score = oracle.score(position)?;
        }
        let review = Review::new(game, |position| scores.get(position.disc_count()).copied());
        let moves: Vec<Played> = (review.judgements().zip(positions).zip(game.moves()))
            .map(|((judgement, before), &column)| Played { before, column, judgement })
            .collect();

        let highlights = Disc::ALL.map(|side| Highlights::of(&moves, side));
        let turning_point = review.turning_point(resigner);
        let loser = review.loser(resigner);
        let by = |side: Option<Disc>| -> Vec<&Played> {
            moves.iter().filter(|played| side.is_none_or(|side| played.mover() == side)).collect()
        };
        let opening = match learner.filter(|&learner| loser == Some(learner.other())) {
            Some(winner) => highlights[winner as usize].best_find,
            None => what_went_wrong(oracle, by(learner.or(loser)), turning_point)?,
        };
        let mut plain_errors = by(learner);
        plain_errors.retain(|played| played.is_plain());
        plain_errors.sort_by_key(|played| played.cost());

        let mut moments = Vec::from_iter(opening);
        moments.extend(turning_point.filter(|&index| opening != Some(index)));
        // Where both sides overlook one thing move after move, once is enough.
        let mut overlooked = Vec::new();
        let (chosen, rest): (Vec<_>, Vec<_>) =
            plain_errors.into_iter().rev().partition(|played| moments.contains(&played.index()));
        for played in chosen.into_iter().chain(rest) {
            if moments.len() == MOST_MOMENTS {
                break;
            }
            let cell = played.critique(oracle)?.map(|critique| critique.proof().cell);
            if !overlooked.contains(&cell) && !moments.contains(&played.index()) {
                moments.push(played.index());
            }
            overlooked.push(cell);
        }
        if let Some(rest) = moments.get_mut(1..) {
            rest.sort_unstable();
        }
        Ok(Self { moments, turning_point, highlights })
    }
}

/// The last visible error among `moves`, as there was no coming back from that one. In a game
/// without any, the worst move that can be explained, which the turning point often cannot.
fn what_went_wrong(
    oracle: &mut Oracle,
    mut moves: Vec<&Played>,
    turning_point: Option<usize>,
) -> Result<Option<usize>, Stopped> {
    if let Some(played) = moves.iter().rfind(|played| played.judgement.is_visible_error) {
        return Ok(Some(played.index()));
    }
    moves.retain(|played| played.judgement.verdict != Verdict::Best);
    moves.sort_by_key(|played| (turning_point == Some(played.index()), played.cost()));
    let mut explained = None;
    for played in moves.iter().rev() {
        let Some(critique) = played.critique(oracle)? else { continue };
        if critique.shows_the_win(played.before) {
            return Ok(Some(played.index()));
        }
        explained = explained.or((critique.proof().reason != Reason::None).then_some(played));
    }
    Ok(explained.or(moves.last()).map(|played| played.index()))
}

impl Highlights {
    fn of(moves: &[Played], side: Disc) -> Self {
        let own = || moves.iter().filter(|played| played.mover() == side);
        let finds = own().filter_map(|played| Some((played.merit()?, played.index())));
        let slips = own().filter(|played| played.judgement.is_error());
        Self {
            best_find: finds.max().map(|(_, index)| index),
            costliest_slip: slips.max_by_key(|played| played.cost()).map(Played::index),
        }
    }
}

struct Played {
    before: Position,
    column: Column,
    judgement: Judgement,
}

impl Played {
    fn index(&self) -> usize {
        self.judgement.index
    }

    fn critique(&self, oracle: &mut Oracle) -> Result<Option<Critique>, Stopped> {
        Critique::of(oracle, self.before, self.column)
    }

    fn mover(&self) -> Disc {
        self.judgement.mover()
    }

    /// Whether it is an error that takes no solver to see.
    fn is_plain(&self) -> bool {
        self.judgement.is_visible_error || self.judgement.verdict == Verdict::Slip
    }

    fn cost(&self) -> (bool, bool, i8) {
        (self.judgement.is_visible_error, self.judgement.is_error(), self.judgement.drop())
    }

    /// How much it took to find, if it is a find at all. Longer tactics count for more, and
    /// playing one for more than stopping one.
    fn merit(&self) -> Option<usize> {
        let Self { before, column, judgement } = *self;
        // It takes two columns to choose between.
        before.legal_moves().nth(1)?;
        let reason =
            Move::new(before, before.landing_cell(column)?, judgement.played)?.at_a_glance();
        let is_best = judgement.verdict == Verdict::Best;
        match (reason.filter(|_| !judgement.is_error())?, Outlook::of(before, judgement.played)) {
            (Reason::Attack(attack), _) => Some(10 + 2 * attack.discs()),
            (Reason::SetsUp, Outlook::WinIn(discs)) if is_best => Some(9 + 2 * discs),
            (Reason::Stops(attack), _) => Some(1 + attack.discs()),
            (Reason::Four, _) => Some(2),
            (Reason::Block, outlook) if outlook != Outlook::LossIn(1) => Some(1),
            _ => None,
        }
    }
}

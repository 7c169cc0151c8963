//! What a review asks the engine, in the order in which the player needs it. Leaving the screen
//! drops these tasks, which stops the search.

use dioxus::prelude::*;

use super::cursor::Cursor;
use crate::coach::{Hint, Reply, Request, Review, Verdict};
use crate::game::{COLUMNS, Column, Disc, Game, Position};
use crate::solver::Score;
use crate::state::{Action, Ending, Round, Seat};
use crate::ui::driver::Driver;
use crate::ui::task::use_task;

#[derive(Clone, Copy)]
pub struct Analysis {
    driver: Driver,
    pub game: ReadSignal<Game>,
    pub resigner: Option<Disc>,
    /// The person's colour, in a round against the computer.
    learner: Option<Disc>,
    answers: Signal<Answers>,
}

#[derive(Default)]
struct Answers {
    scores: Vec<(Position, Score)>,
    hints: Vec<(Position, Hint)>,
}

fn look_up<T: Copy>(known: &[(Position, T)], position: Position) -> Option<T> {
    known.iter().find(|(asked, _)| *asked == position).map(|&(_, answer)| answer)
}

/// `own` is the player's round, if the game is one of theirs.
pub fn use_analysis(
    driver: Driver,
    game: ReadSignal<Game>,
    own: Option<Round>,
    mut cursor: Signal<Cursor>,
) -> Analysis {
    let resigned =
        own.as_ref().filter(|round| matches!(round.ending(), Some(Ending::Resignation { .. })));
    let analysis = Analysis {
        driver,
        game,
        resigner: resigned.map(Round::resigner),
        learner: own
            .as_ref()
            .filter(|round| round.level().is_some())
            .map(|round| round.disc_of(Seat::First)),
        answers: use_signal(Answers::default),
    };
    let is_own = own.is_some();
    use_future(move || async move {
        // From the end, where each answer shortens the search before it.
        for discs in (0..=game().moves().len()).rev() {
            analysis.fetch_score(game().prefix(discs)).await;
        }
        if cursor.peek().is_untouched {
            let turning_point = analysis.review().turning_point(analysis.resigner);
            cursor.set(Cursor::at(turning_point.unwrap_or(game().moves().len())));
        }
        if is_own {
            analysis.keep_puzzles().await;
        }
    });
    use_task(move || async move {
        let here = cursor();
        if !here.is_untouched {
            analysis.fetch_details(&here).await;
        }
    });
    analysis
}

impl Analysis {
    pub fn score(&self, position: Position) -> Option<Score> {
        look_up(&self.answers.read().scores, position)
    }

    pub fn hint(&self, position: Position) -> Option<Hint> {
        look_up(&self.answers.read().hints, position)
    }

    pub fn review(&self) -> Review {
        Review::new(&self.game.read(), |position| self.score(position))
    }

    /// The moves to look at first, once all are judged.
    pub fn moments(&self) -> Option<Vec<usize>> {
        let review = self.review();
        (review.percent_done() == 100).then(|| review.key_moments(self.resigner, self.learner))
    }

    pub fn columns(&self, position: Position) -> [Option<Score>; COLUMNS] {
        Column::ALL.map(|column| Some(-self.score(position.play(column).ok()?)?))
    }

    /// The verdict on the move that the player has just tried instead of the game's.
    pub fn tried(&self, here: &Cursor) -> Option<Verdict> {
        let (true, &[column]) = (here.is_trying, &here.branch[..]) else { return None };
        let before = self.game.read().prefix(here.step).position();
        Some(Verdict::of(before, self.score(before)?, self.columns(before)[column.index()]?))
    }

    async fn fetch_score(mut self, game: Game) {
        let position = game.position();
        if look_up(&self.answers.peek().scores, position).is_none()
            && let Reply::Score(score) = self.driver.ask(Request::Score(game)).await
        {
            self.answers.write().scores.push((position, score));
        }
    }

    async fn fetch_hint(mut self, game: Game) {
        let position = game.position();
        if look_up(&self.answers.peek().hints, position).is_none()
            && let Some(hint) = self.driver.hint(game).await
        {
            self.answers.write().hints.push((position, hint));
        }
    }

    async fn fetch_details(self, here: &Cursor) {
        let game = self.game.peek().clone();
        let shown = here.shown(&game);
        self.fetch_score(shown.clone()).await;
        self.fetch_hint(shown.clone()).await;
        if here.is_on_game() {
            self.fetch_hint(game.prefix(here.step + 1)).await;
        }
        for child in Column::CENTRE_FIRST.into_iter().filter_map(|column| shown.then(column)) {
            self.fetch_score(child).await;
        }
    }

    /// The player's errors come back as puzzles, where they have one right answer.
    async fn keep_puzzles(self) {
        let review = self.review();
        let is_own = |mover| self.learner.is_none_or(|learner| learner == mover);
        for error in review
            .judgements()
            .filter(|judgement| judgement.is_error() && is_own(judgement.mover()))
        {
            let before = self.game.peek().prefix(error.index);
            if let Reply::Puzzle(puzzle) = self.driver.ask(Request::Puzzle(before)).await {
                self.driver.send(Action::AddOwnPuzzle(puzzle));
            }
        }
    }
}

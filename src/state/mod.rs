//! What the app remembers, and how each action changes it. Pure: no I/O, clock or randomness.
//!
//! A tap, a key and the computer's reply are all [`Action`]s. Applying one returns the
//! [`Effect`]s for the driver to carry out.

mod choices;
mod language;
mod library;
mod merge;
mod players;
mod progress;
pub mod rating;
mod round;
mod settings;
#[cfg(test)]
pub mod tests;

use fastrand::Rng;

pub use self::choices::{Choices, Colour, Mode};
pub use self::language::Language;
pub use self::library::{Library, PastGame, PastGameRef, Tally, suggested_level};
pub use self::merge::Merged;
pub use self::players::{Name, Players, Seat};
pub use self::progress::{Attempt, Day, Finish, Progress, daily_puzzle};
pub use self::round::{Ending, Question, Round, RoundId};
pub use self::settings::{Settings, Speed, TextSize, Theme};
use crate::coach::Puzzle;
use crate::coach::lessons::CHALLENGE;
use crate::game::{Cell, Column, Disc, Game, IllegalMove, Outcome};
use crate::solver::Level;

/// Everything that outlives a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub round: Round,
    pub choices: Choices,
    pub players: Players,
    /// False once the finished live round was deleted from the list of games.
    pub list_live_round: bool,
    pub settings: Settings,
    pub library: Library,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A person drops a disc.
    Drop(Column),
    /// The computer answers a question, which may since have gone stale.
    Reply(Question, Column),
    Undo,
    Resign,
    /// A hint was shown.
    Hinted,
    /// A new round, which starts after these moves.
    NewGame(Choices, Game, Occasion),
    Rematch(Occasion),
    Rename(Seat, Name),
    ResetScore,
    Configure(Settings),
    Delete(RoundId),
    FinishPuzzle(Attempt),
    AddOwnPuzzle(Puzzle),
    FinishLesson(&'static str),
    Import(Box<State>),
}

/// What a new round takes from the outside world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occasion {
    pub seed: u32,
    /// Seconds since 1970, UTC.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Save(Record),
    Dropped { cell: Cell, wins: bool },
    ColumnFull(Column),
    Imported(Merged),
}

/// A part of the state that is stored as one whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Record {
    /// The round, with the choices and the score, which change along with it.
    Round,
    Settings,
    Progress,
    /// One chunk of the library.
    Games(usize),
}

impl State {
    /// A first launch: Black against Medium.
    pub fn new(occasion: Occasion) -> Self {
        let choices = Choices::default();
        Self {
            round: Round::new(Some(choices.level), Disc::Black, occasion),
            choices,
            players: Players::default(),
            list_live_round: true,
            settings: Settings::default(),
            library: Library::default(),
            progress: Progress::default(),
        }
    }

    /// An action that makes no sense at the moment changes nothing.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Drop(column) if self.round.awaits_person() => self.drop(column),
            Action::Reply(question, column) if self.round.question() == Some(question) => {
                self.drop(column)
            }
            Action::Undo if self.round.can_undo() => self.change(Record::Round, Self::undo),
            Action::Resign if self.round.ending().is_none() => {
                self.change(Record::Round, |state| state.round.resign())
            }
            Action::Hinted if self.round.awaits_person() => {
                self.change(Record::Round, |state| state.round.note_hint())
            }
            Action::NewGame(choices, moves, occasion) if moves.position().outcome().is_none() => {
                self.choices = choices;
                self.replace_round(choices.round(occasion).starting_from(moves))
            }
            Action::Rematch(occasion) if self.round.ending().is_some() => {
                self.replace_round(self.rematch(occasion))
            }
            Action::Rename(seat, name) => {
                self.change(Record::Round, |state| state.players.names[seat as usize] = name)
            }
            Action::ResetScore => self.change(Record::Round, Self::reset_score),
            Action::Configure(settings) => {
                self.change(Record::Settings, |state| state.settings = settings)
            }
            Action::Delete(id) => self.delete(id),
            Action::FinishPuzzle(attempt) => {
                self.change(Record::Progress, |state| state.progress.record(&attempt))
            }
            Action::AddOwnPuzzle(puzzle) => {
                self.change(Record::Progress, |state| state.progress.add_own(puzzle))
            }
            Action::FinishLesson(lesson) => {
                self.change(Record::Progress, |state| state.progress.learn(lesson))
            }
            Action::Import(backup) => self.merge(*backup),
            _ => Vec::new(),
        }
    }

    /// Every finished round, the live one included, newest first.
    pub fn past_games(&self) -> Vec<PastGameRef<'_>> {
        let live = self.lists_live_round().then_some((&self.round, &self.players.names));
        let stored = self.library.games().rev().filter(|game| game.round.id() != self.round.id());
        let stored = stored.map(|game| (&game.round, &game.names));
        let mut games: Vec<_> = live.into_iter().chain(stored).collect();
        games.sort_by_key(|(round, _)| std::cmp::Reverse(round.started()));
        games
    }

    /// The live round's result is never banked while it can be undone, so it counts only once.
    pub fn score(&self, seat: Seat) -> u32 {
        let won_live_round = self.players.count_live_round
            && self.round.level().is_none()
            && self.round.winner() == Some(seat);
        self.players.earlier_wins[seat as usize].saturating_add(won_live_round.into())
    }

    fn change(&mut self, record: Record, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        change(self);
        vec![Effect::Save(record)]
    }

    fn undo(&mut self) {
        self.round.undo();
        (self.players.count_live_round, self.list_live_round) = (true, true);
    }

    fn reset_score(&mut self) {
        self.players.earlier_wins = [0, 0];
        self.players.count_live_round = self.round.ending().is_none();
    }

    fn delete(&mut self, id: RoundId) -> Vec<Effect> {
        self.list_live_round &= !(self.round.id() == id && self.round.ending().is_some());
        let chunk = self.library.remove(id).map(Record::Games);
        [Record::Round].into_iter().chain(chunk).map(Effect::Save).collect()
    }

    fn drop(&mut self, column: Column) -> Vec<Effect> {
        match self.round.play(column) {
            Ok(()) => {
                let mut effects = vec![Effect::Save(Record::Round)];
                let game = self.round.game();
                let wins = matches!(game.position().outcome(), Some(Outcome::Win(_)));
                effects.extend(game.last_cell().map(|cell| Effect::Dropped { cell, wins }));
                if wins && self.has_met_challenge() {
                    effects.extend(self.apply(Action::FinishLesson(CHALLENGE)));
                }
                effects
            }
            Err(IllegalMove::ColumnFull(column)) => vec![Effect::ColumnFull(column)],
            Err(IllegalMove::GameOver) => Vec::new(),
        }
    }

    fn rematch(&self, occasion: Occasion) -> Round {
        let (level, disc) = (self.round.level(), self.round.disc_of(Seat::First));
        let disc = match (level, self.choices.colour) {
            (None, _) => disc.other(),
            (Some(_), Colour::Random) => occasion.toss(),
            (Some(_), _) => disc,
        };
        Round::new(level, disc, occasion)
    }

    fn has_met_challenge(&self) -> bool {
        let round = &self.round;
        round.level() == Some(Level::Perfect)
            && round.winner() == Some(Seat::First)
            && !round.was_taken_up()
    }

    fn lists_live_round(&self) -> bool {
        self.list_live_round && self.round.ending().is_some()
    }

    fn finished_round(&self) -> Option<PastGame> {
        let names = if self.round.level().is_none() {
            self.players.names.clone()
        } else {
            Default::default()
        };
        self.lists_live_round().then(|| PastGame { round: self.round.clone(), names })
    }

    fn replace_round(&mut self, next: Round) -> Vec<Effect> {
        let mut effects = vec![Effect::Save(Record::Round)];
        // A copy is left behind if the round was filed once before, but its replacement was not saved.
        effects.extend(
            self.library.remove(self.round.id()).map(|chunk| Effect::Save(Record::Games(chunk))),
        );
        if let Some(game) = self.finished_round() {
            self.library.unfiled.push(game.clone());
            effects.push(Effect::Save(Record::Games(self.library.add(game))));
        }
        self.players.earlier_wins = Seat::ALL.map(|seat| self.score(seat));
        (self.players.count_live_round, self.list_live_round) = (true, true);
        self.round = next;
        effects
    }
}

impl Action {
    /// Whether its meaning depends on the round that was on the screen.
    pub fn concerns_round(&self) -> bool {
        matches!(
            self,
            Self::Drop(_)
                | Self::Undo
                | Self::Resign
                | Self::Hinted
                | Self::NewGame(..)
                | Self::Rematch(_)
        )
    }
}

impl Occasion {
    fn toss(self) -> Disc {
        if Rng::with_seed(self.seed.into()).bool() { Disc::Black } else { Disc::White }
    }
}

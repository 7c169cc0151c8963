//! Everything that can change the state.

use std::rc::Rc;
use std::time::Duration;

use super::analyses::{Analysis, Subject};
use super::bookmark::Bookmark;
use super::choices::{Choices, Colour, Mode};
use super::letter::Letter;
use super::link::{LinkGame, Reception};
use super::merge::{Merged, Precedence};
use super::occasion::Occasion;
use super::players::{Name, Seat};
use super::progress::{Attempt, Progress};
use super::round::{CourseId, Ending, Opponent, Question, Round};
use super::schedule::Deck;
use super::score::Scoreboard;
use super::settings::Settings;
use super::whole::State;
use crate::coach::Puzzle;
use crate::coach::lessons::CHALLENGE;
use crate::game::tree::Tree;
use crate::game::{Cell, Column, Game, IllegalMove};
use crate::solver::Strength;
use crate::study::Help;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A person drops a disc.
    Drop(Column),
    /// The computer answers a question, which may since have gone stale.
    Reply(Question, Column),
    /// So much time has passed on the mover's clock.
    Elapse(Duration),
    Undo,
    Resign,
    /// A hint was shown.
    Hinted,
    /// A move was held back with a warning.
    Warned,
    NewGame(Choices),
    /// A round that starts after these moves, and whose opponent and colour are not remembered.
    PlayOn(Choices, Game),
    Rematch,
    Rename(Seat, Name),
    SetHelp(Seat, Help),
    ResetScore,
    Configure(Settings),
    Delete(CourseId),
    /// Starts a game by link with this friend.
    Invite(Colour, Name),
    Receive(Letter),
    /// Something done in the game by link that has this number.
    InLink(u32, LinkAction),
    KeepAnalysis(Subject, Tree),
    DeleteAnalysis(Subject),
    /// A puzzle was missed or helped with, and is not finished yet.
    Stumble(Game),
    FinishPuzzle(Attempt),
    AddOwnPuzzle(Puzzle),
    /// The position before an error of the player's that makes no puzzle.
    AddMistake(Game),
    /// The position with these moves was asked for today.
    Recall {
        deck: Deck,
        key: String,
        knew: bool,
    },
    /// The player has got so far in the lesson, or the grade of drill, with this name.
    Reach(&'static str, Bookmark),
    FinishLesson(&'static str),
    /// A drill of the grade with this name was played out.
    FinishDrill(&'static str),
    Import(Rc<State>, Precedence),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkAction {
    Drop(Column),
    Undo,
    Resign,
    Send,
    Rematch,
    Rename(Name),
    Remove,
}

/// What an action brought about, beyond changing the state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Dropped {
        cell: Cell,
        finale: Option<Finale>,
    },
    ColumnFull(Column),
    OutOfTime,
    /// The game by link with this number has begun.
    LinkBegun(u32),
    Received(Reception),
    Imported(Merged),
}

/// How a round ended for whoever is at this device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finale {
    Win,
    Loss,
    Draw,
}

impl Finale {
    pub fn of(round: &Round) -> Option<Self> {
        Some(match (round.ending()?, round.winner()) {
            (Ending::Draw, _) => Self::Draw,
            (_, Some(Seat::Second)) if !round.is_shared() => Self::Loss,
            _ => Self::Win,
        })
    }
}

impl State {
    /// An action that makes no sense at the moment changes nothing.
    pub fn apply(&mut self, action: Action, occasion: Occasion) -> Option<Effect> {
        let round = &mut self.round;
        match action {
            Action::Drop(column) if round.awaits_person() => return self.drop(column, occasion),
            Action::Reply(question, column) if round.question() == Some(question) => {
                return self.drop(column, occasion);
            }
            Action::Elapse(time) if round.is_on_the_clock() => {
                round.charge(time, occasion);
                return round.is_over().then_some(Effect::OutOfTime);
            }
            Action::Undo if round.can_undo() => {
                if round.is_over() {
                    self.library.recall(round.course());
                }
                self.scoreboard.skips_live_round = false;
                round.aids.undo = true;
                round.take_back();
            }
            Action::Resign if !round.is_over() => round.resign(occasion),
            Action::Hinted if round.awaits_person() => round.aids.hint = true,
            Action::Warned if round.awaits_person() => round.aids.warning = true,
            Action::NewGame(choices) => {
                self.start(&choices, Game::default(), occasion);
                self.choices = choices;
            }
            Action::PlayOn(choices, moves) if moves.position().outcome().is_none() => {
                self.start(&choices, moves, occasion)
            }
            Action::Rematch if round.is_over() => self.rematch(occasion),
            Action::Rename(seat, name) => {
                // A finished round keeps the names of those who played it.
                if let (false, Opponent::Friend(names)) = (round.is_over(), &mut round.opponent) {
                    names[seat] = name.clone();
                }
                self.choices.table.names[seat] = name;
            }
            Action::SetHelp(seat, help) => self.choices.table.help[seat] = help,
            Action::ResetScore => {
                let fresh = Scoreboard::starting(self.scoreboard.goal);
                self.scoreboard = Scoreboard { skips_live_round: round.is_over(), ..fresh };
            }
            Action::Configure(settings) => self.settings = settings,
            Action::Delete(course) => self.library.dismiss(course),
            Action::Invite(colour, friend) => {
                self.choices.mode = Mode::ByLink;
                let game = LinkGame::new(occasion.seed, colour.disc(occasion), friend, occasion);
                return Some(self.begin_link(game));
            }
            Action::Receive(letter) => {
                return Some(Effect::Received(self.receive(letter, occasion)));
            }
            Action::InLink(number, action) => return self.act_in_link(number, action, occasion),
            Action::KeepAnalysis(subject, tree) => {
                let analysis = Analysis { subject, tree, touched: occasion.time };
                Rc::make_mut(&mut self.analyses).keep(analysis);
            }
            Action::DeleteAnalysis(subject) => Rc::make_mut(&mut self.analyses).remove(&subject),
            Action::Stumble(puzzle) => self.progress().stumble(&puzzle, occasion.day),
            Action::FinishPuzzle(attempt) => self.progress().record(&attempt, occasion.day),
            Action::AddOwnPuzzle(puzzle) => self.progress().add_own(puzzle),
            Action::AddMistake(before) => self.progress().add_mistake(&before),
            Action::Recall { deck, key, knew } => {
                self.progress().recall(deck, &key, occasion.day, knew)
            }
            Action::Reach(name, place) => self.progress().reach(name, place),
            Action::FinishLesson(lesson) => self.progress().learn(lesson),
            Action::FinishDrill(grade) => self.progress().count_drill(grade),
            Action::Import(backup, precedence) => {
                return Some(Effect::Imported(self.merge(&backup, precedence)));
            }
            Action::Drop(_)
            | Action::Reply(..)
            | Action::Elapse(_)
            | Action::Undo
            | Action::Resign
            | Action::Hinted
            | Action::Warned
            | Action::PlayOn(..)
            | Action::Rematch => {}
        }
        None
    }

    fn progress(&mut self) -> &mut Progress {
        Rc::make_mut(&mut self.progress)
    }

    fn drop(&mut self, column: Column, occasion: Occasion) -> Option<Effect> {
        let effect = dropped(self.round.play(column, occasion), &self.round);
        let round = &self.round;
        let beat_perfect =
            round.strength() == Some(Strength::HIGHEST) && round.winner() == Some(Seat::First);
        if beat_perfect && !round.was_taken_up() {
            self.progress().learn(CHALLENGE);
        }
        effect
    }

    fn begin_link(&mut self, game: LinkGame) -> Effect {
        let number = game.number();
        if self.link(number).is_none() {
            self.keep_link(game);
        }
        Effect::LinkBegun(number)
    }

    fn receive(&mut self, letter: Letter, occasion: Occasion) -> Reception {
        let (reception, game) = match self.link(letter.number).cloned() {
            Some(mut game) => (game.receive(letter, occasion), game),
            None => {
                let before = self.links.iter().find(|game| game.rematch_number() == letter.number);
                let friend = before.map(LinkGame::friend).unwrap_or_default();
                (Reception::News, LinkGame::from_letter(letter, friend, occasion))
            }
        };
        if reception == Reception::News {
            self.keep_link(game);
        }
        reception
    }

    fn act_in_link(
        &mut self,
        number: u32,
        action: LinkAction,
        occasion: Occasion,
    ) -> Option<Effect> {
        let (mut game, mut effect) = (self.link(number)?.clone(), None);
        match action {
            LinkAction::Drop(column) if game.round.awaits_person() => {
                effect = dropped(game.play(column, occasion), &game.round)
            }
            LinkAction::Undo if game.can_undo() => game.undo(),
            LinkAction::Resign if !game.round.is_over() => game.resign(occasion),
            LinkAction::Send => game.is_unsent = false,
            LinkAction::Rename(name) if !game.is_finished() => {
                game.round.opponent = Opponent::ByLink(name)
            }
            LinkAction::Rematch if game.is_finished() => {
                let disc = game.round.first_seat.other();
                let next = LinkGame::new(game.rematch_number(), disc, game.friend(), occasion);
                return Some(self.begin_link(next));
            }
            LinkAction::Remove => {
                Rc::make_mut(&mut self.links).retain(|other| other.number() != number);
                self.library.dismiss(game.round.course());
                return None;
            }
            _ => return None,
        }
        self.keep_link(game);
        effect
    }
}

fn dropped(result: Result<(), IllegalMove>, round: &Round) -> Option<Effect> {
    match result {
        Ok(()) => {
            Some(Effect::Dropped { cell: round.moves.last_cell()?, finale: Finale::of(round) })
        }
        Err(IllegalMove::ColumnFull(column)) => Some(Effect::ColumnFull(column)),
        Err(IllegalMove::GameOver) => None,
    }
}

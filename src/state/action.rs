//! Everything that can change the state.

use std::rc::Rc;
use std::time::Duration;

use super::analyses::Subject;
use super::choices::{Choices, Colour, Mode};
use super::letter::Letter;
use super::link::Reception;
use super::merge::{Import, Merged, Precedence};
use super::occasion::Occasion;
use super::players::{Emblem, Name, Seat};
use super::progress::Practice;
use super::round::{Ending, Question, Round, Trace};
use super::scoreboard::{Bout, Scoreboard};
use super::settings::Setting;
use super::whole::State;
use crate::coach::lessons::CHALLENGE;
use crate::game::tree::Edit;
use crate::game::{Cell, Column, Game, Grid, IllegalMove};
use crate::study::Help;

#[derive(Clone, Debug, PartialEq)]
// A tag of its own lets the compiler see through `rule`.
#[repr(u8)]
pub enum Action {
    /// A person drops a disc.
    Drop(Column),
    /// The computer answers a question, which may since have gone stale.
    Reply(Question, Column),
    /// So much time has passed on the mover's clock.
    Elapse(Duration),
    Undo,
    Resign(Seat),
    /// A hint was shown.
    Hinted,
    /// A move was held back with a warning.
    Warned,
    NewGame(Choices),
    /// A new game for two, with whoever sat here last.
    PlayAFriend,
    /// A round that starts after these moves, and whose opponent and colour are not remembered.
    PlayOn(Choices, Game),
    Rematch,
    /// Puts an adjourned round back on Play.
    Resume(Box<Bout>),
    /// Lists a round that ended on a board which is no longer there.
    File(Box<Round>),
    /// The person in this seat has a new name.
    Rename(Seat, Name),
    /// Somebody else takes this seat.
    Seat(Seat, Name),
    ChooseDisc(Seat, Option<Emblem>),
    SetHelp(Seat, Help),
    ResetScore,
    Configure(Setting),
    Delete(Trace),
    /// Starts a game by link with this friend.
    Invite(Colour, Name),
    Receive(Letter),
    /// Though its game was deleted here, or seats the player on the other side.
    ReceiveAnyway(Letter),
    /// Something done in the game by link that has this number.
    InLink(u32, LinkAction),
    Explore(Subject, Edit),
    /// From here on the analysis is `Subject::Saved(number)`.
    NameAnalysis {
        subject: Subject,
        number: u32,
        name: Name,
        shown: Game,
    },
    ForgetAnalysis(Subject),
    /// The discs of the position that is being set up, until it is done or given up.
    SetUp(Option<Grid>),
    Practise(Practice),
    /// Made by [`Action::import`].
    Import(Import),
}

impl From<Practice> for Action {
    fn from(practice: Practice) -> Self {
        Self::Practise(practice)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkAction {
    Drop(Column),
    Undo,
    Resign,
    Send,
    /// The share sheet for this trace was dismissed, so that many steps are unsent after all.
    Unsend(Trace, usize),
    Rematch,
    Rename(Name),
    NameSelf(Name),
    SwapSides,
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

/// How the state applies an action. One that makes no sense at the moment changes nothing.
pub type Rule = fn(&mut State, Action, Occasion) -> Option<Effect>;

impl Action {
    pub fn import(backup: Rc<State>, precedence: Precedence) -> Self {
        Self::Import(Import::new(backup, precedence))
    }

    /// Inlined, so that code which sends only the actions of a plain round leads to no other rules.
    /// That keeps those out of the web app's first download.
    #[inline(always)]
    pub fn rule(&self) -> Rule {
        match self {
            Self::Drop(_)
            | Self::Reply(..)
            | Self::Elapse(_)
            | Self::Undo
            | Self::Rematch
            | Self::PlayAFriend
            | Self::Resume(_)
            | Self::File(_) => State::apply_to_round,
            _ => State::apply,
        }
    }
}

impl State {
    fn apply_to_round(&mut self, action: Action, occasion: Occasion) -> Option<Effect> {
        let round = &mut self.round;
        match action {
            Action::Drop(column) if round.awaits_person() => return self.drop(column, occasion),
            Action::Reply(question, column) if round.question() == Some(question) => {
                return self.drop(column, occasion);
            }
            Action::Elapse(time) if round.is_on_the_clock() => {
                self.play_on_round(occasion, |round| round.charge(time, occasion));
                return self.round.is_over().then_some(Effect::OutOfTime);
            }
            Action::Undo if round.can_undo() => {
                // An ending that was deleted from the games no longer counts for anything.
                match round.is_over() && self.library.is_dismissed(round.trace()) {
                    true => self.library.recall(round.trace()),
                    false => round.note_ending(),
                }
                self.scoreboard.skips_live_round = false;
                round.aids.undo = true;
                round.take_back();
            }
            Action::Rematch if round.is_over() => self.rematch(occasion),
            Action::PlayAFriend => {
                self.choices.mode = Mode::Friend;
                self.start(&self.choices.clone(), Game::default(), occasion);
            }
            Action::Resume(bout) => self.resume(*bout),
            Action::File(round) => self.file(*round),
            _ => {}
        }
        None
    }

    /// The [`Rule`] for any action.
    pub fn apply(&mut self, action: Action, occasion: Occasion) -> Option<Effect> {
        let round = &mut self.round;
        match action {
            Action::Resign(seat) if round.can_resign(seat) => {
                self.play_on_round(occasion, |round| round.resign(seat, occasion))
            }
            Action::Hinted | Action::Warned if round.awaits_person() => {
                round.note_ending();
                let aids = &mut round.aids;
                *if matches!(action, Action::Hinted) {
                    &mut aids.hint
                } else {
                    &mut aids.warning
                } = true;
            }
            Action::NewGame(choices) => {
                self.start_and_seat(&choices, Game::default(), occasion);
                self.choices = Choices {
                    own_emblem: self.choices.own_emblem,
                    table: self.choices.table.clone(),
                    ..choices
                };
            }
            Action::PlayOn(choices, moves) if moves.position().outcome().is_none() => {
                self.start_and_seat(&choices, moves, occasion)
            }
            Action::Rename(seat, name) => self.rename(seat, name, occasion),
            Action::Seat(seat, name) => self.seat(seat, name, occasion),
            Action::ChooseDisc(seat, emblem) => self.choose_disc(seat, emblem),
            Action::SetHelp(seat, help) => self.change_person(seat, |person| person.help = help),
            Action::ResetScore => {
                let fresh = Scoreboard::starting(self.scoreboard.goal, self.scoreboard.since);
                self.scoreboard = Scoreboard { skips_live_round: round.is_over(), ..fresh };
            }
            Action::Configure(setting) => self.settings.set(setting),
            Action::Delete(trace) => self.delete(trace),
            Action::Invite(colour, friend) => {
                return Some(Effect::LinkBegun(self.invite(colour, friend, occasion)));
            }
            Action::Receive(letter) => {
                return Some(Effect::Received(self.receive(letter, false, occasion)));
            }
            Action::ReceiveAnyway(letter) => {
                return Some(Effect::Received(self.receive(letter, true, occasion)));
            }
            Action::InLink(number, action) => return self.act_in_link(number, action, occasion),
            Action::Explore(subject, edit) => Rc::make_mut(&mut self.analyses).edit(subject, &edit),
            Action::NameAnalysis { subject, number, name, shown } => {
                Rc::make_mut(&mut self.analyses).name(&subject, number, name, shown)
            }
            Action::ForgetAnalysis(subject) => Rc::make_mut(&mut self.analyses).forget(&subject),
            Action::SetUp(grid) => Rc::make_mut(&mut self.analyses).set_up = grid,
            Action::Practise(practice) => {
                Rc::make_mut(&mut self.progress).apply(practice, occasion.day)
            }
            Action::Import(import) => return Some(Effect::Imported(import.apply_to(self))),
            action => return self.apply_to_round(action, occasion),
        }
        None
    }

    /// With the endings that it had taken back, which would otherwise be listed in its place.
    fn delete(&mut self, trace: Trace) {
        let live = Some(&self.round).filter(|round| round.trace() == trace);
        let game = self.library.get(trace).map(Rc::as_ref).or(live);
        let undone = game.map(|game| game.undone.clone()).unwrap_or_default();
        for hash in undone.into_iter().chain([trace.1]) {
            self.library.dismiss((trace.0, hash));
        }
    }

    fn drop(&mut self, column: Column, occasion: Occasion) -> Option<Effect> {
        let played = self.play_on_round(occasion, |round| round.play(column, occasion));
        if self.round.is_the_challenge() && self.round.winner() == Some(Seat::First) {
            Rc::make_mut(&mut self.progress).finish_lesson(CHALLENGE, occasion.day);
        }
        dropped(played, &self.round)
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
            LinkAction::Send => game.unsent = 0,
            LinkAction::Unsend(trace, steps) if trace == game.round.trace() => game.unsent = steps,
            LinkAction::Rename(name) if !game.is_finished() => game.rename_friend(name),
            LinkAction::NameSelf(name) => game.own_name = name,
            LinkAction::SwapSides if !game.is_unsent() => game.swap_sides(),
            LinkAction::Rematch if game.is_finished() => {
                return Some(Effect::LinkBegun(self.rematch_link(&game, occasion)));
            }
            LinkAction::Remove => {
                Rc::make_mut(&mut self.links).retain(|other| other.number() != number);
                self.library.dismiss(game.round.trace());
                return None;
            }
            _ => return None,
        }
        self.keep_link(game, occasion);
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

//! How the games by link are begun, played and kept.

use std::iter::successors;
use std::rc::Rc;

use super::choices::{Colour, Mode};
use super::letter::Letter;
use super::link::{LinkGame, Reception};
use super::occasion::Occasion;
use super::players::{Emblem, Name};
use super::whole::State;
use crate::game::Disc;

impl State {
    pub fn link(&self, number: u32) -> Option<&LinkGame> {
        self.links.iter().find(|game| game.number() == number)
    }

    pub(super) fn invite(&mut self, colour: Colour, friend: Name, occasion: Occasion) -> u32 {
        self.choices.mode = Mode::ByLink;
        let game = self.new_link(occasion.seed, colour.disc(occasion), friend, occasion);
        self.begin_link(game, occasion)
    }

    /// Of the latest game that has followed from `game`. One that is under way is not begun again.
    pub(super) fn rematch_link(&mut self, game: &LinkGame, occasion: Occasion) -> u32 {
        let next =
            |game: &&LinkGame| self.link(game.rematch_number()).filter(|it| it.is_finished());
        let latest = successors(Some(game), next).take(self.links.len()).last().unwrap_or(game);
        self.begin_link(latest.rematch(occasion), occasion)
    }

    /// With `insists`, the player wants a deleted game back, or says that their side is the other.
    pub(super) fn receive(
        &mut self,
        letter: Letter,
        insists: bool,
        occasion: Occasion,
    ) -> Reception {
        let Some(mut game) = self.link(letter.number).cloned() else {
            return self.receive_unknown(letter, insists, occasion);
        };
        if insists && game.is_seat_guessed && letter.reader() != game.round.first_seat {
            game.swap_sides();
        }
        let reception = game.receive(letter, occasion);
        if reception == Reception::News {
            self.keep_link(game, occasion);
        }
        reception
    }

    fn receive_unknown(&mut self, letter: Letter, insists: bool, occasion: Occasion) -> Reception {
        let mut game = match self.links.iter().find(|game| game.rematch_number() == letter.number) {
            Some(before) => {
                LinkGame { is_seat_guessed: before.is_seat_guessed, ..before.rematch(occasion) }
            }
            None => LinkGame {
                is_seat_guessed: letter.reader() != letter.sender(),
                ..self.new_link(letter.number, letter.reader(), Name::default(), occasion)
            },
        };
        // Back, in a browser, opens the links of a deleted game again.
        if self.library.has_dismissed(game.round.id) && !insists {
            return Reception::Deleted;
        }
        game.take(letter, occasion);
        self.keep_link(game, occasion);
        Reception::News
    }

    /// With the player's disc, and the name that they gave last.
    fn new_link(&self, number: u32, own: Disc, friend: Name, occasion: Occasion) -> LinkGame {
        let named = self.links.iter().filter(|game| !game.own_name.is_empty());
        let latest = named.max_by_key(|game| game.round.played);
        let mut game = LinkGame::new(number, own, friend, occasion);
        game.own_name = latest.map(|game| game.own_name.clone()).unwrap_or_default();
        game.round.emblems = Emblem::pair([self.choices.own_emblem, None]);
        game
    }

    fn begin_link(&mut self, game: LinkGame, occasion: Occasion) -> u32 {
        let number = game.number();
        if self.link(number).is_none() {
            self.keep_link(game, occasion);
        }
        number
    }

    /// The library has a finished game once, as it now stands, unless it was deleted from there.
    pub(super) fn keep_link(&mut self, mut game: LinkGame, occasion: Occasion) {
        let ending = |game: &LinkGame| game.is_finished().then(|| game.round.trace());
        let before = self.link(game.number()).and_then(ending);
        if before != ending(&game) {
            if let Some(trace) = before {
                self.library.dismiss(trace);
                // An ending that turned out not to have been sent may be sent yet.
                if !game.is_finished() {
                    self.library.recall(trace);
                }
            }
            if game.is_finished() {
                game.round.played = self.next_in_order(occasion);
            }
        }
        if game.is_finished() {
            self.file(game.round.clone());
        }
        self.put_link(game);
    }

    pub(super) fn put_link(&mut self, game: LinkGame) {
        let links = Rc::make_mut(&mut self.links);
        match links.binary_search_by_key(&game.number(), LinkGame::number) {
            Ok(index) => links[index] = game,
            Err(index) => links.insert(index, game),
        }
    }
}

//! What follows `#/game/`: the moves, and what they do not tell, as in `4147?time=black&preset=2`.

use crate::game::{Disc, Game, NotationError};
use crate::state::Forfeit;
use crate::ui::words::reading::linked_game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedGame {
    pub game: Game,
    pub preset: usize,
    pub forfeit: Option<Forfeit>,
}

/// With the game up to the move at fault.
pub type AddressFault = (NotationError, Game);

const SIDES: [&str; 2] = ["black", "white"];

impl SharedGame {
    /// Whatever else a link has gathered is passed over.
    pub fn read(address: &str) -> Result<Self, AddressFault> {
        let (moves, query) = address.split_once('?').unwrap_or((address, ""));
        let game = linked_game(moves).map_err(|error| {
            let legal: String = moves.chars().take(error.move_number.saturating_sub(1)).collect();
            (error, legal.parse().unwrap_or_default())
        })?;
        let mut shared = Self { game, ..Self::default() };
        for (key, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            // A chat may have added its sentence's full stop.
            let value = value.trim_end_matches(|c: char| !c.is_alphanumeric());
            let side = Disc::ALL.into_iter().find(|&disc| SIDES[disc as usize] == value);
            let side = side.filter(|_| shared.game.position().outcome().is_none());
            match key {
                "resigned" => shared.forfeit = side.map(Forfeit::Resigned),
                "time" => shared.forfeit = side.map(Forfeit::OutOfTime),
                "preset" => {
                    shared.preset = value.parse().unwrap_or(0).min(shared.game.moves().len())
                }
                _ => {}
            }
        }
        Ok(shared)
    }

    pub fn address(&self) -> String {
        let forfeit = self.forfeit.map(|forfeit| match forfeit {
            Forfeit::Resigned(disc) => format!("resigned={}", SIDES[disc as usize]),
            Forfeit::OutOfTime(disc) => format!("time={}", SIDES[disc as usize]),
        });
        let preset = (self.preset > 0).then(|| format!("preset={}", self.preset));
        match Vec::from_iter(forfeit.into_iter().chain(preset)).join("&").as_str() {
            "" => self.game.to_string(),
            query => format!("{}?{query}", self.game),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_how_the_game_began_and_ended() {
        for address in ["4147", "4147?resigned=white", "4147?time=black&preset=2", "44?preset=1"] {
            assert_eq!(SharedGame::read(address).unwrap().address(), address);
        }
    }

    #[test]
    fn what_cannot_be_so_is_passed_over() {
        for (address, read) in [
            ("4147?resigned=white.", "4147?resigned=white"),
            ("4147?utm_source=chat&time=red", "4147"),
            ("44?preset=99", "44?preset=2"),
            ("1212121?resigned=black", "1212121"),
        ] {
            assert_eq!(SharedGame::read(address).unwrap().address(), read);
        }
    }

    #[test]
    fn an_illegal_move_leaves_the_game_up_to_it() {
        for (address, legal) in [("44444441", "444444"), ("448", "44"), ("12121212", "1212121")] {
            assert_eq!(SharedGame::read(address).unwrap_err().1.to_string(), legal);
        }
    }
}

//! Where a lesson or a drill was left.

use crate::game::Game;

/// Of two, the greater is the further on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    /// How many of a lesson's steps are done, or the seed of a drill.
    pub stage: u32,
    /// The moves up to the player's turn, once a position is being played out.
    pub moves: String,
    pub was_helped: bool,
}

impl Bookmark {
    pub fn at(stage: u32) -> Self {
        Self { stage, ..Self::default() }
    }

    /// The game to go on with at this stage, and whether there was help in it.
    pub fn resume(&self, stage: u32, start: &Game) -> (Game, bool) {
        let left = self.after(start).filter(|_| self.stage == stage);
        left.map_or((start.clone(), false), |game| (game, self.was_helped))
    }

    /// The game to go on with, if it is `start` some whole turns later.
    fn after(&self, start: &Game) -> Option<Game> {
        self.moves.parse().ok().filter(|game: &Game| {
            game.moves().starts_with(start.moves())
                && game.position().turn() == start.position().turn()
                && game.position().outcome().is_none()
        })
    }
}

#[test]
fn only_a_later_turn_of_the_same_side_in_the_same_game_is_taken_up() {
    let start = "1212".parse().unwrap();
    let is_taken_up =
        |moves: &str| Bookmark { moves: moves.into(), ..Bookmark::at(0) }.after(&start).is_some();
    assert!(["1212", "121212"].into_iter().all(is_taken_up));
    assert!(!["", "12", "12121", "441212", "12121232", "121299"].into_iter().any(is_taken_up));
}

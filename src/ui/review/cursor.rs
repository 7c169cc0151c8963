use crate::game::{Column, Game};

/// Where the player is in a review.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    /// How many of the game's moves are on the board. The next one is the one discussed.
    pub step: usize,
    /// Moves explored from there.
    pub branch: Vec<Column>,
    /// The player is looking for a better move than the game's.
    pub is_trying: bool,
    /// Until the player moves it, the review may take it to the turning point.
    pub is_untouched: bool,
}

impl Cursor {
    pub fn at(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    pub fn at_end(game: &Game) -> Self {
        Self { is_untouched: true, ..Self::at(game.moves().len()) }
    }

    pub fn is_on_game(&self) -> bool {
        self.branch.is_empty() && !self.is_trying
    }

    pub fn hides_answers(&self) -> bool {
        self.is_trying && self.branch.is_empty()
    }

    pub fn shown(&self, game: &Game) -> Game {
        self.branch
            .iter()
            .fold(game.prefix(self.step), |shown, &column| shown.then(column).unwrap_or(shown))
    }

    /// Playing the game's own move is just a step forward.
    pub fn play(&mut self, column: Column, game: &Game) {
        if self.is_on_game() && game.moves().get(self.step) == Some(&column) {
            self.forward();
        } else {
            self.branch.push(column);
            self.is_untouched = false;
        }
    }

    pub fn back(&mut self) {
        if self.branch.pop().is_none() {
            *self = Self::at(self.step.saturating_sub(usize::from(!self.is_trying)));
        }
    }

    /// Off the game, this returns to it.
    pub fn forward(&mut self) {
        *self = Self::at(self.step + usize::from(self.is_on_game()));
    }

    pub fn try_again(&mut self) {
        *self = Self { is_trying: true, ..Self::at(self.step) };
    }
}

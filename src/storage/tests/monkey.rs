//! Random actions, restarts and storage faults, against a plain model of what the player has.
//! `MONKEY_ACTIONS` sets how many.

use fastrand::Rng;

use super::*;
use crate::game::{Disc, Game, Outcome};
use crate::state::rating::is_plainly_lost;
use crate::state::{Colour, Occasion};

/// One player's life on the device: moves as digits, and finished games as a list.
#[derive(Clone, Debug, PartialEq)]
struct Expectation {
    moves: String,
    against_computer: bool,
    first_seat: Disc,
    resigned: bool,
    /// Each finished game's moves, oldest first.
    past: Vec<String>,
    banked: [u32; 2],
    has_had_help: bool,
    /// The moves of the ending that stands, if the round went on after it.
    first_ending: Option<String>,
}

impl Expectation {
    fn outcome(&self) -> Option<Outcome> {
        let on_board = self.moves.parse::<Game>().unwrap().position().outcome();
        let loser = if self.against_computer { self.first_seat } else { self.turn() };
        on_board.or(self.resigned.then_some(Outcome::Win(loser.other())))
    }

    fn turn(&self) -> Disc {
        Disc::ALL[self.moves.len() % 2]
    }

    fn is_computers_turn(&self) -> bool {
        self.against_computer && self.turn() != self.first_seat && self.outcome().is_none()
    }

    fn drop(&mut self, column: Column) {
        if self.outcome().is_none() && self.moves.matches(&column.to_string()).count() < 6 {
            self.moves += &column.to_string();
        }
    }

    fn opening(&self) -> usize {
        usize::from(self.against_computer && self.first_seat == Disc::White)
    }

    fn take_help(&mut self) {
        let position = self.moves.parse::<Game>().unwrap().position();
        let has_ended = self.outcome().is_some() || is_plainly_lost(position, self.first_seat);
        if self.against_computer && !self.has_had_help && has_ended {
            self.first_ending = Some(self.moves.clone());
        }
        self.has_had_help = true;
    }

    fn undo(&mut self) {
        if self.moves.len() > self.opening() {
            self.take_help();
        }
        if !std::mem::take(&mut self.resigned) && self.moves.len() > self.opening() {
            self.moves.pop();
            if self.is_computers_turn() {
                self.moves.pop();
            }
        }
    }

    fn score(&self) -> [u32; 2] {
        let won =
            |disc| u32::from(!self.against_computer && self.outcome() == Some(Outcome::Win(disc)));
        [self.banked[0] + won(self.first_seat), self.banked[1] + won(self.first_seat.other())]
    }

    fn finished(&self) -> Vec<String> {
        self.past
            .iter()
            .cloned()
            .chain(self.outcome().map(|_| self.moves.clone()).or(self.first_ending.clone()))
            .collect()
    }

    fn replace(&mut self, against_computer: bool, first_seat: Disc) {
        let (past, banked) = (self.finished(), self.score());
        *self = Self {
            moves: String::new(),
            against_computer,
            first_seat,
            resigned: false,
            past,
            banked,
            has_had_help: false,
            first_ending: None,
        };
    }

    fn check(&self, state: &State) {
        let digits = |game: &Game| game.to_string().replace('-', "");
        assert_eq!(digits(&state.round.moves), self.moves);
        assert_eq!(state.round.ending().is_some(), self.outcome().is_some());
        assert_eq!(state.round.question().is_some(), self.is_computers_turn());
        assert_eq!(state.wins(), self.score());
        assert!(
            state.history().rounds().iter().map(|round| digits(&round.moves)).eq(self.finished())
        );
    }
}

/// Picks an action and does to the model what it should do to the app.
fn act(
    rng: &mut Rng,
    model: &mut Expectation,
    state: &State,
    asked: &[crate::state::tests::Question],
) -> Action {
    let column = Column::ALL[rng.usize(..7)];
    match (rng.u32(..100), asked) {
        (0..45, _) | (45..80, []) => {
            if !model.is_computers_turn() {
                model.drop(column);
            }
            Action::Drop(column)
        }
        // Mostly the latest question, whether or not it was answered already, or else an old one.
        (45..80, _) => {
            let question = asked[asked.len()
                - 1
                - rng.usize(..asked.len().min(8)) * usize::from(rng.u32(..4) == 0)];
            let is_current = question.position == state.round.moves.position()
                && question.seed == state.round.id.1;
            if is_current && model.is_computers_turn() {
                model.drop(column);
            }
            Action::Reply(question, column)
        }
        (80..88, _) => {
            model.undo();
            Action::Undo
        }
        (88..90, _) => {
            model.resigned |= model.outcome().is_none() && model.moves.len() > model.opening();
            Action::Resign(if model.against_computer {
                Seat::First
            } else {
                state.round.seat_of(model.turn())
            })
        }
        (90..96, _) => {
            if model.outcome().is_some() {
                let swaps = !model.against_computer;
                model.replace(
                    !swaps,
                    if swaps { model.first_seat.other() } else { model.first_seat },
                );
            }
            Action::Rematch
        }
        (96, _) => {
            let (mode, colour, disc) = [
                (Mode::Friend, Colour::White, Disc::Black),
                (Mode::Computer, Colour::Black, Disc::Black),
                (Mode::Computer, Colour::White, Disc::White),
            ][rng.usize(..3)];
            if state.stake() == Some(crate::state::Stake::LostRound) {
                model.resigned = true;
            }
            model.replace(mode == Mode::Computer, disc);
            Action::NewGame(Choices { mode, colour, ..state.choices.clone() })
        }
        (97, _) if !model.past.is_empty() && rng.bool() => {
            let index = rng.usize(..model.past.len());
            model.past.remove(index);
            Action::Delete(state.library.games().nth(index).unwrap().trace())
        }
        (98, _) => {
            if state.round.awaits_person() {
                model.take_help();
            }
            Action::Hinted
        }
        _ => Action::Configure(Setting::Sound(rng.bool())),
    }
}

fn live(seed: u64, actions: u64) -> usize {
    let (mut rng, memory, mut asked) = (Rng::with_seed(seed), MemoryStore::default(), Vec::new());
    let mut window = memory.open();
    let (moves, past, banked) = Default::default();
    let mut model = Expectation {
        moves,
        against_computer: true,
        first_seat: Disc::Black,
        resigned: false,
        past,
        banked,
        has_had_help: false,
        first_ending: None,
    };
    for step in 0..actions {
        memory.allow_writes((rng.u32(..10) == 0).then(|| rng.usize(..2)));
        // An hour apart, so that the games fill many weeks.
        window.occasion =
            Occasion { seed: 1 << 31 | step as u32, time: window.occasion.time + 3600, day: 0 };
        window.apply(act(&mut rng, &mut model, &window.state, &asked));
        model.check(&window.state);
        asked.extend(
            window.state.round.question().filter(|question| asked.last() != Some(question)),
        );
        // Whatever the store has just refused is in the journal.
        if step > 20 && rng.u32(..200) == 0 {
            let before = std::mem::replace(&mut window, memory.open());
            assert_eq!(window.state, before.state);
            window.occasion = before.occasion;
        }
    }
    model.past.len()
}

#[test]
fn random_actions_leave_the_app_as_the_model_says() {
    const LIFE: u64 = 10_000;
    let actions = std::env::var("MONKEY_ACTIONS").map_or(LIFE, |count| count.parse().unwrap());
    let lives = actions.div_ceil(LIFE);
    let games: usize = (0..lives).map(|seed| live(seed, LIFE)).sum();
    assert!(games as u64 > 50 * lives, "only {games} games were finished in {lives} lives");
}

//! Seeded games of a scripted casual player.

use fastrand::Rng;
use four_in_a_row::game::{Cell, Column, Disc, Game, Position};
use four_in_a_row::solver::{Book, Engine, Level, Strength};

use super::grid::Grid;
use super::tactics::has_attack;

pub fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

/// A game against `opponent`, or against another casual player, and the casual player's colour.
pub fn casual_game(engine: &mut Engine, opponent: Option<Level>, seed: u64) -> (Game, Disc) {
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(seed));
    let learner = if rng.bool() { Disc::Black } else { Disc::White };
    while game.position().outcome().is_none() {
        let position = game.position();
        let column = match opponent.filter(|_| position.turn() != learner) {
            Some(level) => engine.choose(position, level, seed, &mut || false).unwrap().unwrap(),
            None => casual(position, &mut rng),
        };
        game.play(column).unwrap();
    }
    (game, learner)
}

/// A game between two of the levels from 5 to 14, after two moves of a casual player.
pub fn ordinary_game(engine: &mut Engine, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(seed));
    let levels = [(); 2].map(|()| Strength::new(rng.u8(5..=14)).unwrap());
    while game.position().outcome().is_none() {
        let (position, discs) = (game.position(), game.moves().len());
        let column = match discs {
            0 | 1 => casual(position, &mut rng),
            _ => engine.choose(position, levels[discs % 2], seed, &mut || false).unwrap().unwrap(),
        };
        game.play(column).unwrap();
    }
    game
}

/// Nearly always takes wins and blocks threes, likes the centre, usually keeps out from under
/// threats, and sees a double threat more often than not.
fn casual(position: Position, rng: &mut Rng) -> Column {
    let (grid, me) = (Grid::of(position), position.turn());
    let (safe, them) = (grid.safe(me), me.other());
    let makes_double = |cell: Cell| grid.with(me, cell).wins(me).len() > 1;
    let allows_double = |cell: Cell| has_attack(grid.with(me, cell), them, 2);
    let habits = [
        (95, grid.wins(me)),
        (90, grid.wins(them)),
        (60, safe.iter().copied().filter(|&cell| makes_double(cell)).collect()),
        (60, safe.iter().copied().filter(|&cell| !allows_double(cell)).collect()),
        (60, safe.clone()),
    ];
    let seen =
        habits.into_iter().find(|(percent, cells)| rng.u32(..100) < *percent && !cells.is_empty());
    let cells = seen.map_or_else(|| grid.landing(), |(_, cells)| cells);
    let tickets = |cell: &Cell| vec![cell.column(); 4 - cell.column().index().abs_diff(3)];
    let tickets: Vec<Column> = cells.iter().flat_map(tickets).collect();
    tickets[rng.u32(..tickets.len() as u32) as usize]
}

//! Seeded games between levels, and a proof of a verdict that shares no code with the coach.

use four_in_a_row::coach::Circumstances;
use four_in_a_row::coach::explain::{Blame, Clincher, Decider, Shape};
use four_in_a_row::game::{Cell, Column, Disc, Game, Outcome, Position};
use four_in_a_row::solver::{Book, Engine, Solver, Strength};

pub fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

/// The position after so many discs.
pub fn after(game: &Game, discs: usize) -> Position {
    game.positions().nth(discs).unwrap()
}

pub fn level(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

fn choose(engine: &mut Engine, at: Position, levels: [Strength; 2], seed: u64) -> Option<Column> {
    let side = at.turn() as usize;
    engine.choose(at, levels[side], 2 * seed + side as u64, &mut || false).unwrap()
}

/// `levels` are Black's and White's.
pub fn game(engine: &mut Engine, levels: [Strength; 2], seed: u64) -> Game {
    let mut game = Game::default();
    // The coach's own playouts use the lowest seeds.
    while let Some(column) = choose(engine, game.position(), levels, seed + 10_000) {
        game.play(column).unwrap();
    }
    game
}

pub fn play_on(
    engine: &mut Engine,
    mut at: Position,
    levels: [Strength; 2],
    seed: u64,
) -> Position {
    while let Some(column) = choose(engine, at, levels, seed) {
        at = at.play(column).unwrap();
    }
    at
}

pub fn blacks_score(end: Position) -> f32 {
    match end.outcome() {
        Some(Outcome::Win(winner)) => f32::from(winner == Disc::Black),
        _ => 0.5,
    }
}

/// The first games that `player` loses to `opponent`, with each colour in turn.
pub fn losses(
    engine: &mut Engine,
    player: u8,
    opponent: u8,
    count: usize,
) -> Vec<(Game, Circumstances)> {
    let games = (0..).filter_map(|seed: u64| {
        let learner = Disc::ALL[seed as usize % 2];
        let known = Circumstances {
            learner: Some(learner),
            level: Some(level(player)),
            computer: Some(level(opponent)),
            ..Circumstances::default()
        };
        let game = game(engine, known.levels(), seed + 1000 * u64::from(opponent));
        (game.position().outcome() == Some(Outcome::Win(learner.other()))).then_some((game, known))
    });
    games.take(count).collect()
}

macro_rules! ensure {
    ($claim:expr) => {
        let holds: bool = $claim;
        if !holds {
            return Err(stringify!($claim));
        }
    };
}

/// Of a game that the learner lost to a four. `Ok` holds whether the verdict names a move that had
/// a better one, and `Err` the first claim that is false.
pub fn prove(
    solver: &mut Solver,
    game: &Game,
    known: Circumstances,
    decider: &Decider,
) -> Result<bool, &'static str> {
    let at = |index| after(game, index);
    let mut score = |index| solver.solve(at(index), &mut || false).unwrap().value();
    let wins = |position: Position| {
        let won = Some(Outcome::Win(position.turn()));
        Vec::from_iter(
            position.legal_moves().filter(|&it| position.play(it).unwrap().outcome() == won),
        )
    };
    let (last, &[.., losing, winning]) = (game.moves().len() - 2, game.moves()) else {
        return Err("too short");
    };
    // The winning replies to each move of the loser's last turn.
    let replies = at(last).legal_moves().map(|it| (it, wins(at(last).play(it).unwrap())));
    let replies = Vec::from_iter(replies);
    let had_safe_move = replies.iter().any(|(_, wins)| wins.is_empty());
    let is_waiting =
        |column| replies.iter().any(|(it, wins)| *it != column && wins.contains(&column));
    let in_reach = Vec::from_iter(Column::ALL.into_iter().filter(|&it| is_waiting(it)));
    match &decider.clincher {
        Clincher::Unblocked => {
            ensure!(had_safe_move && in_reach == [winning] && losing != winning);
        }
        Clincher::Under => {
            ensure!(had_safe_move && losing == winning);
        }
        Clincher::Finish(finish) => {
            ensure!(!had_safe_move);
            let is_shown = match finish.shape {
                Shape::Double => in_reach.len() > 1,
                Shape::Stacked => in_reach.len() == 1 || replies.len() == 1,
                Shape::Squeeze => in_reach.is_empty(),
            };
            ensure!(is_shown);
        }
        Clincher::Four => {
            ensure!(!wins(at(last)).is_empty());
        }
        Clincher::FullBoard | Clincher::Forfeit => return Err("the game was won"),
    }
    let Some(index) = decider.blame.and_then(Blame::index) else {
        let mut turns = (0..=last).filter(|&it| Some(at(it).turn()) == known.learner);
        ensure!(decider.blame == Some(Blame::Nothing) && turns.all(|it| score(it) < 0));
        return Ok(false);
    };
    ensure!(Some(at(index).turn()) == known.learner && index >= known.preset);
    ensure!(score(index) > -score(index + 1) && score(index + 1) > 0);
    let is_as_told = match (decider.blame, &decider.clincher) {
        (Some(Blame::MissedFour(_)), _) => !wins(at(index)).is_empty(),
        (Some(Blame::AtTheEnd(_)), Clincher::Finish(_)) => index == last - 2,
        (Some(Blame::AtTheEnd(_)), _) => index == last,
        _ => (index + 2..=last).step_by(2).all(|later| score(later) < 0),
    };
    ensure!(is_as_told);
    if let Some(enough) = &decider.fours {
        let line = game.position().winning_lines();
        let is_on_a_line = |end: Cell| line.iter().any(|line| line.cells().contains(&end));
        ensure!(enough.winner == at(index + 1).turn());
        ensure!(enough.fours.iter().any(|four| four.ends().into_iter().all(is_on_a_line)));
    }
    Ok(true)
}

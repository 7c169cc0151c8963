//! Scripted people play against Match my strength. `CAREERS=60` is the long form, which adds the
//! stronger ones, and `--nocapture` shows its table.

#[path = "../../../tests/support/people.rs"]
mod people;

use fastrand::Rng;

use self::people::Person;
use super::{RatedGame, Rating};
use crate::game::{self, Disc, Outcome, Position};
use crate::solver::{self, Book, Engine};

const GAMES: usize = 29;
const QUICK_CAREERS: u64 = 20;
const QUICK_PEOPLE: usize = 6;

/// A newcomer's points in each game, and their rating after the last.
fn career(engine: &mut Engine, person: Person, seed: u64) -> ([f64; GAMES], Rating) {
    let (mut rng, mut rating) = (Rng::with_seed(seed), Rating::default());
    let points = std::array::from_fn(|round| {
        // Some keep to Black, some to White, and some take turns.
        let colour = Disc::ALL[[0, 1, round % 2][seed as usize % 3]];
        let (opponent, round_seed) = (rating.next_opponent(colour), rng.u64(..));
        let mut position = Position::default();
        let outcome = loop {
            if let Some(outcome) = position.outcome() {
                break outcome;
            }
            let column = if position.turn() == colour {
                person.choose(position, engine, &mut rng)
            } else {
                engine.choose(position, opponent, round_seed, &mut || false).unwrap().unwrap()
            };
            position = position.play(column).unwrap();
        };
        rating.record(RatedGame { opponent, colour, outcome });
        match outcome {
            Outcome::Win(winner) => f64::from(winner == colour),
            Outcome::Draw => 0.5,
        }
    });
    (points, rating)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn from_the_tenth_game_on_everyone_scores_about_half() {
    let (careers, people) = match std::env::var("CAREERS") {
        Ok(careers) => (careers.parse().expect("CAREERS is a number"), &Person::FITTED[..]),
        Err(_) => (QUICK_CAREERS, &Person::FITTED[..QUICK_PEOPLE]),
    };
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    let mut uneven = Vec::new();
    println!(
        "| Player | Level | Games 1 to 3 | 10 to 19 | 20 to 29 | Always Black | Always White |"
    );
    for &person in people {
        let careers: Vec<_> = (0..careers).map(|seed| career(&mut engine, person, seed)).collect();
        let score = |first: usize, last: usize, skip: usize, step: usize| {
            let careers = careers.iter().skip(skip).step_by(step);
            100.0 * mean(careers.flat_map(|(points, _)| &points[first - 1..last]).copied())
        };
        let tenths = mean(careers.iter().map(|(_, it)| it.level().unwrap().tenths().into()));
        let [early, teens, twenties] = [(1, 3), (10, 19), (20, 29)].map(|(a, b)| score(a, b, 0, 1));
        let [black, white] = [0, 1].map(|skip| score(10, GAMES, skip, 3));
        let scores = [early, teens, twenties, black, white].map(|score| format!("{score:.0}%"));
        println!("| {person:?} | {:.1} | {} |", tenths / 10.0, scores.join(" | "));
        if ![teens, twenties].iter().all(|score| (40.0..=60.0).contains(score)) {
            uneven.push(person);
        }
    }
    assert_eq!(uneven, []);
}

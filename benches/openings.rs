//! The repertoire's size, and how often a scripted pupil who knows part of it wins with Black.
//! Fails if one who knows it all does not win every game against Hard and Perfect.
//!
//! `cargo bench --no-default-features --bench openings -- [GAMES]`

#[allow(dead_code, reason = "one of the people is enough here")]
#[path = "../tests/support/people.rs"]
mod people;

use std::process::ExitCode;

use fastrand::Rng;
use four_in_a_row::coach::opening::{Pupil, Repertoire};
use four_in_a_row::game::{Disc, Game, Outcome};
use four_in_a_row::solver::{Book, Engine, Level};
use people::Person;

const SHIPPED: &str = include_str!("../assets/openings.tsv");
const GAMES: u64 = 200;
/// `None` is the scripted casual player, which the repertoire was not made against.
const OPPONENTS: [Option<Level>; 4] =
    [Some(Level::Perfect), Some(Level::Hard), Some(Level::Medium), None];

fn main() -> ExitCode {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let repertoire = Repertoire::read(SHIPPED).unwrap();
    let deflated = miniz_oxide::deflate::compress_to_vec(SHIPPED.as_bytes(), 9).len();
    let (all, lines) = (repertoire.positions(), SHIPPED.lines().count());
    let open = SHIPPED.matches("\topen\t").count();
    println!("{all} positions in {lines} lines, of which {open} end without a plan");
    println!("{} bytes, {deflated} deflated\n", SHIPPED.len());
    println!("Wins of {games} games, and in brackets those won without a guess\n");
    println!("| Positions known | Perfect | Hard | Medium | Casual |\n|--:|--:|--:|--:|--:|");

    let (mut engine, mut is_complete) = (Engine::default(), true);
    engine.set_book(Book::built_in().unwrap());
    for known in [0, 50, 200, all] {
        let pupil = Pupil::new(&repertoire, known);
        print!("| {known} |");
        for level in OPPONENTS {
            let wins: Vec<_> =
                (0..games).filter_map(|seed| win(&pupil, level, &mut engine, seed)).collect();
            let guided = wins.iter().filter(|&&was_guided| was_guided).count();
            let percent = |count| 100.0 * count as f64 / games as f64;
            print!(" {:.1}% ({:.1}%) |", percent(wins.len()), percent(guided));
            if known == all && matches!(level, Some(Level::Hard | Level::Perfect)) {
                is_complete &= guided as u64 == games;
            }
        }
        println!();
    }
    if is_complete { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// If the pupil wins the game, whether it had guidance for every move.
fn win(pupil: &Pupil, level: Option<Level>, engine: &mut Engine, seed: u64) -> Option<bool> {
    let (mut game, mut rng, mut was_guided) = (Game::default(), Rng::with_seed(seed), true);
    while game.position().outcome().is_none() {
        let position = game.position();
        let column = match (position.turn(), level) {
            (Disc::Black, _) => {
                was_guided &= pupil.has_guidance(&game);
                pupil.choose(&game, rng.u64(..))
            }
            (Disc::White, Some(level)) => {
                engine.choose(position, level, seed, &mut || false).unwrap()
            }
            (Disc::White, None) => Some(Person::Casual.choose(position, engine, &mut rng)),
        };
        game.play(column.unwrap()).unwrap();
    }
    (game.position().outcome() == Some(Outcome::Win(Disc::Black))).then_some(was_guided)
}

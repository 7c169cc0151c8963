//! Kills a process that is saving through the real store, at random moments. `KILLS` sets how often.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::files::Files;
use crate::game::Column;
use crate::state::{Action, Choices, Mode, Occasion, Seat, State};
use crate::storage::Storage;

/// Tells a copy of this test that it is the one to be killed, and where to save.
const VICTIM: &str = "FOUR_IN_A_ROW_VICTIM_FOLDER";
const TEST: &str = "platform::native::kills::a_kill_loses_at_most_the_move_being_saved";
/// A round takes seven moves to win, and one more step to replace.
const STEPS_A_ROUND: u64 = 8;

fn open(folder: PathBuf) -> (Storage, State) {
    Storage::open(Box::new(Files::new(Some(folder))), Occasion { seed: 0, time: 0 })
}

fn steps(state: &State) -> u64 {
    state.round.started() * STEPS_A_ROUND + state.round.game().moves().len() as u64
}

fn play_for_ever(folder: PathBuf) -> ! {
    let (mut storage, mut state) = open(folder);
    loop {
        println!("shown {}", steps(&state));
        let action = match state.round.ending() {
            None => Action::Drop(Column::ALL[state.round.turn() as usize]),
            Some(_) => Action::Rematch(Occasion { seed: 0, time: state.round.started() + 1 }),
        };
        storage.apply(action, &mut state);
    }
}

#[test]
fn a_kill_loses_at_most_the_move_being_saved() {
    if let Some(folder) = env::var_os(VICTIM) {
        play_for_ever(folder.into());
    }
    let folder = tempfile::tempdir().unwrap();
    let (mut storage, mut state) = open(folder.path().into());
    let friends = Choices { mode: Mode::Friend, ..state.choices };
    storage.apply(
        Action::NewGame(friends, Default::default(), Occasion { seed: 0, time: 0 }),
        &mut state,
    );

    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..env::var("KILLS").map_or(40, |count| count.parse().unwrap()) {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args([TEST, "--exact", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped());
        let mut victim = command.spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut shown =
            lines.filter_map(|line| line.unwrap().split_once("shown ")?.1.parse::<u64>().ok());
        let first = shown.nth(1).unwrap();
        thread::sleep(Duration::from_micros(rng.u64(..10_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = shown.last().unwrap_or(first);

        let (storage, state) = open(folder.path().into());
        assert_eq!(storage.troubles(), []);
        assert!([last, last + 1].contains(&steps(&state)));
        assert!(
            state.library.games().map(|game| game.round.started()).eq(0..state.round.started())
        );
        let wins = state.score(Seat::First) + state.score(Seat::Second);
        assert_eq!(wins as usize, state.past_games().len());
    }
}

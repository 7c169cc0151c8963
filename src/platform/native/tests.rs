//! The real store against a rival window, and against kills at random moments (`KILLS` of them).

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

use super::files::Files;
use crate::game::Column;
use crate::state::{Action, Choices, Mode, Occasion, Seat, State};
use crate::storage::Storage;

/// Tells a copy of this test that it is the one to be killed, and where to save.
const VICTIM: &str = "FOUR_IN_A_ROW_VICTIM_FOLDER";
const TEST: &str = "platform::native::tests::a_kill_loses_at_most_the_move_being_saved";
/// A round takes seven moves to win, and one more step to replace.
const STEPS_A_ROUND: u64 = 8;

fn open(folder: &Path) -> (Storage, State) {
    Storage::open(Box::new(Files::new(Some(folder.into()))), Occasion { seed: 0, time: 0 })
}

fn folder_with_two_players() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (mut storage, mut state) = open(folder.path());
    let friends = Choices { mode: Mode::Friend, ..state.choices };
    storage.apply(
        Action::NewGame(friends, Default::default(), Occasion { seed: 0, time: 0 }),
        &mut state,
    );
    folder
}

fn steps(state: &State) -> u64 {
    state.round.started() * STEPS_A_ROUND + state.round.game().moves().len() as u64
}

/// Returns false if another window had moved first.
fn take_step(storage: &mut Storage, state: &mut State) -> bool {
    let action = match state.round.ending() {
        None => Action::Drop(Column::ALL[state.round.turn() as usize]),
        Some(_) => Action::Rematch(Occasion { seed: 0, time: state.round.started() + 1 }),
    };
    !storage.apply(action, state).is_empty()
}

/// The steps stored, once it is checked that each finished round is there and counts once.
fn stored_steps(folder: &Path) -> u64 {
    let (storage, state) = open(folder);
    assert_eq!(storage.troubles(), []);
    assert!(state.library.games().map(|game| game.round.started()).eq(0..state.round.started()));
    let wins = state.score(Seat::First) + state.score(Seat::Second);
    assert_eq!(wins as usize, state.past_games().len());
    steps(&state)
}

#[test]
fn two_windows_acting_at_once_overwrite_nothing() {
    let folder = folder_with_two_players();
    let window = || {
        let (mut storage, mut state) = open(folder.path());
        let attempts = (0..100).map(|_| {
            thread::sleep(Duration::from_millis(1));
            take_step(&mut storage, &mut state)
        });
        attempts.map(u64::from).sum::<u64>()
    };
    let taken = thread::scope(|scope| {
        let rival = scope.spawn(window);
        window() + rival.join().unwrap()
    });
    assert_eq!(stored_steps(folder.path()), taken);
}

fn play_for_ever(folder: &Path) -> ! {
    let (mut storage, mut state) = open(folder);
    loop {
        println!("shown {}", steps(&state));
        take_step(&mut storage, &mut state);
    }
}

#[test]
fn a_kill_loses_at_most_the_move_being_saved() {
    if let Some(folder) = env::var_os(VICTIM) {
        play_for_ever(folder.as_ref());
    }
    let folder = folder_with_two_players();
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
        assert!([last, last + 1].contains(&stored_steps(folder.path())));
    }
}

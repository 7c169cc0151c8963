//! The real store against a rival window, and against kills at random moments (`KILLS` of them).

use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

use super::store::DeviceStore;
use crate::game::Column;
use crate::state::{Action, Choices, Mode, Practice, State};
use crate::storage::memory::Window;
use crate::storage::{StoreError, Trouble};

/// Tells a copy of this test that it is the one to be killed, and where to save.
const VICTIM: &str = "FOUR_IN_A_ROW_VICTIM_FOLDER";
/// Names the program that runs this one, if it was built for another processor.
const EMULATOR: &str = "FOUR_IN_A_ROW_EMULATOR";
const TEST: &str = "platform::native::tests::a_kill_loses_at_most_the_move_being_saved";
/// A round takes seven moves to win, and one more step to replace.
const STEPS_A_ROUND: u64 = 8;

fn open(folder: &Path) -> Window<DeviceStore> {
    Window::open(DeviceStore::new(Some(folder.into())), RandomState::new().hash_one(()) as u32)
}

fn folder_with_two_players() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path())
        .apply(Action::NewGame(Choices { mode: Mode::Friend, ..Choices::default() }));
    folder
}

fn steps(state: &State) -> u64 {
    let earlier_rounds: u32 = state.scoreboard.earlier_wins.iter().sum();
    u64::from(earlier_rounds) * STEPS_A_ROUND + state.round.moves.moves().len() as u64
}

fn take_step(window: &mut Window<DeviceStore>) {
    let round = &window.state.round;
    let column = Column::ALL[round.turn() as usize];
    window.apply(if round.is_over() { Action::Rematch } else { Action::Drop(column) });
}

/// The steps stored, once it is checked that each finished round is there and counts once.
fn stored_steps(folder: &Path) -> u64 {
    let Window { storage, state, .. } = open(folder);
    assert_eq!(storage.troubles(), []);
    assert_eq!(state.wins().iter().sum::<u32>() as usize, state.history().rounds().len());
    steps(&state)
}

#[test]
fn two_windows_acting_at_once_overwrite_nothing() {
    const LESSONS: usize = 50;
    let folder = folder_with_two_players();
    let window = |name: &str| {
        let mut window = open(folder.path());
        for lesson in 0..LESSONS {
            take_step(&mut window);
            window.apply(Action::from(Practice::FinishLesson(format!("{name}-{lesson}").leak())));
        }
        window.sync();
        assert_eq!(window.storage.troubles(), []);
    };
    thread::scope(|scope| {
        scope.spawn(|| window("rival"));
        window("own");
    });
    // Of two steps from one board, only the first counts.
    assert!(stored_steps(folder.path()) >= LESSONS as u64);
    assert_eq!(open(folder.path()).state.progress.lessons.len(), 2 * LESSONS);
}

#[test]
fn a_missing_or_unusable_folder_is_a_trouble_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(not_a_folder.path().into())] {
        let mut window = Window::open(DeviceStore::new(folder), 1);
        take_step(&mut window);
        assert_eq!(window.storage.troubles(), [Trouble::NotSaving(StoreError::Unavailable)]);
        assert_eq!(steps(&window.state), 1);
    }
}

fn play_for_ever(folder: &Path) -> ! {
    let mut window = open(folder);
    loop {
        println!("shown {}", steps(&window.state));
        take_step(&mut window);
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
        let mut words =
            env::var_os(EMULATOR).into_iter().chain([env::current_exe().unwrap().into()]);
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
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

//! Records that a release wrote, which every later release has to open whole.

use std::fs;
use std::path::Path;

use super::*;
use crate::game::Disc;
use crate::solver::Level;
use crate::state::{Choices, Colour, Language, Mode, TextSize};

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1");

fn check_version_1(state: &State) {
    let round = &state.round;
    assert_eq!((round.game().to_string().as_str(), round.level()), ("44533", Some(Level::Hard)));
    assert_eq!((round.disc_of(Seat::First), round.id()), (Disc::White, (1_800_000_180, 7)));
    assert!(
        round.help().hint && !round.help().undo && round.was_taken_up() && round.awaits_person()
    );
    assert_eq!(
        state.choices,
        Choices { mode: Mode::Computer, colour: Colour::White, level: Level::Hard }
    );
    assert_eq!(state.players.names.each_ref().map(Name::as_str), ["Zoë \"<b>\"", ""]);
    assert_eq!(Seat::ALL.map(|seat| state.score(seat)), [2, 1]);

    let settings = Settings {
        text_size: TextSize::Larger,
        high_contrast: Some(true),
        speed: Speed::Slow,
        theme: Theme::Dark,
        landing_marks: false,
        sound: false,
        vibration: false,
        shortcuts: false,
        language: Language::matching("de"),
    };
    assert_eq!(state.settings, settings);

    let games = state.past_games();
    let summary = games
        .iter()
        .map(|(round, _)| (round.game().to_string(), round.winner(), round.help().undo));
    let expected = [
        ("445", Some(Seat::First), true),
        ("7676767", Some(Seat::Second), false),
        ("1212121", Some(Seat::First), false),
    ];
    assert_eq!(
        summary.collect::<Vec<_>>(),
        expected.map(|(moves, winner, undo)| (moves.to_owned(), winner, undo))
    );
    assert!(games.iter().all(|(_, names)| **names == state.players.names));

    let progress = &state.progress;
    assert_eq!((progress.skill, progress.daily.length_on(20_833)), (19, 1));
    assert_eq!(
        (&progress.finished[..], &progress.lessons[..]),
        (&["4455".to_owned()][..], &["rules".to_owned()][..])
    );
    assert_eq!(
        progress.own.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["65772364664335\t5\t2\t17\tstacked"]
    );
}

#[test]
fn the_records_of_version_1_open_whole() {
    let memory = Memory::default();
    for key in ["round", "settings", "progress", "games-0"] {
        memory.put(key, fs::read(Path::new(VERSION_1).join(format!("{key}.json"))).unwrap());
    }
    let (storage, state) = memory.open();
    assert_eq!(storage.troubles(), []);
    check_version_1(&state);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    check_version_1(
        &crate::storage::backup::read(&fs::read(Path::new(VERSION_1).join("backup.json")).unwrap())
            .unwrap(),
    );
}

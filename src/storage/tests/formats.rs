//! Records that a release wrote, which every later release has to open whole.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::*;
use crate::game::Disc;
use crate::solver::Level;
use crate::state::*;
use crate::study::Help;

pub fn fixture(version: u32, key: &str) -> String {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/version-{version}"));
    fs::read_to_string(folder.join(format!("{key}.json"))).unwrap()
}

pub fn holding_version_1() -> Memory {
    let memory = Memory::default();
    for key in ["round", "settings", "progress", "games-0"] {
        memory.put(Shelf::Version1, key, fixture(1, key));
    }
    memory
}

pub fn check_version_1(state: &State) {
    let (round, hard) = (&state.round, Level::Hard.into());
    assert_eq!((round.moves.to_string().as_str(), round.strength()), ("44533", Some(hard)));
    assert_eq!((round.first_seat, round.id), (Disc::White, (1_800_000_180, 7)));
    assert!(round.aids.hint && !round.aids.undo && round.was_taken_up() && round.awaits_person());
    let names = [name("Zoë \"<b>\""), name("")];
    let table = Table { names: names.clone(), ..Table::default() };
    let choices = Choices {
        mode: Mode::Computer,
        colour: Colour::White,
        strength: hard,
        is_matched: false,
        table,
    };
    assert_eq!((&state.choices, state.wins()), (&choices, [2, 1]));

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
        ..Settings::default()
    };
    assert_eq!(state.settings, settings);

    let history = state.history();
    let results = history.rounds().iter().map(|round| (round.winner(), round.aids.undo));
    assert_eq!(listed(state), ["1212121", "7676767", "445"]);
    assert!(results.eq([
        (Some(Seat::First), false),
        (Some(Seat::Second), false),
        (Some(Seat::First), true)
    ]));
    assert!(history.rounds().iter().all(|round| round.opponent == Opponent::Friend(names.clone())));

    let progress = &state.progress;
    assert_eq!((progress.skill, progress.daily.length_on(20_833)), (19, 1));
    assert!(progress.finished == ["4455"] && progress.lessons == ["rules"]);
    assert!(progress.own.iter().map(ToString::to_string).eq(["65772364664335\t5\t2\t17\tstacked"]));
}

#[test]
fn the_records_of_version_1_open_whole_and_then_are_not_needed() {
    let memory = holding_version_1();
    for _ in 0..2 {
        let window = memory.open();
        assert_eq!(window.storage.troubles(), []);
        check_version_1(&window.state);
        memory.clear(Shelf::Version1);
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let backup = crate::storage::backup::read(fixture(1, "backup").as_bytes()).unwrap();
    check_version_1(&backup.state);
    let mut window = Memory::default().open();
    window.apply(Action::Import(backup.state, Precedence::Device));
    check_version_1(&window.state);
}

#[test]
fn each_level_of_version_1_is_still_the_level_of_that_name() {
    for &level in Level::ALL {
        let memory = Memory::default();
        memory.put(Shelf::Version1, "round", fixture(1, "round").replace("hard", level.name()));
        assert_eq!(memory.open().state.round.strength(), Some(level.into()));
    }
}

/// What was done to make the fixtures of version 2. It sets every field.
fn with_everything(memory: &Memory) -> Window<Memory> {
    let mut window = memory.open();
    let puzzles = [
        "6314767377462\t3\t4\t50\tstacked,forced",
        "3324774434436754377\t3\t7\t80\tstacked,forced",
        "7323376645536577536266432271\t5\t6\t91\tstacked,forced",
    ]
    .map(|line| crate::coach::Puzzle::parse(line).unwrap());
    window.play("1212121");
    window.apply(Action::NewGame(Choices {
        is_matched: false,
        strength: Level::Hard.into(),
        ..Choices::default()
    }));
    for action in [
        Action::Hinted,
        Action::Warned,
        Action::Resign,
        Action::Undo,
        Action::Resign,
        Action::Rematch,
    ] {
        window.apply(action);
    }
    window.play("7676767");
    window.apply(Action::Delete(window.state.round.course()));
    let table = Table {
        names: [name("Zoë"), name("Bo")],
        help: [Help::Threats, Help::Traps],
        goal: Some(3),
        time_limit: Some(TimeLimit::OneMinute),
        is_face_to_face: true,
    };
    let choices = Choices {
        mode: Mode::Friend,
        colour: Colour::Random,
        table,
        ..window.state.choices.clone()
    };
    window.apply(Action::NewGame(choices.clone()));
    window.apply(Action::PlayOn(choices, "44".parse().unwrap()));
    let solved = Attempt { puzzle: puzzles[0].clone(), is_unaided: true, daily: Some(20_833) };
    let (tree, number) =
        ("44(35)5(2)3".parse::<crate::game::tree::Tree>().unwrap(), window.occasion.seed);
    for action in [
        Action::Drop(Column::CENTRE),
        Action::Elapse(Duration::from_secs(60)),
        Action::Rematch,
        Action::Drop(Column::CENTRE),
        Action::Elapse(Duration::from_millis(2500)),
        Action::Invite(Colour::Black, name("Cy")),
        Action::InLink(number, LinkAction::Drop(Column::CENTRE)),
        Action::KeepAnalysis(Subject::Board, tree.clone()),
        Action::KeepAnalysis(Subject::Game("4453".parse().unwrap()), tree.clone()),
        Action::KeepAnalysis(Subject::Named(name("Trap")), tree),
        Action::FinishPuzzle(solved),
        Action::AddOwnPuzzle(puzzles[2].clone()),
        Action::FinishLesson("rules"),
        Action::Configure(Settings {
            text_size: TextSize::Large,
            high_contrast: Some(false),
            speed: Speed::Fast,
            theme: Theme::Light,
            board: BoardColour::Wood,
            landing_marks: false,
            warnings: true,
            hides_answers: true,
            sound: false,
            vibration: false,
            shortcuts: false,
            language: Language::matching("ja"),
        }),
    ] {
        window.apply(action);
    }
    window
}

#[test]
fn the_records_and_a_backup_of_version_2_open_whole() {
    let mut expected = with_everything(&Memory::default()).state;
    std::rc::Rc::make_mut(&mut expected.progress).stumbled = vec!["3324774434436754377".into()];
    let memory = Memory::default();
    for record in Record::SINGLE.into_iter().chain([GAMES]) {
        memory.put(Shelf::Records, &record.to_string(), fixture(2, &record.to_string()));
    }
    let window = memory.open();
    assert_eq!((&window.state, window.storage.troubles()), (&expected, vec![]));

    for text in [fixture(2, "backup"), serde_json::from_str(&fixture(2, "backup-text")).unwrap()] {
        let mut state = (*crate::storage::backup::read(text.as_bytes()).unwrap().state).clone();
        state.library.dismissed = expected.library.dismissed.clone();
        assert_eq!(state, expected);
    }
}

#[test]
fn schedules_and_drills_are_stored_as_documented_and_come_back() {
    let memory = Memory::default();
    let mut window = memory.open();
    for action in [
        Action::Recall { deck: Deck::Openings, key: "44".into(), knew: true },
        Action::Stumble("4455".parse().unwrap()),
        Action::AddMistake("445".parse().unwrap()),
        Action::FinishDrill("win-1"),
        Action::Reach("forcing", Bookmark { stage: 3, moves: "4455".into(), was_helped: true }),
    ] {
        window.apply(action);
    }
    let (stored, day) = (memory.json("progress"), window.occasion.day);
    assert_eq!(
        ["openings", "missed", "mistakes", "drills", "bookmarks"]
            .map(|field| stored[field].clone()),
        [
            serde_json::json!({"44": [1, day, 1]}),
            serde_json::json!({"4455": [1, day, 1]}),
            serde_json::json!({"445": [0, 0, 0]}),
            serde_json::json!({"win-1": 1}),
            serde_json::json!({"forcing": [3, "4455", true]}),
        ]
    );
    assert_eq!(memory.open().state.progress, window.state.progress);
}

#[test]
fn fields_of_a_later_release_are_kept_through_play_filing_and_a_backup() {
    let (memory, _) = lived_in();
    let games = GAMES.to_string();
    for key in ["play", "settings", "progress", &games] {
        memory.edit(key, r#""version":2"#, r#""version":2,"later":{"a":[1]}"#);
    }
    memory.edit("play", r#""moves":"4453""#, r#""moves":"4453","mood":"calm""#);
    let mut window = memory.open();
    window.play("6");
    for action in [
        Action::Resign,
        Action::Rematch,
        Action::FinishLesson("centre"),
        Action::Configure(Settings::default()),
    ] {
        window.apply(action);
    }

    let (elsewhere, backup) = (
        Memory::default(),
        crate::storage::backup::read(window.storage.export().as_bytes()).unwrap(),
    );
    let mut other = elsewhere.open();
    other.act(Action::Import(backup.state.clone(), Precedence::Device));
    other.storage.keep_unknown(&backup);
    other.sync(Reach::Near);
    for memory in [memory, elsewhere] {
        assert!(
            ["play", "settings", "progress", &games]
                .iter()
                .all(|key| memory.json(key)["later"]["a"][0] == 1)
        );
        assert_eq!(
            (memory.text(&games).matches("calm").count(), memory.text("play").contains("calm")),
            (1, false)
        );
        assert_eq!(memory.open().storage.troubles(), []);
    }
}

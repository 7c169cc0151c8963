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

pub fn holding_version_1() -> MemoryStore {
    let memory = MemoryStore::default();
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
    let table = crate::state::tests::pair([names[0].as_str(), ""]);
    let choices = Choices {
        mode: Mode::Computer,
        colour: Colour::White,
        strength: hard,
        is_matched: false,
        own_emblem: None,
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
    assert!(progress.queue.cards().eq([("65772364664335", Schedule::default())]));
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
    let backup = read_backup(&fixture(1, "backup")).unwrap();
    check_version_1(&backup);
    let mut window = MemoryStore::default().open();
    window.apply(Action::import(backup.into(), Precedence::Device));
    check_version_1(&window.state);
}

#[test]
fn each_level_of_version_1_is_still_the_level_of_that_name() {
    for &level in Level::ALL {
        let memory = MemoryStore::default();
        memory.put(Shelf::Version1, "round", fixture(1, "round").replace("hard", level.name()));
        assert_eq!(memory.open().state.round.strength(), Some(level.into()));
    }
}

const KEYS: [&str; 7] =
    ["play", "settings", "progress", "links", "analyses", "dismissed", GAMES_KEY];

pub fn holding(version: u32) -> MemoryStore {
    let memory = MemoryStore::default();
    KEYS.iter().for_each(|key| memory.put(Shelf::Records, key, fixture(version, key)));
    memory
}

/// Every field of the fixtures of version 2, which those of version 3 hold too.
fn check_version_2(state: &State) {
    let State { round, choices, progress, .. } = state;
    assert_eq!(
        (round.id, &round.moves, round.first_seat),
        ((1_800_001_621, 1), &game("4"), Disc::White)
    );
    assert_eq!(round.time_left(Disc::White), Some(Duration::from_millis(57_500)));
    assert_eq!((round.names(), round.day), (&[name("Zoë"), name("Bo")][..], Some(20_833)));
    let Choices { mode, colour, strength, is_matched, table, .. } = choices.clone();
    assert_eq!(
        (mode, colour, strength, is_matched),
        (Mode::ByLink, Colour::Random, Level::Hard.into(), false)
    );
    assert_eq!(
        (table.goal, table.time_limit, table.is_face_to_face),
        (Some(3), Some(TimeLimit::OneMinute), true)
    );
    assert_eq!(table.names().map(|it| state.person_named(&it).help), [Help::Threats, Help::Traps]);
    assert_eq!(table.people.map(|person| person.help), [Help::Threats, Help::Traps]);
    assert_eq!((state.wins(), state.scoreboard.goal), ([1, 0], Some(3)));
    let settings = Settings {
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
    };
    assert_eq!(state.settings, settings);

    let history = state.history();
    let [matched, helped, timed] = &history.rounds()[..3] else { unreachable!() };
    assert_eq!(listed(state)[..3], ["1212121", "-", "444"]);
    assert!(matches!(matched.opponent, Opponent::Computer { is_matched: true, .. }));
    assert_eq!(helped.aids, Aids { hint: true, undo: true, warning: true });
    assert_eq!(helped.forfeit, Some(Forfeit::Resigned(Disc::Black)));
    assert_eq!((timed.preset, timed.forfeit), (2, Some(Forfeit::OutOfTime(Disc::White))));
    let link = state.link(1).unwrap();
    assert_eq!(
        (link.friend(), link.is_unsent(), &link.round.moves),
        (name("Cy"), true, &game("4"))
    );

    let [named, of_a_game, bare] = &state.analyses.kept[..] else { panic!("{:?}", state.analyses) };
    assert!([named, of_a_game, bare].iter().all(|it| it.tree.to_string() == "44(35)5(2)3"));
    assert!(matches!(named.subject, Subject::Saved(_)) && named.name == name("Trap"));
    assert_eq!(
        [&of_a_game.subject, &bare.subject],
        [&Subject::Game(game("4453")), &Subject::Game(game("-"))]
    );
    assert_eq!(
        (progress.skill, progress.skill_basis, progress.daily.length_on(20_833)),
        (19, 1, 1)
    );
    assert!(progress.finished == ["6314767377462"] && progress.stumbled == ["3324774434436754377"]);
    assert!(progress.lessons == ["rules"] && progress.queue.of(Origin::Game).count() == 1);
}

#[test]
fn the_records_and_backups_of_versions_2_and_3_open_whole_and_are_saved_whole() {
    for version in [2, 3] {
        let mut window = holding(version).open();
        check_version_2(&window.state);
        assert_eq!((window.state.library.dismissed.len(), window.storage.troubles()), (1, vec![]));
        let backup = read_backup(&fixture(version, "backup")).unwrap();
        assert_eq!(backup.for_backup(), window.state.for_backup());
        let before = window.state.clone();
        window.apply(Action::import(backup.into(), Precedence::Backup));
        assert_eq!(window.state, before);
        check_version_2(&read_backup(&window.export()).unwrap());
    }
}

#[test]
fn what_version_3_added_is_read_and_is_written_as_it_was() {
    let Window { state, .. } = holding(3).open();
    for key in KEYS {
        assert_eq!(record::write(keys::part_under(key).unwrap(), &state).text(), fixture(3, key));
    }
    let practised = state.history().rounds()[3].clone();
    assert_eq!(
        practised.rated(),
        Some((&game("12121232"), crate::game::Outcome::Win(Disc::White)))
    );
    assert_eq!((practised.undone.len(), practised.emblem_of(Disc::Black)), (1, Some(Emblem::Moon)));
    assert_eq!((state.round.emblems, state.round.renames), (Some([Emblem::Heart, Emblem::Sun]), 2));
    assert_eq!(
        (state.choices.own_emblem, state.choices.table.opener),
        (Some(Emblem::Moon), Seat::Second)
    );
    assert_eq!(
        (state.analyses.deleted.len(), state.analyses.set_up.map(|it| it.count(Disc::White))),
        (1, Some(1))
    );
}

/// The entries were left by a browser that was closed while its store took nothing.
#[test]
fn journal_entries_of_version_2_that_were_waiting_are_applied_once() {
    let memory = MemoryStore::default();
    let left: Value = serde_json::from_str(&fixture(2, "closed-with-a-journal")).unwrap();
    let plant = |shelf, name| {
        for (key, text) in left[name].as_object().unwrap() {
            memory.put(shelf, key, text.as_str().unwrap());
        }
    };
    plant(Shelf::Records, "records");
    for theme in [Theme::Dark, Theme::Light] {
        plant(Shelf::Journal, "journal");
        let mut window = memory.open();
        assert_eq!((window.moves(), listed(&window.state)), ("4".into(), vec!["1212121".into()]));
        assert_eq!((window.state.wins(), window.state.settings.theme), ([1, 0], theme));
        window.apply(Action::Configure(Setting::Theme(Theme::Light)));
        assert!(memory.shelf(Shelf::Journal).is_empty());
    }
}

#[test]
fn the_queue_and_drills_are_stored_as_documented_and_come_back() {
    let memory = MemoryStore::default();
    let mut window = memory.open();
    for action in [
        Action::from(Practice::Recall { origin: Origin::Opening, key: "44".into(), knew: true }),
        Action::from(Practice::Stumble("4455".parse().unwrap())),
        Practice::Find((5, 6), 7, Finding { position: Some("445".into()), lesson: None }).into(),
        Practice::Plan(Agenda {
            day: 7,
            done: 0,
            errands: vec![Errand::Lines, Errand::Puzzle("44".into())],
        })
        .into(),
        Practice::Reveal("4455".parse().unwrap()).into(),
        Practice::Hold(4).into(),
        Action::from(Practice::FinishDrill("win-1")),
        Action::from(Practice::Bookmark(
            "forcing",
            Bookmark { stage: 3, moves: "4455".into(), was_helped: true },
        )),
    ] {
        window.apply(action);
    }
    let (stored, day) = (memory.json("progress"), window.occasion.day);
    assert_eq!(
        ["queue", "findings", "today", "drills", "bookmarks"].map(|field| stored[field].clone()),
        [
            serde_json::json!({
                "44": [1, day, 1, "opening"], "4455": [1, day, 0, "puzzle"], "445": [1, 7, 0, "game"]
            }),
            serde_json::json!({"5-6": ["445", null]}),
            serde_json::json!([7, 0, ["lines", "puzzle 44"]]),
            serde_json::json!({"win-1": 1}),
            serde_json::json!({"forcing": [3, "4455", true]}),
        ]
    );
    assert_eq!(memory.open().state.progress, window.state.progress);
}

#[test]
fn the_lists_and_schedules_of_version_2_become_one_queue() {
    let old = br#"{"version": 2, "own": {"4455": "4455\t3\t2\t17\tdouble"},
        "mistakes": {"445": [0, 0, 0], "446": [1, 9, 1]}, "missed": {"47": [2, 9, 2]},
        "openings": {"44": [3, 9, 3]}}"#;
    let mut fields = v2::upgrade(Part::Progress, old).unwrap();
    assert_eq!(
        fields.take::<serde_json::Value>("queue").unwrap(),
        serde_json::json!({
            "4455": [0, 0, 0, "game"], "445": [0, 0, 0, "game"], "446": [1, 9, 4, "game"],
            "47": [2, 9, 2, "puzzle"], "44": [3, 9, 3, "opening"]
        })
    );
    assert!(fields.rest().eq([("version", "3")]) && !fields.is_damaged);
}

#[test]
fn fields_of_a_later_release_are_kept_through_play_filing_and_a_backup() {
    let (memory, _) = lived_in();
    let games = GAMES_KEY.to_owned();
    for key in ["play", "settings", "progress", &games] {
        memory.edit(key, r#""version":3"#, r#""version":3,"later":{"a":[1]}"#);
    }
    memory.edit("play", r#""moves":"4453""#, r#""moves":"4453","mood":"calm""#);
    let mut window = memory.open();
    window.play("6");
    for action in [
        Action::Resign(Seat::First),
        Action::Rematch,
        Action::from(Practice::FinishLesson("centre")),
        Action::Configure(Setting::Sound(false)),
    ] {
        window.apply(action);
    }

    let (elsewhere, backup) = (MemoryStore::default(), read_backup(&window.export()).unwrap());
    let mut other = elsewhere.open();
    other.apply(Action::import(backup.into(), Precedence::Device));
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

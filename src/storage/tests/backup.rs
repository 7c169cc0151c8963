use super::formats::fixture;
use super::*;
use crate::state::Precedence;
use crate::storage::backup::{MAX_BYTES, Refusal, as_text, read};

fn export() -> String {
    lived_in().0.open().storage.export()
}

#[test]
fn a_new_device_gets_everything() {
    let memory = Memory::default();
    let backup = read(format!("\u{feff}{}\r\n", export()).as_bytes()).unwrap();
    memory.open().apply(Action::Import(backup.state, Precedence::Device));
    let mut state = memory.open().state;
    state.library.dismissed = Default::default();
    assert_eq!(state, lived_in().1);
}

#[test]
fn a_backup_holds_what_could_not_be_stored_and_not_what_was_deleted() {
    let (memory, _) = lived_in();
    let mut window = memory.open();
    memory.allow_writes(Some(0));
    window.apply(Action::Delete(window.state.history().rounds()[0].course()));
    window.apply(Action::Resign);
    let exported =
        |window: &Window<_>| listed(&read(window.storage.export().as_bytes()).unwrap().state);
    assert_eq!(exported(&window), ["7676767", "4453"]);
    window.apply(Action::Delete(window.state.round.course()));
    assert_eq!(exported(&window), ["7676767"]);
}

#[test]
fn text_survives_what_chats_do_to_it() {
    let (text, expected) = (as_text(&export()), read(export().as_bytes()).unwrap());
    let wrapped = |width, joint| {
        let flat: Vec<char> = text.replace('\n', " ").chars().collect();
        flat.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(joint)
    };
    for sent in [
        text.replace('\n', "\r\n"),
        text.replace('\n', ""),
        wrapped(7, "\n> "),
        wrapped(30, "-\n"),
        wrapped(11, "\u{200b}\u{ad}"),
        format!("[21:04] Mum: Here’s my Four in a Row backup: “{text}” Love"),
    ] {
        assert_eq!(read(sent.as_bytes()).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let (good, old, text) = (export(), fixture(1, "backup"), as_text(&export()));
    let third_line = text.lines().nth(2).unwrap();
    for (bad, refusal) in [
        (String::new(), Refusal::Malformed),
        (good[..good.len() - 1].into(), Refusal::Malformed),
        (text[..text.len() / 2].into(), Refusal::Malformed),
        (text.replace(third_line, ""), Refusal::Malformed),
        (text.replace(third_line, &third_line.to_lowercase()), Refusal::Malformed),
        ("[1]".into(), Refusal::NotABackup),
        (fixture(2, "play"), Refusal::NotABackup),
        (good.replace(r#""version":2"#, r#""version":3"#), Refusal::Newer),
        (good.replace("4453", "4459"), Refusal::Damaged(Record::Play)),
        (good.replace("dark", "sepia"), Refusal::Damaged(Record::Settings)),
        (good.replace("7676767", "767676"), Refusal::Damaged(GAMES)),
        (old.replace("7676767", "767676"), Refusal::Damaged(Record::Games(0))),
        (
            old.replace(r#""chunks":1"#, r#""chunks":99999999999"#),
            Refusal::Damaged(Record::Games(1)),
        ),
        (" ".repeat(MAX_BYTES as usize + 1), Refusal::TooLarge),
        (as_text(&" ".repeat(MAX_BYTES as usize + 1)), Refusal::TooLarge),
    ] {
        assert_eq!(read(bad.as_bytes()).err(), Some(refusal));
    }
}

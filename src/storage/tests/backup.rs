use super::formats::fixture;
use super::*;
use crate::state::Precedence;
use crate::storage::backup::{MAX_BYTES, Refusal};

fn export() -> String {
    lived_in().0.open().export()
}

fn old_text() -> String {
    serde_json::from_str(&fixture(2, "backup-text")).unwrap()
}

#[test]
fn a_new_device_gets_everything() {
    let memory = MemoryStore::default();
    let backup = read_backup(&format!("\u{feff}{}\r\n", export())).unwrap();
    memory.open().apply(Action::import(backup.into(), Precedence::Device));
    let mut state = memory.open().state;
    state.library.dismissed = Default::default();
    assert_eq!(state, lived_in().1);
}

#[test]
fn a_backup_holds_what_could_not_be_stored_and_not_what_was_deleted() {
    let (memory, _) = lived_in();
    let mut window = memory.open();
    memory.allow_writes(Some(0));
    window.apply(Action::Delete(window.state.history().rounds()[0].trace()));
    window.apply(Action::Resign(Seat::First));
    let exported = |window: &Window<_>| listed(&read_backup(&window.export()).unwrap());
    assert_eq!(exported(&window), ["7676767", "4453"]);
    window.apply(Action::Delete(window.state.round.trace()));
    assert_eq!(exported(&window), ["7676767"]);
}

#[test]
fn text_survives_what_chats_do_to_it() {
    let (text, expected) = (old_text(), read_backup(&fixture(2, "backup")).unwrap());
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
        assert_eq!(read_backup(&sent).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let (good, old, text) = (export(), fixture(1, "backup"), old_text());
    let third_line = text.lines().nth(2).unwrap();
    for (bad, refusal) in [
        (String::new(), Refusal::Malformed),
        (good[..good.len() - 1].into(), Refusal::Malformed),
        (text[..text.len() / 2].into(), Refusal::Malformed),
        (text.replace(third_line, ""), Refusal::Malformed),
        (text.replace(third_line, &third_line.to_lowercase()), Refusal::Malformed),
        ("{}".into(), Refusal::NotABackup),
        (fixture(2, "play"), Refusal::NotABackup),
        (good.replace(r#""version":3"#, r#""version":4"#), Refusal::Newer),
        (good.replace("4453", "4459"), Refusal::Damaged(Part::Play)),
        (good.replace("dark", "sepia"), Refusal::Damaged(Part::Settings)),
        (good.replace("7676767", "767676"), Refusal::Damaged(GAMES)),
        (old.replace("7676767", "767676"), Refusal::Damaged(Part::Games(0))),
        (old.replace(r#""chunks":1"#, r#""chunks":99999999999"#), Refusal::Damaged(Part::Games(1))),
        (" ".repeat(MAX_BYTES as usize + 1), Refusal::TooLarge),
    ] {
        assert_eq!(read_backup(&bad).err(), Some(refusal));
    }
}

#[test]
fn a_short_text_cannot_unpack_into_a_huge_one() {
    use base64::prelude::*;
    let tiny_objects = format!(
        r#"{{"format":"four-in-a-row-backup","version":3,"records":{{}},"a":[{}0]}}"#,
        r#"{"a":0},"#.repeat(100_000)
    );
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(tiny_objects.as_bytes(), 6);
    let text =
        format!("Four in a Row backup {} End of backup", BASE64_STANDARD_NO_PAD.encode(packed));
    assert!(read_backup(&tiny_objects).is_ok());
    assert_eq!(read_backup(&text).err(), Some(Refusal::Malformed));
}

#[test]
fn a_backup_of_more_than_twenty_megabytes_is_read_again() {
    let mut state = lived_in().1;
    let game = state.history().rounds()[0].clone();
    (0..130_000).for_each(|index| {
        state.file(crate::state::Round { id: (1_900_000_000 + 60 * index, 0), ..(*game).clone() })
    });
    let text =
        pollster::block_on(crate::storage::backup::write(state.clone(), async || ())).unwrap();
    assert!(text.len() > 20_000_000);
    assert!(read_backup(&text).unwrap().library == state.library);
}

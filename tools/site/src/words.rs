//! Chooses the English messages that the page needs before the other screens have arrived.

use anyhow::{Result, anyhow};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use wasmparser::{Parser, Payload};

/// The messages whose ids are among the constants of `wasm`, and those that they refer to.
/// The code names each message in full, so none that it can ask for is missed.
pub fn first_words(catalogue: &str, wasm: &[u8]) -> Result<String> {
    let mut constants = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::DataSection(segments) = payload? {
            for segment in segments {
                constants.extend(segment?.data);
            }
        }
    }
    messages_named_in(&String::from_utf8_lossy(&constants), catalogue)
}

fn messages_named_in(text: &str, catalogue: &str) -> Result<String> {
    let whole = parser::parse_runtime(catalogue)
        .map_err(|(_, errors)| anyhow!("the English catalogue has faults: {errors:?}"))?;
    // Searching only what could be an id is many times quicker.
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let mut names = runs.filter(|run| run.len() > 1).collect::<Vec<_>>().join(" ");
    let (mut kept, mut rest) = (String::new(), whole.body);
    loop {
        let body;
        (body, rest) = rest.into_iter().partition(|entry| match entry {
            Entry::Message(message) => names.contains(message.id.name),
            _ => true,
        });
        if body.is_empty() {
            return Ok(kept);
        }
        let found = serializer::serialize(&Resource { body });
        // The serializer writes every reference as `{ id }`.
        names = found.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0)).collect();
        kept += &found;
    }
}

#[test]
fn the_first_words_are_those_named_and_those_that_they_refer_to() -> Result<()> {
    let catalogue = "# Why\nwin = Yes, { cheer }\nlesson = A win\ncheer = { $n ->\n  *[one] { hip }\n}\nhip = lesson\n";
    let kept = messages_named_in("\0\u{fffd}drawwinloss", catalogue)?;
    let ids: Vec<_> = kept.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    assert_eq!(ids, ["win", "cheer", "hip"]);
    assert!(!kept.contains("Why"));
    Ok(())
}

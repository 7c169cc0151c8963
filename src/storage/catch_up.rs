//! Taking over what version 1 stored, and whatever a window of it that is still open stores later.
//!
//! Its records are left as they are. The record `upgrade` notes how they were when last read, and
//! is written after what came of them, so an upgrade that is cut short is simply made again.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::change::Change;
use super::draft::{Draft, UPGRADE};
use super::record::{Record, Unreadable};
use super::store::Contents;
use super::v1::{self, Upgraded};
use super::{json, v2};
use crate::state::{Occasion, Round, State, fingerprint};

pub struct CatchUp {
    pub change: Change,
    pub fault: Option<(Record, Unreadable)>,
}

/// The change that takes in the record under `key`, if it is new or has changed.
pub fn catch_up(
    key: &str,
    released: &Contents,
    draft: &mut Draft,
    occasion: Occasion,
) -> Option<CatchUp> {
    let (subject, bytes) = (v1::subject(key)?, released.get(key)?);
    let hash = fingerprint(bytes.iter().copied().map(u32::from));
    if draft.record(UPGRADE)["seen"][key] == hash {
        return None;
    }
    let mut upgraded = Upgraded::default();
    let fault = v1::upgrade(subject, json::parse(bytes), &mut upgraded).err();

    let mut before = State::new(occasion);
    [Record::Progress, Record::Dismissed]
        .into_iter()
        .for_each(|record| draft.read(record, &mut before));
    let live = draft.live_round();
    before.round = live.clone().unwrap_or(before.round);
    let (mut after, last) = (before.clone(), draft.record(UPGRADE).clone());
    let mut noted = last.clone();
    json::apply(&mut noted, &json::object("seen", json::object(key, hash.into())));

    upgraded.games.into_iter().for_each(|round| after.file(round.into()));
    if let Some(progress) = upgraded.progress {
        Rc::make_mut(&mut after.progress).merge(&progress.into());
    }
    if let Some(round) = upgraded.play.as_mut().and_then(|play| play.round.take()) {
        noted["round"] = json::of(&round);
        let round = Round::from(round);
        if upgraded.is_live_round_deleted {
            after.library.dismiss(round.course());
        }
        let earlier = v2::Round::deserialize(&last["round"]).ok().map(Round::from);
        take_round(round, earlier, live, &mut after);
    }

    let mut change = Change::between(&before, &after);
    // Only what was changed over there, so that what was changed here since stays.
    for (record, fields) in [
        (Record::Play, upgraded.play.map(json::of)),
        (Record::Settings, upgraded.settings.map(json::of)),
    ] {
        let Some(fields) = fields else { continue };
        let key = record.to_string();
        let earlier = Some(last[&key].clone()).filter(Value::is_object);
        change.patch(
            &key,
            &earlier.unwrap_or_else(|| record.fields(&State::new(occasion))),
            &fields,
        );
        noted[key] = fields;
    }
    change.patch(UPGRADE, &last, &noted);
    Some(CatchUp { change, fault: fault.map(|fault| (subject, fault)) })
}

/// `earlier` is how version 1's round stood when it was last read.
fn take_round(theirs: Round, earlier: Option<Round>, live: Option<Round>, state: &mut State) {
    if earlier.as_ref() == Some(&theirs) {
        return;
    }
    let own = live.filter(|own| earlier.is_none_or(|earlier| earlier.course() != own.course()));
    match own.filter(|own| !theirs.continues(own)) {
        // Play went on here too. Their round is filed once it is finished.
        Some(own) if own.is_under_way() => state.file(theirs),
        own => {
            own.into_iter().for_each(|own| state.file(own));
            state.round = theirs;
        }
    }
}

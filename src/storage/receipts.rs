//! Who has saved. The record changes with every save, which is how a window knows that it is behind.

use super::fields::Fields;
use super::record::{self, Unreadable};
use super::v3;

/// Receipts are kept for this many windows.
const WINDOWS: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Receipts {
    /// How many of each window's steps are in the records. The one that saved last comes last.
    steps: Vec<(String, u64)>,
    saves: u64,
    pub has_version_1: bool,
}

impl Receipts {
    pub fn read(bytes: Option<&Vec<u8>>) -> Result<Self, Unreadable> {
        let mut fields = match bytes.map(|bytes| record::open(bytes)) {
            Some(Err(Unreadable::Newer)) => return Err(Unreadable::Newer),
            fields => fields.and_then(Result::ok).unwrap_or_default(),
        };
        Ok(Self {
            steps: fields.take("steps").unwrap_or_default(),
            saves: fields.take("saves").unwrap_or_default(),
            has_version_1: fields.take("has_version_1").unwrap_or_default(),
        })
    }

    pub fn write(&self) -> Vec<u8> {
        let fields = Fields::default().with("version", v3::VERSION).with("steps", &self.steps);
        fields.with("saves", self.saves).with("has_version_1", self.has_version_1).text().into()
    }

    pub fn steps_of(&self, window: &str) -> u64 {
        self.steps.iter().find(|(other, _)| other == window).map_or(0, |(_, steps)| *steps)
    }

    pub fn saved_last(&self, window: &str) -> bool {
        self.steps.last().is_some_and(|(last, _)| last == window)
    }

    /// As they are once the window has saved so many more steps.
    pub fn signed(&self, window: &str, steps: u64) -> Self {
        let mut signed = Self { saves: self.saves.wrapping_add(1), ..self.clone() };
        signed.steps.retain(|(other, _)| other != window);
        signed.steps.push((window.into(), self.steps_of(window).saturating_add(steps)));
        signed.steps.drain(..signed.steps.len().saturating_sub(WINDOWS));
        signed
    }
}

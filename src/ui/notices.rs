//! Things that went wrong without stopping play.

use crate::platform::engine::Handicap;
use crate::storage::Trouble;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Storage(Trouble),
    Engine(Handicap),
    NoLanguage,
}

/// What holds at present, and whether the player has dismissed it.
#[derive(Default)]
pub struct Notices(Vec<(Notice, bool)>);

impl Notices {
    pub fn raise(&mut self, notice: Notice) {
        if self.0.iter().all(|(raised, _)| *raised != notice) {
            self.0.push((notice, false));
        }
    }

    /// A trouble that has passed is forgotten, so it shows again if it returns.
    pub fn set_troubles(&mut self, troubles: &[Trouble]) {
        self.0.retain(|(notice, _)| !matches!(notice, Notice::Storage(t) if !troubles.contains(t)));
        troubles.iter().for_each(|&trouble| self.raise(Notice::Storage(trouble)));
    }

    pub fn showing(&self) -> Vec<Notice> {
        self.0.iter().filter(|(_, dismissed)| !dismissed).map(|(notice, _)| *notice).collect()
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.0.iter_mut().for_each(|(raised, dismissed)| *dismissed |= *raised == notice);
    }
}

//! Things that went wrong without stopping play.

use crate::platform::lack::{Download, Lack};
use crate::storage::Trouble;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Storage(Trouble),
    NoAnswer,
    NoBackground,
    NoBook,
    NoLanguage,
    SlowConnection,
}

impl Notice {
    /// A screen speaks for what it lacks, and a missing worker matters only once it is waited for.
    fn of(lack: Lack) -> Option<Self> {
        match lack {
            Lack::Answer => Some(Self::NoAnswer),
            Lack::Background => Some(Self::NoBackground),
            Lack::Failed(Download::Book) => Some(Self::NoBook),
            Lack::Failed(Download::Language) => Some(Self::NoLanguage),
            Lack::Late(Download::Book | Download::Language) => Some(Self::SlowConnection),
            Lack::Failed(_) | Lack::Late(_) => None,
        }
    }

    pub fn can_retry(self) -> bool {
        !matches!(self, Self::Storage(_) | Self::NoBackground)
    }
}

/// What holds at present, and whether the player has dismissed it.
#[derive(Default)]
pub struct Notices(Vec<(Notice, bool)>);

impl Notices {
    fn raise(&mut self, notice: Notice) {
        if self.0.iter().all(|(raised, _)| *raised != notice) {
            self.0.push((notice, false));
        }
    }

    /// A trouble that has passed is forgotten, so it shows again if it returns.
    pub fn set_troubles(&mut self, troubles: &[Trouble]) {
        self.0.retain(|(notice, _)| !matches!(notice, Notice::Storage(t) if !troubles.contains(t)));
        troubles.iter().for_each(|&trouble| self.raise(Notice::Storage(trouble)));
    }

    pub fn set_lacks(&mut self, lacks: &[Lack]) {
        let holding: Vec<_> = lacks.iter().copied().filter_map(Notice::of).collect();
        self.0
            .retain(|(notice, _)| matches!(notice, Notice::Storage(_)) || holding.contains(notice));
        holding.into_iter().for_each(|notice| self.raise(notice));
    }

    pub fn showing(&self) -> Vec<Notice> {
        self.0.iter().filter(|(_, dismissed)| !dismissed).map(|(notice, _)| *notice).collect()
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.0.iter_mut().for_each(|(raised, dismissed)| *dismissed |= *raised == notice);
    }
}

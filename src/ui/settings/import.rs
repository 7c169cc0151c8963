//! Importing a backup, and saying what came of it.

use std::rc::Rc;

use crate::state::{Action, Effect, Haul, Merged, Part, Precedence, State};
use crate::storage::backup::Refusal;
use crate::ui::app::driver::Driver;
use crate::ui::words::{list, sentences, t};

#[derive(Clone, Default, PartialEq)]
pub struct ImportReport {
    pub sentence: String,
    /// The backup, if it has more to give.
    pub rest: Option<Rc<State>>,
}

impl From<String> for ImportReport {
    fn from(sentence: String) -> Self {
        Self { sentence, rest: None }
    }
}

pub async fn import(driver: Driver, backup: Rc<State>, precedence: Precedence) -> ImportReport {
    driver.saver.sync().await;
    let effect = driver.send(Action::import(backup.clone(), precedence));
    let Merged { taken, left } =
        if let Some(Effect::Imported(merged)) = effect { merged } else { Merged::default() };
    let summary = match (driver.saver.flush().await, taken.games) {
        (true, games) => t!("imported", games = games),
        (false, _) => t!("import-not-stored"),
    };
    let also = items(Haul { games: 0, ..taken }).map(|items| t!("import-also", items = items));
    let without = items(left).map(|items| t!("import-left", items = items));
    let rest = without.is_some().then_some(backup);
    ImportReport { sentence: sentences([Some(summary), also, without].into_iter().flatten()), rest }
}

fn items(haul: Haul) -> Option<String> {
    let kinds = [
        (haul.round, "haul-round"),
        (haul.link_games, "haul-link-games"),
        (haul.progress, "haul-progress"),
        (haul.analyses, "haul-analyses"),
        (haul.settings, "haul-settings"),
        (haul.choices, "haul-choices"),
    ];
    let deleted = (haul.games > 0).then(|| t!("haul-deleted", games = haul.games));
    list(
        deleted
            .into_iter()
            .chain(kinds.into_iter().filter(|(is_in, _)| *is_in).map(|(_, id)| t!(id))),
    )
}

pub fn refusal(refusal: Refusal) -> String {
    let cause = t!(match refusal {
        Refusal::TooLarge => "import-too-large",
        Refusal::Malformed => "import-broken",
        Refusal::NotABackup => "import-not-a-backup",
        Refusal::Newer => "import-newer",
        Refusal::Damaged(Part::Play) => "import-damaged-round",
        Refusal::Damaged(Part::Settings) => "import-damaged-settings",
        Refusal::Damaged(Part::Progress) => "import-damaged-progress",
        Refusal::Damaged(_) => "import-damaged-games",
    });
    sentences([cause, t!("import-nothing-changed")])
}

//! What the player sees and misses against the computer.

use std::time::Duration;

use dioxus::prelude::*;

use crate::coach::PuzzleTheme;
use crate::coach::sight::{Pattern, Sight};
use crate::platform;
use crate::state::Trace;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route, Source};
use crate::ui::app::task::use_task;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::t;

/// Older games say little about how someone plays now.
const RECENT_GAMES: usize = 100;
/// So many games are looked through between two frames.
const BATCH: usize = 10;

/// The games that have been looked through since the app started.
#[derive(Clone, Copy)]
struct Seen(CopyValue<Vec<(Trace, Sight)>>);

#[component]
pub fn SightCard() -> Element {
    let driver = use_driver();
    let Seen(mut seen) =
        use_root_context(|| Seen(CopyValue::new_in_scope(Vec::new(), ScopeId::ROOT)));
    let mut total = use_signal(Sight::default);
    use_task(move || async move {
        let (history, mut sum) = (driver.history(), Sight::default());
        for round in
            history.rounds().iter().rev().filter(|round| round.still_counts()).take(RECENT_GAMES)
        {
            let trace = round.trace();
            let known =
                seen.read().iter().find(|(other, _)| *other == trace).map(|(_, sight)| *sight);
            if known.is_none() && seen.read().len().is_multiple_of(BATCH) {
                platform::sleep(Duration::ZERO).await;
            }
            sum += known.unwrap_or_else(|| {
                let sight = Sight::of(&round.moves, round.first_seat, round.preset);
                seen.write().push((trace, sight));
                sight
            });
        }
        total.set(sum);
    });

    let share = |pattern| Some((pattern, total.read().chances(pattern).percent()?));
    let shares: Vec<_> = Pattern::ALL.into_iter().filter_map(share).collect();
    let practice = total.read().weakest().map(about);
    rsx! {
        if !shares.is_empty() {
            section { class: "card sight",
                h2 { {t!("sight")} }
                dl {
                    for (pattern, percent) in shares {
                        dt { {t!(about(pattern).0)} }
                        dd {
                            progress { max: 100, value: percent, aria_hidden: true }
                            {t!("percent", percent = percent)}
                        }
                    }
                }
                if let Some((_, label, theme)) = practice {
                    Link { to: Route::Puzzle(Source::Theme(theme)),
                        {t!(label)}
                        Icon { glyph: Glyph::Forward }
                    }
                }
            }
        }
    }
}

/// Its name, the offer to practise it, and the puzzles that do.
fn about(pattern: Pattern) -> (&'static str, &'static str, PuzzleTheme) {
    match pattern {
        Pattern::Upright => ("sight-upright", "practise-threes", PuzzleTheme::Threes),
        Pattern::Across => ("sight-across", "practise-threes", PuzzleTheme::Threes),
        Pattern::Diagonal => ("sight-diagonal", "practise-diagonals", PuzzleTheme::Diagonals),
        Pattern::DoubleThreat => ("sight-double", "practise-double", PuzzleTheme::Double),
        Pattern::UnderThreat => ("sight-under", "practise-under", PuzzleTheme::Under),
    }
}

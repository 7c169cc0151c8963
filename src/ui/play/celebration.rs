//! Confetti in the winner's colour, for a win that happens while the screen is showing.

use dioxus::prelude::*;
use fastrand::Rng;

use crate::state::Finale;
use crate::ui::app::driver::use_driver;
use crate::ui::words::colour;

const PIECES_FOR_A_ROUND: usize = 18;
const PIECES_FOR_A_MATCH: usize = 54;

#[component]
pub fn Celebration() -> Element {
    let driver = use_driver();
    let win = use_memo(move || {
        let state = driver.state();
        let round = &state.round;
        let winner = round.winner().filter(|_| Finale::of(round) == Some(Finale::Win))?;
        Some((round.trace(), round.disc_of(winner), state.match_winner().is_some()))
    });
    let mut celebrated = use_signal(|| (*win.peek()).map(|(trace, ..)| trace));
    let Some((trace, winner, is_match)) = win().filter(|(trace, ..)| celebrated() != Some(*trace))
    else {
        return rsx! {};
    };
    let mut rng = Rng::with_seed(trace.1.into());
    let pieces = if is_match { PIECES_FOR_A_MATCH } else { PIECES_FOR_A_ROUND };
    let spread = if is_match { 1100 } else { 350 };
    rsx! {
        div { class: "confetti {colour(winner)}", aria_hidden: true,
            for piece in 0..pieces {
                i {
                    left: "{rng.u8(2..98)}%",
                    animation_delay: "{300 + spread * piece / pieces}ms",
                    onanimationend: move |_| if piece + 1 == pieces { celebrated.set(Some(trace)) },
                }
            }
        }
    }
}

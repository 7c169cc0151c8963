//! The fours of the opening trainer's early positions, which take too long to find on the spot.
//!
//! `prepared.txt` lists the positions after 7, 9 and 11 discs. Renew it when the repertoire changes:
//!
//! ```sh
//! cut -f1 assets/openings.tsv |
//!   awk '{ for (n = 7; n <= 11 && n <= length; n += 2) print substr($0, 1, n) }' |
//!   LC_ALL=C sort -u | four-engine plan --nodes 3000000 > src/coach/explain/prepared.txt
//! ```

use crate::game::{Disc, Four, Game, Position};
use crate::solver::Enough;

const LINES: &str = include_str!("prepared.txt");

/// `Some(None)` for a position in which a longer search than the app's found nothing.
pub fn look_up(position: Position) -> Option<Option<Enough>> {
    LINES.lines().find_map(|line| {
        let mut fields = line.split(' ');
        let moves = fields.next().filter(|moves| moves.len() == position.disc_count())?;
        let turn: fn(Four) -> Four = match moves.parse::<Game>().ok()?.position() {
            listed if listed == position => |four| four,
            listed if listed == position.mirrored() => Four::mirrored,
            _ => return None,
        };
        let winner = if fields.next()? == "black" { Disc::Black } else { Disc::White };
        let mut fours = Vec::from_iter(fields.filter_map(Four::read).map(turn));
        fours.sort_by_key(|four| four.ends());
        // The lines do not say whether each four was shown to be needed.
        Some((!fours.is_empty()).then_some(Enough { winner, fours, each_is_needed: false }))
    })
}

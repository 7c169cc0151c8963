//! The fours that are enough, as sentences.

use crate::coach::explain::{Critique, Pitfall, Remedy, Role};
use crate::game::{Column, Position};
use crate::solver::Enough;
use crate::ui::words::{colour, sentences, t};

/// A heading and a sentence for a position that the marked fours win.
pub fn verdict(enough: &Enough) -> (String, String) {
    let (winner, fours) = (colour(enough.winner), enough.fours.len());
    let no_other = t!("fours-no-other", colour = winner);
    (t!("fours-title", colour = winner, fours = fours), sentences([unstoppable(enough), no_other]))
}

/// What the best move does about the fours that the played one lets through.
pub fn remedy(before: Position, critique: &Critique) -> Option<String> {
    Some(cure(critique.remedy(before)?, critique.let_through()?, critique.best.column()))
}

/// What a move that has just been named does for them.
pub(super) fn purpose(part: Role, enough: &Enough) -> String {
    let id = match part {
        Role::Builds => "fours-builds",
        Role::Forces => "fours-forces",
        Role::Guards => "fours-guards",
        Role::Climbs => "fours-climbs",
        Role::Waits => "fours-waits",
        Role::Keeps => "fours-keeps",
    };
    let what = t!(id, fours = enough.fours.len(), colour = colour(enough.winner.other()));
    sentences([what, unstoppable(enough)])
}

pub(super) fn let_through(enough: &Enough) -> String {
    t!("fours-let-through", colour = colour(enough.winner), fours = enough.fours.len())
}

pub(super) fn danger(Pitfall { cell, fours, .. }: &Pitfall) -> String {
    let (column, winner) = (cell.column().number(), colour(fours.winner));
    t!("fours-pitfall", column = column, colour = winner, fours = fours.fours.len())
}

pub(super) fn cure(remedy: Remedy, enough: &Enough, column: Column) -> String {
    let id = match remedy {
        Remedy::Spoils => "remedy-spoils",
        Remedy::KeepsOut => "remedy-keeps-out",
        Remedy::Forestalls => "remedy-forestalls",
        Remedy::Threatens => "remedy-threatens",
        Remedy::Escapes => "remedy-escapes",
    };
    t!(id, column = column.number(), colour = colour(enough.winner), fours = enough.fours.len())
}

fn unstoppable(enough: &Enough) -> String {
    let id = match enough.fours.len() {
        1 => "fours-stop-one",
        2 if enough.each_is_needed => "fours-stop-either",
        2 => "fours-stop-both",
        _ => "fours-stop-all",
    };
    t!(id, colour = colour(enough.winner.other()))
}

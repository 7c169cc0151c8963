//! What a player sends: a sentence, the board and the link.

use crate::game::{Cell, Column, Disc};
use crate::platform;
use crate::state::{Emblem, Ending, Letter, LinkGame, Round};
use crate::ui::words::{sentences, t};

pub fn message(game: &LinkGame) -> String {
    let link = format!("{}{}", Letter::MARK, game.letter());
    let link = match platform::site_address() {
        Some(site) => site + &link,
        None => format!("{}\n{link}", t!("link-without-site")),
    };
    format!("{}\n{}\n{link}", sentence(&game.round), board(&game.round))
}

fn sentence(round: &Round) -> String {
    let moves = round.moves.moves();
    let column = moves.last().map_or(0, |column| column.number());
    let news = match round.ending() {
        Some(Ending::Line { .. }) => t!("message-won", column = column),
        Some(Ending::Draw) => t!("message-drawn", column = column),
        Some(Ending::Resignation { .. } | Ending::Time { .. }) => t!("message-resigned"),
        None if moves.is_empty() => t!("message-you-open"),
        None => t!("message-moved", column = column),
    };
    let is_invitation = moves.len() < 2 && !round.is_over();
    sentences(is_invitation.then(|| t!("message-invitation")).into_iter().chain([news]))
}

/// In emoji, which are all of one width, with the columns' numbers below.
fn board(round: &Round) -> String {
    let position = round.moves.position();
    let empty = if round.emblems.is_some() { '⬜' } else { '🟦' };
    let sign =
        |cell| position.disc_at(cell).map_or(empty, |disc| circle(disc, round.emblem_of(disc)));
    let mut rows = vec![String::new(); Cell::in_column(Column::CENTRE).count()];
    for column in Column::ALL {
        rows.iter_mut()
            .rev()
            .zip(Cell::in_column(column))
            .for_each(|(row, cell)| row.push(sign(cell)));
    }
    rows.push(Column::ALL.map(|column| format!("{column}\u{fe0f}\u{20e3}")).concat());
    rows.join("\n")
}

fn circle(disc: Disc, emblem: Option<Emblem>) -> char {
    match emblem {
        None if disc == Disc::Black => '⚫',
        None => '⚪',
        Some(Emblem::Heart) => '🔴',
        Some(Emblem::Sun) => '🟡',
        Some(Emblem::Leaf) => '🟢',
        Some(Emblem::Moon) => '🟣',
        Some(Emblem::Bolt) => '🟠',
        Some(Emblem::Drop) => '🔵',
    }
}

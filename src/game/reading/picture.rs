//! Works out what the cells of a picture stand for, and a game that leads to them.

use std::cmp::Reverse;

use super::account::{Found, Note, ReadError};
use super::rows::{self, Drawing, SYMBOLS};
use super::{cell_names, margin};
use crate::game::{CELLS, COLUMNS, Cell, Disc, Grid, ROWS};

/// These are never discs, unless the picture has a plainer one too.
const EMPTY: &str = "E0-_•・·. ";

/// `None` if the text has no picture.
pub fn read(text: &str) -> Option<Result<Found, ReadError>> {
    let find = |text: &str| match rows::find(text) {
        drawn @ Some(Ok(_)) => drawn,
        faulty => cell_names::find(text).map(Ok).or(faulty),
    };
    let whole = find(text).map(|drawing| drawing.and_then(interpret));
    if !matches!(whole, None | Some(Err(ReadError::NotABoard))) {
        return whole;
    }
    find(&margin::without_prefixes(text)).map(|drawing| drawing.and_then(interpret)).or(whole)
}

fn interpret(Drawing { cells, spans }: Drawing) -> Result<Found, ReadError> {
    let mut symbols = cells.clone();
    symbols.sort_by_key(|&symbol| (SYMBOLS.find(symbol).or(SYMBOLS.find('Y')), symbol));
    symbols.dedup();
    if symbols.len() > 3 {
        return Err(ReadError::NotABoard);
    }
    let empty = empty_symbol(&cells, &symbols);
    let mut sides = symbols.into_iter().filter(|&symbol| Some(symbol) != empty);
    let (first, second) = (sides.next(), sides.next());
    let is_bottom_first = floating(&cells, empty, false) > 0 && floating(&cells, empty, true) == 0;

    let order = |first| {
        let game = grid(&cells, empty, first, is_bottom_first).move_order(&mut || false);
        game.map(|game| (game, first))
    };
    let count = |side| cells.iter().filter(|&&cell| Some(cell) == side).count();
    let (game, first) = match count(first).cmp(&count(second)) {
        std::cmp::Ordering::Greater => order(first),
        std::cmp::Ordering::Less => order(second),
        std::cmp::Ordering::Equal => order(first).or_else(|why| order(second).or(Err(why))),
    }?;
    let notes = first.into_iter().flat_map(|first| [Note::OrderWorkedOut, Note::First(first)]);
    let notes = notes.chain(is_bottom_first.then_some(Note::BottomFirst)).collect();
    Ok(Found { game, notes, spans })
}

/// Where white or black circles are the holes, only the stacking tells them from discs.
fn empty_symbol(cells: &[char], symbols: &[char]) -> Option<char> {
    let count = |symbol| cells.iter().filter(|&&cell| cell == symbol).count();
    let misfit = |&symbol: &char| {
        let [upright, flipped] = [false, true].map(|flip| floating(cells, Some(symbol), flip));
        let mut others = symbols.iter().filter(|&&other| other != symbol).map(|&it| count(it));
        let is_uneven = others.next().unwrap_or(0).abs_diff(others.next().unwrap_or(0)) > 1;
        (is_uneven, upright.min(flipped), upright, Reverse(count(symbol)))
    };
    match *symbols {
        [.., last] if EMPTY.contains(last) => Some(last),
        [one, _] if count(one).abs_diff(CELLS / 2) <= 1 => None,
        _ => symbols.iter().copied().min_by_key(misfit),
    }
}

fn floating(cells: &[char], empty: Option<char>, is_bottom_first: bool) -> usize {
    grid(cells, empty, None, is_bottom_first).floating().count()
}

fn grid(cells: &[char], empty: Option<char>, first: Option<char>, is_bottom_first: bool) -> Grid {
    Grid::from_fn(|cell: Cell| {
        let row = if is_bottom_first { cell.row() } else { ROWS - 1 - cell.row() };
        match Some(cells[row * COLUMNS + cell.column().index()]) {
            symbol if symbol == empty => None,
            symbol if symbol == first => Some(Disc::Black),
            _ => Some(Disc::White),
        }
    })
}

//! How each mark is drawn and how it is spoken. No two share a shape, so none needs its colour.

use dioxus::prelude::*;

use super::geometry::{FOOT, centre, circles, middle_of_column, middle_of_row};
use crate::game::{Cell, Column, Game, Position};
use crate::study::Mark;
use crate::ui::words::{colour, sentences, t};

/// Half the distance between two fours that are drawn side by side.
const LANE: isize = 9;
const DIAMOND: &str = "M0-27L27 0 0 27-27 0z";
const RING: &str = "M-41 0a41 41 0 1 0 82 0 41 41 0 1 0-82 0";
const CROSS: &str = "M-15-15L15 15M15-15L-15 15";
const CORNERS: &str = "M-43-22v-21h21M22-43h21v21M43 22v21h-21M-22 43h-21v-21";
const STAR: &str = "M0-23L6.5-8.5 22-7 10.5 3.5 13.5 19 0 11-13.5 19-10.5 3.5-22-7-6.5-8.5z";

/// The cells on which a mark is drawn.
pub fn cells(mark: Mark, position: Position) -> Vec<Cell> {
    match mark {
        Mark::DropHere(_) | Mark::Row(_) => Vec::new(),
        Mark::Arrow(cell) | Mark::Wins(_, cell) | Mark::HandsOver(cell) | Mark::Look(cell) => {
            vec![cell]
        }
        Mark::Step { cell, .. } => vec![cell],
        Mark::Pair { lower, .. } => [lower].into_iter().chain(lower.offset(0, 1)).collect(),
        Mark::Four(from, to) => Cell::all().filter(|&cell| is_between(cell, from, to)).collect(),
        Mark::Played(column) => position.landing_cell(column).into_iter().collect(),
    }
}

fn is_between(cell: Cell, from: Cell, to: Cell) -> bool {
    let way = |end: Cell| {
        let (right, up) = (end.column().index() as isize, end.row() as isize);
        (right - cell.column().index() as isize, up - cell.row() as isize)
    };
    let ((ax, ay), (bx, by)) = (way(from), way(to));
    ax * by == ay * bx && ax * bx + ay * by <= 0
}

fn at(cell: Cell) -> String {
    let (x, y) = centre(cell);
    format!("translate({x} {y})")
}

/// The marks as shapes, with the lines of fours underneath.
pub fn drawn(marks: &[Mark], position: Position) -> Element {
    let (fours, others): (Vec<Mark>, Vec<Mark>) =
        marks.iter().partition(|mark| matches!(mark, Mark::Four(..)));
    let in_fours: Vec<Cell> = fours.iter().flat_map(|&four| cells(four, position)).collect();
    let shape = |&mark: &Mark| shape(mark, position, &in_fours, lane(mark, &fours, position));
    let shapes = fours.iter().chain(&others).map(shape);
    rsx! {
        {shapes}
    }
}

/// How many lanes to the side a four is drawn. Fours that run into each other would look like one.
fn lane(mark: Mark, fours: &[Mark], position: Position) -> isize {
    let way = |cells: &[Cell]| {
        let [first, next, ..] = cells else { return None };
        Some((next.column() > first.column(), next.row().cmp(&first.row())))
    };
    let own = cells(mark, position);
    let meets =
        |other: &Vec<Cell>| way(other) == way(&own) && other.iter().any(|it| own.contains(it));
    let mut abreast = Vec::from_iter(fours.iter().map(|&four| cells(four, position)).filter(meets));
    abreast.sort();
    abreast.dedup();
    abreast.iter().map(|other| own.cmp(other) as isize).sum()
}

fn shape(mark: Mark, position: Position, in_fours: &[Cell], lane: isize) -> Element {
    let stroke = |class: String, transform: Option<String>, d: &str| {
        rsx! {
            g { class, transform,
                path { class: "edge", d }
                path { d }
            }
        }
    };
    match mark {
        Mark::Wins(disc, cell) => stroke(format!("wins {}", colour(disc)), Some(at(cell)), DIAMOND),
        Mark::HandsOver(cell) => stroke("hands-over".into(), Some(at(cell)), CROSS),
        Mark::Arrow(cell) => {
            // On the top row there is room for the arrow only inside the ring.
            let tip = if cell.offset(0, 1).is_some() { -62 } else { 24 };
            stroke(
                "arrow".into(),
                Some(at(cell)),
                &format!("{RING}M0 {tip}v-50m-22 28l22 22 22-22"),
            )
        }
        Mark::Look(cell) => stroke("lit".into(), Some(at(cell)), CORNERS),
        Mark::Row(row) => {
            let holes = circles(&mut Cell::all().filter(|cell| cell.row() == row));
            let band = format!(
                "M60 {}h600a48 48 0 0 1 0 96h-600a48 48 0 0 1 0-96z",
                middle_of_row(row) - 48
            );
            rsx! {
                path { class: "shaded", d: "{band}{holes}" }
            }
        }
        Mark::Four(from, to) => {
            let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
            let [right, down] = match (x1 == x2, y1 == y2) {
                (true, _) => [LANE * lane, 0],
                (_, true) => [0, LANE * lane],
                _ => [0, LANE * lane * 3 / 2],
            };
            let aside = (lane != 0).then(|| format!("translate({right} {down})"));
            stroke("four".into(), aside, &format!("M{x1} {y1}L{x2} {y2}"))
        }
        Mark::DropHere(column) => rsx! {
            g {
                class: "drop-here",
                transform: "translate({middle_of_column(column)} {FOOT})",
                rect { x: -33, y: -21, width: 66, height: 42, rx: 21 }
                text { "{column}" }
            }
        },
        Mark::Step { cell, disc, number } => rsx! {
            g {
                class: "step {colour(disc)}",
                class: if in_fours.contains(&cell) { "in-four" },
                transform: at(cell),
                circle { r: 31 }
                text { "{number}" }
            }
        },
        Mark::Pair { lower, answerer } => rsx! {
            g { class: "pair", transform: at(lower),
                path { d: "M0 0v-100" }
                circle { class: colour(answerer.other()), r: 11 }
                circle { class: colour(answerer), cy: -100, r: 16 }
            }
        },
        Mark::Played(column) => rsx! {
            if let Some(cell) = position.landing_cell(column) {
                g { class: "was-played {colour(position.turn())}", transform: at(cell),
                    circle { r: 35, path_length: 24 }
                }
            }
        },
    }
}

/// The discs of the winning lines, each once, in the order in which they light up.
pub fn winning_cells(position: Position) -> Vec<Cell> {
    let mut winning = Vec::new();
    for &cell in position.winning_lines().iter().flat_map(|line| line.cells()) {
        if !winning.contains(&cell) {
            winning.push(cell);
        }
    }
    winning
}

pub fn star() -> Element {
    rsx! {
        svg { view_box: "-50 -50 100 100",
            circle { r: 44 }
            path { d: STAR }
        }
    }
}

/// What a mark says, and the cell that it says it of.
pub fn spoken(mark: Mark, position: Position) -> Option<(Cell, String)> {
    Some(match mark {
        Mark::DropHere(column) => (position.landing_cell(column)?, t!("mark-drop-here")),
        Mark::Arrow(cell) => (cell, t!("mark-drop-here")),
        Mark::Played(column) => (position.landing_cell(column)?, t!("mark-played")),
        Mark::Wins(disc, cell) => (cell, t!("mark-wins-spoken", colour = colour(disc))),
        Mark::HandsOver(cell) => (cell, t!("mark-hands-over")),
        Mark::Look(cell) => (cell, t!("mark-look")),
        Mark::Row(_) => return None,
        Mark::Step { cell, disc, number } => {
            (cell, t!("mark-step-spoken", number = number, colour = colour(disc)))
        }
        Mark::Pair { lower, answerer } => {
            (lower, t!("mark-pair-spoken", colour = colour(answerer)))
        }
        Mark::Four(from, to) => {
            (from, t!("mark-four-spoken", column = to.column().number(), row = to.row() + 1))
        }
    })
}

/// What `marks` and the board's own marks say of each column, from the bottom up.
pub fn spoken_by_column(game: &Game, marks: &[Mark], landings: &[Cell]) -> [String; 7] {
    let position = game.position();
    let own = [
        (Vec::from_iter(game.last_cell()), "mark-last"),
        (winning_cells(position), "mark-star"),
        (landings.to_vec(), "mark-landing"),
    ];
    let own = own.into_iter().flat_map(|(cells, id)| cells.into_iter().map(move |at| (at, t!(id))));
    let notes: Vec<_> =
        marks.iter().filter_map(|&mark| spoken(mark, position)).chain(own).collect();
    Column::ALL.map(|column| {
        let on = |cell| notes.iter().filter(move |(at, _)| *at == cell);
        let in_order = Cell::in_column(column).flat_map(on);
        sentences(in_order.map(|(at, note)| t!("mark-on-row", row = at.row() + 1, mark = note)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_fours_that_run_into_each_other_are_drawn_side_by_side() {
        let lanes = |fours: &[&str]| {
            let ends = |text: &&str| crate::game::Four::read(text).unwrap().ends();
            let marks = Vec::from_iter(fours.iter().map(ends).map(|[a, b]| Mark::Four(a, b)));
            Vec::from_iter(marks.iter().map(|&mark| lane(mark, &marks, Position::default())))
        };
        assert_eq!(lanes(&["15-42", "42-72", "42-45", "13-43", "13-43"]), [0; 5]);
        assert_eq!(lanes(&["12-42", "42-72"]), [-1, 1]);
        assert_eq!(lanes(&["22-55", "11-44", "33-66"]), [0, -2, 2]);
    }

    #[test]
    fn a_four_covers_exactly_the_cells_of_its_line_from_either_end() {
        for moves in ["1122334", "1212121", "23344545575", "65544343313"] {
            let position = moves.parse::<Game>().unwrap().position();
            let mut line = winning_cells(position);
            let (first, last) = (line[0], line[3]);
            line.sort();
            assert_eq!(cells(Mark::Four(first, last), position), line);
            assert_eq!(cells(Mark::Four(last, first), position), line);
        }
    }
}

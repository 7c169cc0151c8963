//! The search for moves that lead to a set of discs.

use std::collections::HashSet;

use fastrand::Rng;
use four_in_a_row::game::{Cell, Column, Disc, Game, Grid, Position, Unreachable};

/// Columns from the left, each from the bottom up.
fn grid(columns: &str) -> Grid {
    Grid::from_fn(|cell| {
        match columns.split(' ').nth(cell.column().index())?.chars().nth(cell.row())? {
            'b' => Some(Disc::Black),
            'w' => Some(Disc::White),
            _ => None,
        }
    })
}

fn order(grid: Grid) -> Result<Game, Unreachable> {
    grid.move_order(&mut || false)
}

fn misses_a_win(game: &Game) -> bool {
    let is_won = |position: Position| !position.winning_lines().is_empty();
    game.positions().zip(game.positions().skip(1)).any(|(before, after)| {
        !is_won(after) && Column::ALL.iter().any(|&it| before.play(it).is_ok_and(is_won))
    })
}

#[test]
fn each_reason_is_named() {
    for (columns, reason) in [
        ("b . .w", Unreachable::Floating { column: Column::ALL[2], row: 2 }),
        ("b b b w", Unreachable::Counts { black: 3, white: 1 }),
        ("w", Unreachable::Counts { black: 0, white: 1 }),
        ("bbbb www w", Unreachable::AlreadyWon(Disc::Black)),
        ("bbbb wwww", Unreachable::AlreadyWon(Disc::Black)),
        ("bbbbw ww wb", Unreachable::AlreadyWon(Disc::Black)),
        ("bbbb ww ww . www . bbbb", Unreachable::AlreadyWon(Disc::Black)),
        ("wb", Unreachable::NoOrder),
        ("bbww", Unreachable::NoOrder),
    ] {
        assert_eq!(order(grid(columns)), Err(reason), "{columns}");
        assert_eq!(serde_json::from_value(serde_json::json!(reason)).ok(), Some(reason));
    }
    assert_eq!(grid("bw").move_order(&mut || true), Err(Unreachable::GaveUp));
    assert_eq!(order(Grid::default()), Ok(Game::default()));
}

#[test]
fn the_end_of_any_game_is_reached_and_no_win_is_missed_needlessly() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let mut game = Game::default();
        for _ in 0..rng.usize(..=60) {
            let _ = game.play(Column::ALL[rng.usize(..7)]);
        }
        let found = order(game.position().into()).unwrap();
        assert_eq!(found.position(), game.position());
        assert!(misses_a_win(&game) || !misses_a_win(&found), "{game} gave {found}");
    }
}

#[test]
fn a_stack_is_refused_exactly_if_no_game_reaches_it() {
    const COLUMNS: &[Column] = Column::ALL.split_at(4).0;
    let mut rng = Rng::with_seed(2);
    let mut layer = HashSet::from([Position::default()]);
    for discs in 1..=11 {
        let children = layer.iter().flat_map(|it| COLUMNS.iter().flat_map(|&to| it.play(to)));
        layer = children.collect();
        let reachable: HashSet<Grid> = layer.iter().map(|&it| it.into()).collect();
        for _ in 0..300 {
            let mut colours: Vec<_> = Disc::ALL.into_iter().cycle().take(discs).collect();
            rng.shuffle(&mut colours);
            let mut stack = Grid::default();
            for disc in colours {
                let mut cells = Cell::in_column(COLUMNS[rng.usize(..4)]);
                if let Some(cell) = cells.find(|&cell| stack.disc_at(cell).is_none()) {
                    stack.set(cell, Some(disc));
                }
            }
            if stack.count(Disc::Black) + stack.count(Disc::White) == discs {
                assert_eq!(order(stack).is_ok(), reachable.contains(&stack), "{stack:?}");
            }
        }
    }
}

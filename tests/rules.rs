//! The bitboard rules against a plain array referee and the published position counts.

use std::collections::{BTreeSet, HashSet};

use four_in_a_row::game::{Cell, Column, Disc, Game, IllegalMove, Outcome, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Four = [(usize, usize); 4];

/// The rules as they are written: stacks of discs and a list of every four in a row.
#[derive(Default)]
struct Referee {
    stacks: [Vec<Disc>; 7],
}

fn all_fours() -> Vec<Four> {
    let mut fours = Vec::new();
    for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            if x + 3 * right < 7 && (0..6).contains(&(y + 3 * up)) {
                fours.push([0, 1, 2, 3].map(|i| ((x + i * right) as usize, (y + i * up) as usize)));
            }
        }
    }
    fours
}

impl Referee {
    fn at(&self, (x, y): (usize, usize)) -> Option<Disc> {
        self.stacks[x].get(y).copied()
    }

    fn discs(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    fn fours(&self) -> Vec<Four> {
        let whole = |four: &Four| {
            four.iter().all(|&cell| self.at(cell).is_some() && self.at(cell) == self.at(four[0]))
        };
        all_fours().into_iter().filter(whole).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.fours().first() {
            Some(four) => self.at(four[0]).map(Outcome::Win),
            None => (self.discs() == 42).then_some(Outcome::Draw),
        }
    }

    fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        } else if self.stacks[column.index()].len() == 6 {
            return Err(IllegalMove::ColumnFull(column));
        }
        let disc = Disc::ALL[self.discs() % 2];
        self.stacks[column.index()].push(disc);
        Ok(())
    }
}

fn place(cell: Cell) -> (usize, usize) {
    (cell.column().index(), cell.row())
}

fn fours_in(position: Position) -> BTreeSet<Four> {
    let lines = position.winning_lines();
    let windows = lines.iter().flat_map(|line| line.cells().windows(4));
    windows.map(|cells| [0, 1, 2, 3].map(|i| place(cells[i]))).collect()
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn drops() -> impl Strategy<Value = Vec<Column>> {
    prop::collection::vec(prop::sample::select(&Column::ALL[..]), 0..90)
}

fn played(columns: &[Column]) -> Game {
    let mut game = Game::default();
    for &column in columns {
        game.play(column).ok();
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_drop_agrees_with_the_referee(columns in drops()) {
        let (mut game, mut referee) = (Game::default(), Referee::default());
        for column in columns {
            let landing = game.position().landing_cell(column);
            let result = game.play(column);
            prop_assert_eq!(result, referee.play(column));
            prop_assert!(result.is_err() || game.last_cell() == landing);
            let position = game.position();
            prop_assert_eq!(position.outcome(), referee.outcome());
            prop_assert_eq!(fours_in(position), referee.fours().into_iter().collect());
            prop_assert!(Cell::all().all(|cell| position.disc_at(cell) == referee.at(place(cell))));
        }
    }

    #[test]
    fn a_game_is_read_back_from_its_text(columns in drops()) {
        let game = played(&columns);
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }

    #[test]
    fn taking_moves_back_equals_never_playing_them(columns in drops(), keep in 0..45usize) {
        let mut game = played(&columns);
        let expected = played(&game.moves()[..keep.min(game.moves().len())]);
        game.truncate(keep);
        prop_assert_eq!(game, expected);
    }

    #[test]
    fn mirrored_moves_give_the_mirrored_position(columns in drops()) {
        let mirrored: Vec<_> = columns.iter().map(|column| column.mirrored()).collect();
        prop_assert_eq!(played(&mirrored).position(), played(&columns).position().mirrored());
    }
}

#[test]
fn position_counts_match_the_published_ones() {
    let mut level = HashSet::from([Position::default()]);
    for published in [7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186] {
        level = level.iter().flat_map(|p| p.legal_moves().map(|c| p.play(c).unwrap())).collect();
        assert_eq!(level.len(), published);
    }
}

#[test]
fn all_69_lines_win_for_both_colours() {
    let mut rng = fastrand::Rng::with_seed(69);
    let mut won = HashSet::new();
    for _ in 0..60_000 {
        let mut position = Position::default();
        while let Some(column) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
            position = position.play(column).unwrap();
        }
        if let Some(Outcome::Win(winner)) = position.outcome() {
            won.extend(fours_in(position).into_iter().map(|four| (winner, four)));
        }
    }
    assert_eq!(all_fours().len(), 69);
    let expected = Disc::ALL
        .into_iter()
        .flat_map(|disc| all_fours().into_iter().map(move |four| (disc, four)));
    assert_eq!(won, expected.collect());
}

#[test]
fn five_in_a_row_is_one_line_of_five() {
    let lines = game("112244553").position().winning_lines();
    assert_eq!(lines.iter().map(|line| line.cells().len()).collect::<Vec<_>>(), [5]);
}

#[test]
fn the_42nd_disc_draws_or_wins() {
    assert_eq!(
        game("547125662261271266215743771576315353334444").position().outcome(),
        Some(Outcome::Draw)
    );
    let won = game("567555452343641722571334167142211647237366").position();
    assert_eq!((won.disc_count(), won.outcome()), (42, Some(Outcome::Win(Disc::White))));
}

#[test]
fn bad_text_names_the_move_and_the_cause() {
    let message = |text: &str| text.parse::<Game>().unwrap_err().to_string();
    assert_eq!(message("448"), "move 3: '8' is not a column from 1 to 7");
    assert_eq!(message("0"), "move 1: '0' is not a column from 1 to 7");
    assert_eq!(message("4444444"), "move 7: column 4 is full");
    assert_eq!(message("12121212"), "move 8: the game is already over");
}

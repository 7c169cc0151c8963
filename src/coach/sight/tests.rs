use fastrand::Rng;

use super::*;
use crate::game::{Cell, Column, Position};

/// The board as a grid, on which lines are counted cell by cell.
#[derive(Clone, Copy)]
struct PlainGrid([[Option<Disc>; 6]; 7]);

impl PlainGrid {
    fn of(position: Position) -> Self {
        let mut grid = [[None; 6]; 7];
        for cell in Cell::all() {
            grid[cell.column().index()][cell.row()] = position.disc_at(cell);
        }
        Self(grid)
    }

    fn row(self, column: usize) -> usize {
        self.0[column].iter().flatten().count()
    }

    fn open(self, keep: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..7).filter(|&column| self.row(column) < 6 && keep(column)).collect()
    }

    fn with(mut self, disc: Disc, column: usize) -> Self {
        self.0[column][self.row(column)] = Some(disc);
        self
    }

    fn completes(self, disc: Disc, column: usize, pattern: Pattern) -> bool {
        let steps: &[(isize, isize)] = match pattern {
            Pattern::Upright => &[(0, 1)],
            Pattern::Across => &[(1, 0)],
            _ => &[(1, 1), (1, -1)],
        };
        let at = |right: isize, up: isize| {
            let cells = self.0.get(column.checked_add_signed(right)?)?;
            *cells.get(self.row(column).checked_add_signed(up)?)?
        };
        let run = |x, y| (1..).take_while(|far| at(far * x, far * y) == Some(disc)).count();
        steps.iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
    }

    fn wins(self, disc: Disc) -> Vec<usize> {
        self.open(|column| Pattern::SLANTS.iter().any(|&it| self.completes(disc, column, it)))
    }

    fn safe(self, disc: Disc) -> Vec<usize> {
        self.open(|column| self.with(disc, column).wins(disc.other()).is_empty())
    }

    fn doubles(self, disc: Disc) -> Vec<usize> {
        let mut columns = self.safe(disc);
        columns.retain(|&column| {
            let next = self.with(disc, column);
            !next.wins(disc).is_empty() && next.safe(disc.other()).is_empty()
        });
        columns
    }

    /// Each pattern that the move had a chance at, and whether it saw it.
    fn verdicts(self, me: Disc, played: usize) -> Vec<(Pattern, bool)> {
        let (open, safe) = (self.open(|_| true), self.safe(me));
        let threes = [me, me.other()].into_iter().find(|&disc| !self.wins(disc).is_empty());
        let mut verdicts = Vec::new();
        if let Some(owner) = threes {
            let right = self.wins(owner);
            let seen = right.contains(&played);
            let columns = if seen { vec![played] } else { right.clone() };
            for pattern in Pattern::SLANTS {
                let is_there = columns.iter().any(|&it| self.completes(owner, it, pattern));
                if is_there && right != open && (owner == me || !safe.is_empty()) {
                    verdicts.push((pattern, seen));
                }
            }
            return verdicts;
        }
        if !safe.is_empty() && safe != open {
            verdicts.push((Pattern::UnderThreat, safe.contains(&played)));
        }
        let mut right = self.doubles(me);
        if right.is_empty() {
            right = safe.clone();
            right.retain(|&column| self.with(me, column).doubles(me.other()).is_empty());
        }
        if safe.contains(&played) && !right.is_empty() && right != safe {
            verdicts.push((Pattern::DoubleThreat, right.contains(&played)));
        }
        verdicts
    }
}

/// A game in which each side mostly keeps safe, so that some boards fill.
fn loose_game(rng: &mut Rng) -> Game {
    let (mut game, care) = (Game::default(), rng.u32(..=10));
    while game.position().outcome().is_none() {
        let grid = PlainGrid::of(game.position());
        let safe = rng.choice(grid.safe(game.position().turn())).filter(|_| rng.u32(..10) < care);
        let column = safe.or_else(|| rng.choice(grid.open(|_| true))).unwrap();
        game.play(Column::ALL[column]).unwrap();
    }
    game
}

fn sight(moves: &str, side: Disc, preset: usize) -> Sight {
    Sight::of(&moves.parse().unwrap(), side, preset)
}

fn times(count: usize, sight: Sight) -> Sight {
    std::iter::repeat_n(sight, count).sum()
}

#[test]
fn the_counts_are_those_of_a_checker_that_walks_the_grid() {
    let mut rng = Rng::with_seed(1);
    let mut total = Sight::default();
    for _ in 0..500 {
        let game = loose_game(&mut rng);
        let (side, preset) = (Disc::ALL[rng.usize(..2)], rng.usize(..12));
        let positions: Vec<_> = game.positions().collect();
        let verdicts: Vec<_> = (preset..game.moves().len())
            .filter(|&index| Disc::ALL[index % 2] == side)
            .flat_map(|index| {
                PlainGrid::of(positions[index]).verdicts(side, game.moves()[index].index())
            })
            .collect();
        let sight = Sight::of(&game, side, preset);
        for pattern in Pattern::ALL {
            let count = |seen| verdicts.iter().filter(|&&it| it == (pattern, seen)).count() as u32;
            let Chances { seen, missed, .. } = sight.chances(pattern);
            assert_eq!((seen, missed), (count(true), count(false)), "{pattern:?} in {game}");
        }
        total += sight;
    }
    assert!(total.0.iter().all(|chances| chances.seen >= 20 && chances.missed >= 20), "{total:?}");
}

#[test]
fn a_share_needs_enough_chances_and_is_whole_only_without_a_miss() {
    let (seen, missed) = (sight("121211", Disc::White, 0), sight("121213", Disc::White, 0));
    let percent = |sight: Sight| sight.chances(Pattern::Upright).percent();
    assert_eq!(percent(times(9, seen)), None);
    assert_eq!(percent(times(10, seen)), Some(100));
    assert_eq!(percent([times(999, seen), missed].into_iter().sum()), Some(99));
}

#[test]
fn the_weakest_is_never_what_the_player_does_best() {
    let last = |moves: &str| sight(moves, Disc::White, moves.len() - 1);
    // Black has three in the second row, so White must keep out of columns 1 and 5.
    let (kept_out, dropped_under) = (last("32243746"), last("32243741"));
    let (blocked, overlooked) = (last("121211"), last("121213"));
    let parts = [(7, kept_out), (3, dropped_under), (6, blocked), (4, overlooked)];
    let total: Sight = parts.into_iter().map(|(count, sight)| times(count, sight)).sum();
    assert_eq!(total.chances(Pattern::UnderThreat).percent(), Some(70));
    assert_eq!(total.chances(Pattern::Upright).percent(), Some(60));
    assert_eq!(total.weakest(), Some(Pattern::Upright));
    assert_eq!(
        [total, times(20, blocked)].into_iter().sum::<Sight>().weakest(),
        Some(Pattern::UnderThreat)
    );
    assert_eq!(times(10, overlooked).weakest(), None);
}

#[test]
fn no_counts_make_it_panic() {
    let huge = Sight([Chances { seen: u32::MAX, missed: u32::MAX }; 5]);
    assert_eq!((times(2, huge).weakest(), huge.all().count()), (None, u32::MAX));
}

//! Attacks and plans, checked by playing them out.

use std::collections::HashSet;

use four_in_a_row::coach::explain::{Aim, Attack, Finish, Plan, Shape};
use four_in_a_row::game::{Cell, Disc};

use super::grid::{Grid, above};
use super::{Checked, ensure};

/// The `winner`'s opponent is to move.
pub fn finish(grid: Grid, winner: Disc, finish: &Finish) -> Checked {
    let (wins, cells) = (grid.wins(winner), &finish.cells);
    ensure!(grid.wins(winner.other()).is_empty() && grid.safe(winner.other()).is_empty());
    ensure!(cells.iter().all(|&cell| grid.is_threat(winner, cell)));
    ensure!(match finish.shape {
        Shape::Double => wins.len() >= 2 && *cells == wins,
        Shape::Stacked => wins.len() == 1 && *cells == [wins[0], above(wins[0]).unwrap()],
        Shape::Squeeze => {
            wins.is_empty()
                && grid.landing().into_iter().map(above).eq(cells.iter().copied().map(Some))
        }
    });
    Ok(())
}

pub fn attack(mut grid: Grid, attacker: Disc, attack: &Attack) -> Checked {
    ensure!(attack.drops.len() % 2 == 1 && attack.finish.shape != Shape::Squeeze);
    for (&cell, disc) in attack.drops.iter().zip([attacker, attacker.other()].into_iter().cycle()) {
        ensure!(grid.landing().contains(&cell) && grid.wins(disc).is_empty());
        ensure!(disc == attacker || grid.wins(attacker) == [cell]);
        grid = grid.with(disc, cell);
    }
    finish(grid, attacker, &attack.finish)
}

/// Whether `attacker`, to move, wins within `discs` by dropping nothing but threats.
pub fn has_attack(grid: Grid, attacker: Disc, discs: usize) -> bool {
    let works = |cell| {
        let next = grid.with(attacker, cell);
        let block = next.wins(attacker).first().map(|&win| next.with(attacker.other(), win));
        block.is_some_and(|blocked| has_attack(blocked, attacker, discs - 1))
    };
    !grid.wins(attacker).is_empty() || (discs > 1 && grid.safe(attacker).into_iter().any(works))
}

/// Whether every reply leaves `attacker` an attack, after any blocks that it has to make.
pub fn no_reply_helps(grid: Grid, attacker: Disc, discs: usize) -> bool {
    grid.landing().into_iter().all(|reply| {
        let next = grid.with(attacker.other(), reply);
        has_attack(next, attacker, discs)
            || matches!(next.wins(attacker.other())[..], [block] if discs > 1
                && next.safe(attacker) == [block]
                && no_reply_helps(next.with(attacker, block), attacker, discs - 1))
    })
}

/// Follows the plan against every order of the opponent's moves.
pub fn plan(grid: Grid, follower: Disc, plan: &Plan) -> Checked {
    ensure!(!plan.claimed.is_empty() && plan.claimed.iter().all(|&cell| grid.at(cell).is_none()));
    let filled = plan.claimed.iter().fold(grid, |grid, &cell| grid.with(follower, cell));
    ensure!(match &plan.aim {
        Aim::Threats(cells) => {
            let is_claimed_threat =
                |c: &Cell| plan.claimed.contains(c) && grid.is_threat(follower, *c);
            !cells.is_empty() && cells.iter().all(is_claimed_threat)
        }
        Aim::Four(cells) => filled.is_line_of(follower, cells),
        Aim::Draw => true,
    });
    follow(grid, follower, plan, &mut HashSet::new())
}

fn follow(grid: Grid, follower: Disc, plan: &Plan, seen: &mut HashSet<Grid>) -> Checked {
    if !seen.insert(grid) {
        return Ok(());
    }
    let moves = grid.landing();
    ensure!(!moves.is_empty() || plan.aim == Aim::Draw);
    for cell in moves {
        ensure!(!grid.is_threat(follower.other(), cell));
        let next = grid.with(follower.other(), cell);
        let answer = match plan.spares.contains(&cell) {
            true => plan.spares.iter().copied().find(|&spare| next.at(spare).is_none()),
            false => above(cell).filter(|upper| plan.claimed.contains(upper)),
        };
        let answer = answer.ok_or("the plan has no answer to a move")?;
        if !next.is_threat(follower, answer) {
            follow(next.with(follower, answer), follower, plan, seen)?;
        }
    }
    Ok(())
}

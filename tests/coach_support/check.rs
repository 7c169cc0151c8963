//! Each claim of an explanation or a critique, against the board and the solver's scores.

use four_in_a_row::coach::explain::{
    Aim, Critique, Explanation, Fault, Opening, Pitfall, Reason, Remedy, Role, Shape,
};
use four_in_a_row::game::{Cell, Column, Disc, Four, Outcome, Position};
use four_in_a_row::solver::{Enough, Score, Solver};

use super::grid::{FOURS, Grid, above};
use super::{Checked, ensure, only_some, tactics};

pub fn score(solver: &mut Solver, position: Position) -> i8 {
    solver.solve(position, &mut || false).unwrap().value()
}

/// How many more discs the winner drops, if the side to move in `position` scores `score`.
fn discs_to_go(position: Position, score: i8) -> usize {
    let winner = if score > 0 { position.turn() } else { position.turn().other() };
    let dropped = Cell::all().filter(|&cell| position.disc_at(cell) == Some(winner)).count();
    22 - usize::from(score.unsigned_abs()) - dropped
}

pub fn is_visible_error(solver: &mut Solver, before: Position, column: Column) -> bool {
    let (best, played) = (score(solver, before), -score(solver, before.play(column).unwrap()));
    let discs = |score| discs_to_go(before, score);
    (played < best && ((best > 0 && discs(best) == 1) || (played < 0 && discs(played) == 1)))
        || (best > 0 && discs(best) <= 4 && played <= 0)
        || (played < 0 && discs(played) <= 4 && (best >= 0 || discs(best) >= discs(played) + 3))
}

pub fn hint(solver: &mut Solver, before: Position, hint: &Explanation) -> Checked {
    ensure!(hint.score.value() == score(solver, before));
    explanation(solver, before, hint)
}

pub fn critique(solver: &mut Solver, before: Position, critique: &Critique) -> Checked {
    let Critique { played, reply, best, .. } = critique;
    let after = before.play(played.column()).unwrap();
    explanation(solver, before, played)?;
    hint(solver, before, best)?;
    ensure!(reply.is_none() == after.outcome().is_some());
    reply.iter().try_for_each(|reply| hint(solver, after, reply))?;
    ensure!(critique.is_visible_error == is_visible_error(solver, before, played.column()));
    let (opponent, proof) = (after.turn(), critique.proof());
    let wins_at_once = Grid::of(after).wins(opponent).contains(&proof.cell);
    ensure!(critique.fault.is_none() == (played.score == best.score));
    ensure!(match critique.fault {
        None => proof == played,
        Some(Fault::Unblocked) => {
            wins_at_once && Grid::of(before).wins(opponent).contains(&proof.cell)
        }
        Some(Fault::Poisoned) => wins_at_once && above(played.cell) == Some(proof.cell),
        Some(Fault::Allows) =>
            !wins_at_once && Some(proof) == reply.as_ref() && proof.score > Score::DRAW,
        Some(Fault::Misses) => proof == best && proof.score > Score::DRAW,
    });
    if let (Some(fours), Some(given)) = (critique.let_through(), critique.remedy(before)) {
        remedy(solver, before, [best.cell, played.cell], fours, given)?;
    }
    Ok(())
}

fn explanation(solver: &mut Solver, before: Position, explanation: &Explanation) -> Checked {
    let Explanation { cell, score: claimed, line, .. } = explanation;
    ensure!(line.drops.first() == Some(cell));
    let mut positions = vec![before];
    let mut expected = claimed.value();
    for cell in &line.drops {
        let position = positions[positions.len() - 1];
        ensure!(position.landing_cell(cell.column()) == Some(*cell));
        let next = position.play(cell.column()).or(Err("the line is not legal"))?;
        expected = -expected;
        ensure!(score(solver, next) == expected);
        positions.push(next);
    }
    let end = positions[positions.len() - 1];
    ensure!(end.outcome().is_some());
    if let (Some(Outcome::Win(winner)), [_, .., cornered, _, _]) = (end.outcome(), &positions[..]) {
        let grid = Grid::of(*cornered);
        tactics::finish(grid, winner, line.finish.as_ref().ok_or("a defended win has a finish")?)?;
        // Even a hopeless block is what a person would try.
        let (blocks, last_try) = (grid.wins(winner), line.drops[line.drops.len() - 2]);
        ensure!(blocks.is_empty() || blocks.contains(&last_try));
    }
    if let Some(fours) = &explanation.fours {
        ensure!(fours.fours.len() <= 5 && end.outcome() == Some(Outcome::Win(fours.winner)));
        // In a game that is lost already, they must hold against every move.
        let is_about_all = score(solver, before) < 0 && claimed.value() == score(solver, before);
        enough(positions[usize::from(!is_about_all)], fours)?;
    }
    reason(solver, before, end, explanation)
}

fn reason(solver: &mut Solver, position: Position, end: Position, given: &Explanation) -> Checked {
    let (me, them, cell) = (position.turn(), position.turn().other(), given.cell);
    let (before, value) = (Grid::of(position), given.score.value());
    let after = before.with(me, cell);
    let discs = discs_to_go(position, value);
    let safe = before.safe(me);
    let others = || safe.iter().copied().filter(|&other| other != cell);
    let is_quiet = safe.contains(&cell) && after.wins(me).is_empty();
    let is_new_threat = |threat| {
        after.is_threat(me, threat)
            && !before.is_threat(me, threat)
            && !after.landing().contains(&threat)
    };
    let shape = given.line.finish.as_ref().map(|finish| finish.shape);
    let decides = |threat| value > 0 && given.line.finish.iter().any(|f| f.cells.contains(&threat));
    match &given.reason {
        Reason::Four => {
            ensure!(before.is_threat(me, cell));
        }
        Reason::Attack(attack) => {
            ensure!(value > 0 && attack.discs() == discs);
            ensure!(given.line.drops.starts_with(&attack.drops));
            tactics::attack(before, me, attack)?;
        }
        Reason::SetsUp => {
            ensure!(value > 0 && is_quiet && tactics::has_attack(after, me, discs - 1));
            ensure!(tactics::no_reply_helps(after, me, discs - 1));
        }
        Reason::Plan(plan) => {
            let last = given.line.drops.last().unwrap();
            ensure!(match &plan.aim {
                Aim::Threats(cells) | Aim::Four(cells) => value > 0 && cells.contains(last),
                Aim::Draw => value == 0,
            });
            tactics::plan(after, me, plan)?;
        }
        &Reason::WaitingThreat(threat) => {
            ensure!(is_new_threat(threat) && decides(threat) && shape == Some(Shape::Squeeze));
        }
        &Reason::KeyThreat(threat) => {
            ensure!(is_new_threat(threat) && decides(threat) && shape != Some(Shape::Squeeze));
        }
        &Reason::Undercut(threat, theirs) => {
            ensure!(is_new_threat(threat) && decides(threat) && after.is_threat(them, theirs));
            ensure!(threat.column() == theirs.column() && threat.row() < theirs.row());
        }
        &Reason::SpareMove(threat) => {
            ensure!(is_quiet && before.is_threat(me, threat));
            ensure!(decides(threat) && shape == Some(Shape::Squeeze));
        }
        &Reason::LeadsTo(ending) => {
            ensure!(value > 0 && discs <= 6 && shape == Some(ending));
        }
        &Reason::Builds(four) => {
            let four = cells(&[four]);
            ensure!(four.contains(&cell) && Grid::of(end).is_line_of(me, &four));
        }
        Reason::Block => {
            ensure!(before.is_threat(them, cell));
        }
        Reason::OnlySafe(threats) => {
            ensure!(safe == [cell] && before.wins(them).is_empty());
            let rest = before.landing().into_iter().filter(|&other| other != cell);
            ensure!(!threats.is_empty() && rest.map(above).eq(threats.iter().copied().map(Some)));
        }
        Reason::Stops(attack) => {
            tactics::attack(before, them, attack)?;
            ensure!(others().any(|o| tactics::attack(before.with(me, o), them, attack).is_ok()));
            ensure!(!tactics::has_attack(after, them, 5));
            ensure!(value >= 0 || discs > attack.discs() + 1);
        }
        &Reason::Denies(threat) => {
            ensure!(!before.is_threat(them, threat));
            ensure!(before.with(them, cell).is_threat(them, threat));
            ensure!(others().any(|other| {
                let instead = position.play(other.column()).unwrap().play(cell.column());
                instead.is_ok_and(|taken| score(solver, taken) < value.min(1))
            }));
        }
        Reason::Threatens(attack) => {
            ensure!(value <= 0 && is_quiet);
            tactics::attack(after, me, attack)?;
            let walks_in = |reply| tactics::attack(after.with(them, reply), me, attack).is_ok();
            ensure!(after.safe(them).into_iter().any(walks_in));
        }
        &Reason::Forces(block) => {
            ensure!(
                safe.contains(&cell) && after.safe(them) == [block] && after.wins(me) == [block]
            );
        }
        &Reason::Chance(threat) => {
            ensure!(value <= 0 && is_quiet && is_new_threat(threat));
        }
        Reason::Fours(part) => {
            let own = cells(&given.fours.as_ref().ok_or("the fours are there")?.fours);
            ensure!(value > 0);
            ensure!(match part {
                Role::Builds => own.contains(&cell),
                Role::Forces => !after.wins(me).is_empty(),
                Role::Guards => makes_a_threat(before, them, cell),
                Role::Climbs => own.iter().any(|it| it.column() == cell.column() && *it > cell),
                Role::Waits =>
                    is_quiet && !is_under(cell, &own) && others().any(|o| is_under(o, &own)),
                Role::Keeps => true,
            });
        }
        Reason::Averts(given) => pitfall(solver, position, cell, given)?,
        Reason::Several(keep_out, example) => {
            ensure!(value >= 0 && *keep_out == worse_moves(solver, position));
            ensure!(!keep_out.contains(&cell) && 2 * keep_out.len() < before.landing().len());
            example.iter().try_for_each(|given| pitfall(solver, position, cell, given))?;
        }
        Reason::Opening(aim) => {
            ensure!(position.disc_count() < 8 && (value > 0 || value == score(solver, position)));
            ensure!(match aim {
                Opening::Centre => cell.column().number() == 4,
                Opening::Four(four) => Grid::of(end).is_line_of(me, &cells(&[*four])),
                Opening::Defence => value <= 0,
            });
        }
        Reason::LastColumn => {
            ensure!(before.landing() == [cell]);
        }
        Reason::DeadDraw => {
            ensure!(FOURS.iter().all(|four| before.count(me, four) * before.count(them, four) > 0));
        }
        Reason::None => {}
    }
    Ok(())
}

/// Whether the fours are enough in `position` and, if that is claimed, each needed.
pub fn enough(position: Position, enough: &Enough) -> Checked {
    let Enough { winner, fours, each_is_needed } = enough;
    ensure!(only_some::wins_with(position, *winner, fours));
    for spared in fours.iter().filter(|_| *each_is_needed) {
        let rest = Vec::from_iter(fours.iter().copied().filter(|four| four != spared));
        ensure!(!only_some::wins_with(position, *winner, &rest));
    }
    Ok(())
}

fn cells(fours: &[Four]) -> Vec<Cell> {
    let is_chosen = |cells: &&[Cell; 4]| fours.iter().any(|f| f.ends() == [cells[0], cells[3]]);
    FOURS.iter().filter(is_chosen).flatten().copied().collect()
}

fn is_under(cell: Cell, cells: &[Cell]) -> bool {
    above(cell).is_some_and(|above| cells.contains(&above))
}

fn makes_a_threat(grid: Grid, disc: Disc, cell: Cell) -> bool {
    Cell::all().any(|at| grid.with(disc, cell).is_threat(disc, at) && !grid.is_threat(disc, at))
}

fn pitfall(solver: &mut Solver, before: Position, better: Cell, pitfall: &Pitfall) -> Checked {
    ensure!(before.landing_cell(pitfall.cell.column()) == Some(pitfall.cell));
    ensure!(pitfall.fours.winner != before.turn());
    enough(before.play(pitfall.cell.column()).unwrap(), &pitfall.fours)?;
    remedy(solver, before, [better, pitfall.cell], &pitfall.fours, pitfall.remedy)
}

fn remedy(
    solver: &mut Solver,
    before: Position,
    [better, worse]: [Cell; 2],
    fours: &Enough,
    remedy: Remedy,
) -> Checked {
    let (theirs, strayed) = (cells(&fours.fours), before.play(worse.column()).unwrap());
    ensure!(score(solver, before.play(better.column()).unwrap()) <= 0);
    ensure!(match remedy {
        Remedy::Spoils => theirs.contains(&better),
        Remedy::KeepsOut => is_under(worse, &theirs) && !is_under(better, &theirs),
        Remedy::Forestalls => {
            -score(solver, strayed.play(better.column()).unwrap()) == score(solver, strayed)
        }
        Remedy::Threatens => makes_a_threat(Grid::of(before), before.turn(), better),
        Remedy::Escapes => true,
    });
    Ok(())
}

/// The landing cells on which a drop has a worse outcome than the best.
pub fn worse_moves(solver: &mut Solver, position: Position) -> Vec<Cell> {
    let best = score(solver, position).signum();
    let mut cells = Grid::of(position).landing();
    cells.retain(|cell| -score(solver, position.play(cell.column()).unwrap()).signum() < best);
    cells
}

/// Whether the choice among the safe moves changes the outcome.
pub fn choice_matters(solver: &mut Solver, position: Position) -> bool {
    let (grid, me) = (Grid::of(position), position.turn());
    let worse = worse_moves(solver, position);
    grid.wins(me).is_empty() && grid.safe(me).iter().any(|cell| worse.contains(cell))
}

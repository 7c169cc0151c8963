//! `four-engine`: the solver and the computer players, on the command line.

mod answer;
mod arguments;
mod book;
mod explain;
mod failure;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod openings;
mod plan;
mod puzzles;
mod rate;
mod review;
mod team;
mod threads;

use std::{io, process::ExitCode, time::Instant};

use clap::Parser;
use four_in_a_row::{
    game::Column,
    solver::{Book, Engine, Score},
};

use self::{
    answer::answer_each,
    arguments::{EngineCommand, MoveArgs, SearchArgs},
    failure::Failure,
    team::Team,
};

fn main() -> ExitCode {
    let result = match EngineCommand::parse() {
        EngineCommand::Solve(search) => solve(&search),
        EngineCommand::Analyze(search) => analyze(&search),
        EngineCommand::Move(request) => choose(&request),
        EngineCommand::Book(options) => book::generate(&options),
        EngineCommand::Explain(source) => explain::hints(&source),
        EngineCommand::Plan(options) => plan::print(&options),
        EngineCommand::Review(request) if request.moments => review::moments(&request),
        EngineCommand::Review(request) => review::print(&request),
        EngineCommand::Openings(options) => openings::generate(&options),
        EngineCommand::Rate(request) => rate::print(&request),
        EngineCommand::Puzzles(options) => puzzles::mine(&options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            failure::report(&failure);
            ExitCode::FAILURE
        }
    }
}

fn solve(search: &SearchArgs) -> Result<(), Failure> {
    let mut team = Team::new(search)?;
    answer_each(&search.source, "moves score nodes microseconds", |position| {
        if search.fresh {
            team.clear();
        }
        let (nodes_before, start) = (team.nodes(), Instant::now());
        let score = team.solve(position)?;
        let microseconds = (start.elapsed().as_nanos() + 500) / 1000;
        Ok(format!("{score} {} {microseconds}", team.nodes() - nodes_before))
    })
}

fn analyze(search: &SearchArgs) -> Result<(), Failure> {
    let mut team = Team::new(search)?;
    answer_each(&search.source, "moves, then the score of columns 1 to 7", |position| {
        if search.fresh {
            team.clear();
        }
        let show = |score: Option<Score>| score.map_or("-".into(), |score| score.to_string());
        Ok(team.analyze(position)?.map(show).join(" "))
    })
}

fn engine_with_book() -> Result<Engine, Failure> {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in()?);
    Ok(engine)
}

fn choose(request: &MoveArgs) -> Result<(), Failure> {
    let mut engine = engine_with_book()?;
    answer_each(&request.source, "moves column", |position| {
        let column = engine.choose(position, request.level, request.seed, &mut || false)?;
        Ok(column.as_ref().map_or("-".into(), Column::to_string))
    })
}

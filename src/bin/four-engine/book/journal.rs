//! The positions solved so far, as lines of `moves score nodes` that are only ever appended.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use four_in_a_row::{
    game::{Game, Position},
    solver::Score,
};

use crate::failure::Failure;

#[derive(Clone, Copy)]
pub struct Solved {
    pub score: Score,
    pub nodes: u64,
}

pub struct Journal {
    path: PathBuf,
    file: File,
    solved: HashMap<Position, Solved>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().read(true).append(true).create(true).open(path);
        let mut file = file.map_err(Failure::writing(path))?;
        let mut text = String::new();
        file.read_to_string(&mut text).map_err(Failure::reading(path))?;

        let (whole_lines, torn) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        let bad = |line| Failure::BadJournal { name: path.display().to_string(), line };
        let lines = whole_lines.lines().zip(1..);
        let solved: HashMap<_, _> = lines
            .map(|(line, number)| parse(line).ok_or_else(|| bad(number)))
            .collect::<Result<_, _>>()?;
        // An interrupted run may leave half a line. Anything else is not ours to cut off.
        if !torn.bytes().all(|byte| byte.is_ascii_digit() || b"- ".contains(&byte)) {
            return Err(bad(whole_lines.lines().count() + 1));
        }
        if !torn.is_empty() {
            let writable = File::options().write(true).open(path);
            writable
                .and_then(|file| file.set_len(whole_lines.len() as u64))
                .map_err(Failure::writing(path))?;
        }
        Ok(Self { path: path.to_owned(), file, solved })
    }

    pub fn get(&self, game: &Game) -> Option<Solved> {
        let position = game.position();
        self.solved.get(&position).or_else(|| self.solved.get(&position.mirrored())).copied()
    }

    pub fn results(&self, games: &[Game]) -> impl Iterator<Item = (Position, Solved)> {
        games.iter().filter_map(|game| Some((game.position(), self.get(game)?)))
    }

    pub fn add(&mut self, game: &Game, solved: Solved) -> Result<(), Failure> {
        self.solved.insert(game.position(), solved);
        let line = format!("{game} {} {}\n", solved.score, solved.nodes);
        self.file.write_all(line.as_bytes()).map_err(Failure::writing(&self.path))
    }
}

fn parse(line: &str) -> Option<(Position, Solved)> {
    let [moves, score, nodes] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let solved = Solved { score: Score::new(score.parse().ok()?)?, nodes: nodes.parse().ok()? };
    Some((moves.parse::<Game>().ok()?.position(), solved))
}

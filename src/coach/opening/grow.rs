//! Adds one line at a time, through the likeliest position that has no move yet.

use std::collections::BTreeMap;

use super::ending::Destination;
use super::repertoire::{Junction, Repertoire, Variation};
use super::replies::{Reach, Replier};
use super::shape::Silhouette;
use super::survey::Survey;
use crate::game::{Column, Game, Position};
use crate::solver::{Engine, Score, Stopped};

/// A position with Black to move, by its likeliest order of moves.
struct Arrival {
    game: Game,
    reach: Reach,
}

struct Growth<'a> {
    survey: Survey<'a>,
    /// Rarer positions are left out, unless a level can lead to them.
    least_reach: f64,
}

impl Repertoire {
    /// Makes a repertoire that answers every move that Hard or Perfect can play, and the positions
    /// that an ordinary person is expected to lead to at least once in `rarest` games.
    ///
    /// The result depends on exact scores and on the levels' moves, not on how they are found.
    /// `progress` is called for each new line.
    ///
    /// # Errors
    ///
    /// None in practice: nothing asks the engine to stop.
    pub fn generate(
        engine: &mut Engine,
        rarest: u32,
        progress: &mut dyn FnMut(),
    ) -> Result<Self, Stopped> {
        let least_reach = Replier::Person.share() / f64::from(rarest);
        let mut growth = Growth { survey: Survey::new(engine), least_reach };
        let mut lines = Vec::new();
        while let Some(gap) = growth.likeliest_gap()? {
            lines.push(growth.line_from(gap)?);
            progress();
        }
        let reaches = growth.arrivals()?.into_iter();
        let reaches: BTreeMap<_, _> = reaches.map(|met| (met.shape(), met.reach)).collect();
        let mut turn = |(position, column)| {
            let reach = reaches.get(&Silhouette::of(position)).copied().unwrap_or_default();
            let meets = |opponent| reach.against(opponent) > 0.0;
            Ok(Junction {
                meets_perfect: meets(Replier::Perfect),
                meets_hard: meets(Replier::Hard),
                is_only_win: !another_wins(engine, position, column)?,
            })
        };
        let with_turns = |line: Variation| {
            let turns = line.turns().map(&mut turn).collect::<Result<_, _>>()?;
            Ok((line, turns))
        };
        let whole = lines.iter().map(|line| carried_on(line.clone(), &lines));
        whole.map(with_turns).collect::<Result<_, _>>().map(Self::new)
    }
}

fn another_wins(engine: &mut Engine, position: Position, column: Column) -> Result<bool, Stopped> {
    let others = position.legal_moves().filter(|&other| other != column);
    for after in others.filter_map(|other| position.play(other).ok()) {
        if !engine.solver().at_least(after, Score::DRAW, &mut || false)? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Arrival {
    fn shape(&self) -> Silhouette {
        Silhouette::of(self.game.position())
    }
}

fn likeliest(arrivals: Vec<Arrival>) -> Option<Arrival> {
    arrivals.into_iter().max_by(|a, b| a.reach.total().total_cmp(&b.reach.total()))
}

impl Growth<'_> {
    fn is_wanted(&self, arrival: &Arrival) -> bool {
        arrival.reach.has_a_level() || arrival.reach.total() >= self.least_reach
    }

    fn likeliest_gap(&mut self) -> Result<Option<Arrival>, Stopped> {
        let mut gaps = self.arrivals()?;
        gaps.retain(|gap| self.is_wanted(gap) && self.survey.known(gap.game.position()).is_none());
        Ok(likeliest(gaps))
    }

    /// Every position that games come to, until they reach a plan or leave the repertoire.
    fn arrivals(&mut self) -> Result<Vec<Arrival>, Stopped> {
        let start =
            Arrival { game: Game::default(), reach: Reach(Replier::ALL.map(Replier::share)) };
        let (mut layer, mut all) = (vec![start], Vec::new());
        while !layer.is_empty() {
            let mut next_layer = BTreeMap::<Silhouette, Arrival>::new();
            layer.sort_by(|a, b| b.reach.total().total_cmp(&a.reach.total()));
            for arrival in &layer {
                let Some((column, None)) = self.survey.known(arrival.game.position()) else {
                    continue;
                };
                for next in self.onwards(arrival, column)? {
                    let join = |met: &mut Arrival| {
                        met.reach.0 = std::array::from_fn(|i| met.reach.0[i] + next.reach.0[i]);
                    };
                    next_layer.entry(next.shape()).and_modify(join).or_insert(next);
                }
            }
            all.append(&mut layer);
            layer.extend(next_layer.into_values());
        }
        Ok(all)
    }

    /// Where Black's move in `column` and each of White's replies lead.
    fn onwards(&mut self, from: &Arrival, column: Column) -> Result<Vec<Arrival>, Stopped> {
        let Some(after) = from.game.then(column) else { return Ok(Vec::new()) };
        let mut reaches = BTreeMap::<Column, Reach>::new();
        for opponent in from.reach.opponents() {
            for reply in self.survey.replies(after.position(), opponent)? {
                let reach = reaches.entry(reply.column).or_default();
                reach.0[opponent as usize] = from.reach.against(opponent) * reply.chance;
            }
        }
        let arrive = |(reply, reach)| Some(Arrival { game: after.then(reply)?, reach });
        Ok(reaches.into_iter().filter_map(arrive).collect())
    }

    /// Goes on from `here` by the likeliest replies, to a plan or to a position that is too rare.
    fn line_from(&mut self, mut here: Arrival) -> Result<Variation, Stopped> {
        let mut line = Variation { game: Game::default(), ending: Destination::Open };
        while let Some((column, ending)) = self.survey.choose(here.game.position(), here.reach)? {
            line.game = here.game.then(column).unwrap_or(line.game);
            if let Some(ending) = ending {
                return Ok(Variation { ending, ..line });
            }
            let Some(next) = likeliest(self.onwards(&here, column)?) else { break };
            if !self.is_wanted(&next) && self.survey.known(next.game.position()).is_none() {
                break;
            }
            here = next;
        }
        Ok(line)
    }
}

/// An open line goes on as another does that passes through its end, so that it is open only where
/// the repertoire really stops.
fn carried_on(mut line: Variation, lines: &[Variation]) -> Variation {
    while line.ending == Destination::Open {
        let (end, discs) = (line.game.position(), line.game.moves().len());
        let longer = lines.iter().filter(|other| other.game.moves().len() > discs);
        let mut both_ways = longer.flat_map(|other| [other.clone(), other.mirrored()]);
        let Some(other) = both_ways.find(|other| other.game.prefix(discs).position() == end) else {
            break;
        };
        let play = |game: Game, &column: &Column| game.then(column).unwrap_or(game);
        let game = other.game.moves()[discs..].iter().fold(line.game, play);
        line = Variation { game, ending: other.ending };
    }
    line
}

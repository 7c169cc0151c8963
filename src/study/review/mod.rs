//! The review of a game, as a short story: its key moments, and then what to do next time.

mod oversight;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

use self::oversight::one_disc;
pub use self::oversight::{Oversight, Win};
use super::answers::{Answer, Answers};
use super::evidence::{fours_marks, played_marks, reason_marks, threats};
use super::habit::{Habit, is_open_three};
use super::show_me::ShowMe;
use super::verdict::{self, Ended, VerdictEvent, Verdicts};
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::explain::{Critique, Explanation, Moment, Reason, Summary};
use crate::coach::{Circumstances, Query};
use crate::game::{Column, Game, Outcome, Position};
use crate::solver::Score;

/// After so many wrong tries, the answer is given.
const TRIES: usize = 2;

pub struct ReviewModel {
    game: Game,
    circumstances: Circumstances,
    summary: Option<Summary>,
    /// Among [`Self::pages`].
    page: usize,
    /// How many discs the graph has been dragged to, away from the page.
    browsed: Option<usize>,
    tries: Vec<Column>,
    /// A wrong try stays on the board until it has landed.
    is_try_falling: bool,
    answers: Answers,
    recent: Verdicts,
}

#[derive(Clone, Copy, PartialEq)]
enum Page<'a> {
    Outcome,
    Moment(&'a Moment),
    NextTime,
}

/// What there is to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic<'a> {
    Pending,
    /// The game after so many discs.
    Step(usize),
    /// How the game ended, where no moment tells that.
    Outcome,
    Find(&'a Explanation),
    Question(Oversight),
    /// A try, and what it overlooks once that is known.
    Wrong(Column, Option<Oversight>),
    /// A better move, and whether the player found it.
    Answer(&'a Moment, &'a Explanation, bool),
    NextTime,
}

pub enum ReviewEvent {
    Drop(Column),
    Browse(usize),
    Next,
    Landed,
    Answered(Answer),
    Summarised(Summary),
    Recalled(VerdictEvent),
}

impl ReviewModel {
    pub fn new(game: Game, circumstances: Circumstances) -> Self {
        Self {
            game,
            circumstances,
            summary: None,
            page: 0,
            browsed: None,
            tries: Vec::new(),
            is_try_falling: false,
            answers: Answers::default(),
            recent: Verdicts::default(),
        }
    }

    /// For a game that was played on this device, with the player's last games against the computer.
    pub fn own(mut self, recent: Vec<Ended>) -> Self {
        self.recent.update(VerdictEvent::Want(recent));
        self
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn circumstances(&self) -> Circumstances {
        self.circumstances
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    /// How many of the game's moves are on the board.
    pub fn step(&self) -> usize {
        self.browsed.or(self.moment().map(|it| it.index)).unwrap_or(self.game.moves().len())
    }

    /// The position after [`Self::step`].
    pub fn before(&self) -> Position {
        self.game.prefix(self.step()).position()
    }

    /// Which moment is shown, from 1, if there are several, and of how many.
    pub fn place(&self) -> Option<(usize, usize)> {
        let (moment, all) = (self.moment()?, &self.summary()?.moments);
        let number = all.iter().position(|other| other == moment)? + 1;
        (all.len() > 1).then_some((number, all.len()))
    }

    pub fn shown(&self) -> Game {
        let before = self.game.prefix(self.step());
        let extra = match self.moment() {
            Some(moment) if moment.is_find() => self.game.moves().get(moment.index).copied(),
            _ => self.tries.last().copied().filter(|_| self.is_try_falling || self.is_solved()),
        };
        extra.and_then(|column| before.then(column)).unwrap_or(before)
    }

    pub fn is_open(&self) -> bool {
        self.moment().is_some_and(|moment| !moment.is_find())
            && !(self.is_solved() || self.is_try_falling || self.tries.len() >= TRIES)
    }

    pub fn topic(&self) -> Topic<'_> {
        match (self.browsed, self.pages().get(self.page)) {
            (Some(step), _) => Topic::Step(step),
            (_, None) => Topic::Pending,
            (_, Some(Page::Outcome)) => Topic::Outcome,
            (_, Some(Page::NextTime)) => Topic::NextTime,
            (_, Some(Page::Moment(moment))) => self.topic_of(moment).unwrap_or(Topic::Pending),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let before = self.before();
        let in_game = self.game.moves().get(self.step()).copied();
        let drawn = |column, oversight: Oversight| {
            let (critique, better) = self.compared(self.moment()?, column)?;
            Some(oversight.marks(before, critique, better))
        };
        let (marks, mark) = match self.topic() {
            Topic::Outcome => {
                let decider = self.summary().and_then(|summary| summary.decider.as_ref());
                (decider.map(|decider| verdict::marks(&self.game, decider)), None)
            }
            Topic::Find(played) if is_tactic(played) => {
                (Some(one_disc(played_marks(before, played))), None)
            }
            Topic::Find(played) => {
                let last = self.game.last_cell();
                (Some(threats(before, before.turn(), &[played.cell], last.as_slice())), None)
            }
            Topic::Answer(_, better, is_found) => {
                let marks = match (self.overlooked(), is_found) {
                    (_, true) if is_tactic(better) => Some(one_disc(played_marks(before, better))),
                    (_, false) if is_tactic(better) => Some(one_disc(reason_marks(before, better))),
                    (
                        Some(
                            it @ (Oversight::Under(_)
                            | Oversight::Wasted(_)
                            | Oversight::Allowed(Win::Fours(_))),
                        ),
                        _,
                    ) => in_game.and_then(|column| drawn(column, it)),
                    _ => better
                        .fours
                        .as_ref()
                        .filter(|it| it.winner == before.turn())
                        .map(|it| fours_marks(it, before)),
                };
                (marks, (!is_found).then_some(Mark::DropHere(better.column())))
            }
            Topic::Question(oversight) => {
                (in_game.and_then(|column| drawn(column, oversight)), in_game.map(Mark::Played))
            }
            Topic::Wrong(column, Some(oversight)) if !self.is_try_falling => {
                let cross = before.landing_cell(column).filter(|_| oversight.loses());
                (drawn(column, oversight), cross.map(Mark::HandsOver))
            }
            _ => (None, None),
        };
        marks.into_iter().flatten().chain(mark).collect()
    }

    /// What the game's move overlooked, at the moment that is shown.
    pub fn overlooked(&self) -> Option<Oversight> {
        self.oversight(self.moment()?, self.game.moves()[self.step()])
    }

    /// The game's move, set against the best one, at the moment that is shown.
    pub fn critique_of_game(&self) -> Option<&Critique> {
        self.critique(self.moment()?, self.game.moves()[self.step()])
    }

    /// The opponent's answer to the last try, or else to the game's move.
    pub fn reply(&self) -> Option<Column> {
        let column = self.tries.last().or(self.game.moves().get(self.step()))?;
        Some(self.critique(self.moment()?, *column)?.reply.as_ref()?.column())
    }

    /// The advice of the last page: the result's own, or else that of the costliest moment.
    pub fn habit(&self) -> Habit {
        let ended = (self.game.clone(), self.circumstances);
        let decider = self.summary().and_then(|summary| summary.decider.as_ref());
        let of_moment = || {
            let moment = self.costliest()?;
            let habit = self.oversight(moment, self.game.moves()[moment.index])?.habit();
            let is_plain = decider.is_some_and(|it| is_open_three(&self.game, &it.clincher));
            Some(if habit == Habit::StopDoubles && is_plain { Habit::StopOpenTwos } else { habit })
        };
        decider
            .and_then(|it| Habit::lacking(&ended, it))
            .or_else(of_moment)
            .unwrap_or(Habit::Attack)
    }

    /// How many of the player's last games went for want of [`Self::habit`], if several did, and of
    /// how many.
    pub fn toll(&self) -> Option<(usize, usize)> {
        let (recent, habit) = (self.recent.all()?, Some(self.habit()));
        let lost = recent.iter().filter(|(ended, it)| Habit::lacking(ended, it) == habit).count();
        (lost > 1).then_some((lost, recent.len()))
    }

    fn pages(&self) -> Vec<Page<'_>> {
        let Some(Summary { moments, .. }) = self.summary() else { return Vec::new() };
        let Circumstances { learner, forfeiter, .. } = self.circumstances;
        let has_won =
            learner.is_some_and(|it| self.game.position().outcome() == Some(Outcome::Win(it)));
        let is_untold = moments
            .first()
            .is_none_or(|first| forfeiter.is_some() || (has_won && !first.is_find()));
        let opening = is_untold.then_some(Page::Outcome);
        opening
            .into_iter()
            .chain(moments.iter().map(Page::Moment))
            .chain([Page::NextTime])
            .collect()
    }

    fn moment(&self) -> Option<&Moment> {
        match self.pages().get(self.page) {
            Some(&Page::Moment(moment)) if self.browsed.is_none() => Some(moment),
            _ => None,
        }
    }

    fn costliest(&self) -> Option<&Moment> {
        self.summary()?.moments.iter().rev().filter(|it| !it.is_find()).max_by_key(|it| it.cost())
    }

    fn is_solved(&self) -> bool {
        let tried = self.moment().zip(self.tries.last());
        tried.is_some_and(|(moment, tried)| moment.better.iter().any(|(it, _)| it == tried))
    }

    fn topic_of<'a>(&'a self, moment: &'a Moment) -> Option<Topic<'a>> {
        let in_game = self.game.moves()[moment.index];
        let played = |column| Some(&self.critique(moment, column)?.played);
        Some(match (moment.better.first(), self.tries.last()) {
            (None, _) => Topic::Find(played(in_game)?),
            (_, None) => Topic::Question(self.oversight(moment, in_game)?),
            (_, Some(&tried)) if self.is_solved() => Topic::Answer(moment, played(tried)?, true),
            (Some(&(better, _)), _) if self.tries.len() >= TRIES && !self.is_try_falling => {
                Topic::Answer(moment, played(better)?, false)
            }
            (_, Some(&tried)) => Topic::Wrong(tried, self.oversight(moment, tried)),
        })
    }

    fn critique(&self, moment: &Moment, column: Column) -> Option<&Critique> {
        self.answers.critique(self.game.prefix(moment.index).position(), column)
    }

    /// A drop in `column`, and the best of the better moves.
    fn compared(&self, moment: &Moment, column: Column) -> Option<(&Critique, &Explanation)> {
        let better = &self.critique(moment, moment.better.first()?.0)?.played;
        Some((self.critique(moment, column)?, better))
    }

    fn oversight(&self, moment: &Moment, column: Column) -> Option<Oversight> {
        let (critique, better) = self.compared(moment, column)?;
        let oversight = Oversight::of(self.game.prefix(moment.index).position(), critique, better);
        // The fours may yet give a reason, and the words should not change under the reader.
        let may_deepen = |column| self.critique(moment, column).is_some_and(Critique::can_deepen);
        let is_final =
            !oversight.is_vague() || !(may_deepen(column) || may_deepen(better.column()));
        is_final.then_some(oversight)
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.browsed, self.is_try_falling) = (page, None, false);
        self.tries.clear();
    }

    /// The moment that is shown comes first, and then the others, so that Next never waits.
    fn ask_about_moments(&self) -> Option<Query<Answer>> {
        let mut moments = self.moment().into_iter().chain(&self.summary()?.moments);
        moments.find_map(|moment| {
            let (before, in_game) =
                (self.game.prefix(moment.index), self.game.moves()[moment.index]);
            let better = moment.better.first().map(|&(column, _)| column);
            let tried = self.tries.last().copied().filter(|_| self.moment() == Some(moment));
            let columns = || [Some(in_game), better, tried].into_iter().flatten();
            let wrong =
                || [Some(in_game), tried.filter(|_| !self.is_solved())].into_iter().flatten();
            let is_unexplained =
                better.is_some() && wrong().any(|it| self.oversight(moment, it).is_none());
            let deeper = |column| self.answers.ask_deeper_critique(&before, column);
            (columns().find_map(|column| self.answers.ask_critique(&before, column)))
                .or_else(|| columns().filter(|_| is_unexplained).find_map(deeper))
        })
    }
}

/// Whether a move's own reason is short enough to tell.
fn is_tactic(played: &Explanation) -> bool {
    use Reason::{Attack, Block, Four, SetsUp, Stops};
    matches!(played.reason, Four | Attack(_) | SetsUp | Block | Stops(_))
}

impl Model for ReviewModel {
    type Event = ReviewEvent;
    type Fact = Infallible;

    fn update(&mut self, event: ReviewEvent) -> Vec<BoardEffect<Infallible>> {
        let mut effects = Vec::new();
        match event {
            ReviewEvent::Drop(column) if self.is_open() => {
                if BoardEffect::play(&mut self.shown(), column, &mut effects) {
                    self.tries.push(column);
                    self.is_try_falling = !self.is_solved();
                }
            }
            ReviewEvent::Landed => self.is_try_falling = false,
            ReviewEvent::Browse(step) => {
                self.turn_to(self.page);
                let step = step.min(self.game.moves().len()).max(self.circumstances.preset);
                self.browsed = (step != self.step()).then_some(step);
            }
            // From the graph, it goes back to the page that was left.
            ReviewEvent::Next if self.browsed.is_some() => self.turn_to(self.page),
            ReviewEvent::Next if self.page + 1 < self.pages().len() => self.turn_to(self.page + 1),
            ReviewEvent::Answered(answer) => self.answers.learn(answer),
            ReviewEvent::Summarised(summary) => self.summary = Some(summary),
            ReviewEvent::Recalled(event) => _ = self.recent.update(event),
            ReviewEvent::Drop(_) | ReviewEvent::Next => {}
        }
        effects
    }

    /// The better move's line, or how a wrong try is punished.
    fn line_to_show(&self) -> Option<ShowMe> {
        let moment = self.moment()?;
        let (first, is_refuted) = match self.topic() {
            Topic::Find(played) | Topic::Answer(_, played, _) => (played, false),
            Topic::Wrong(column, Some(oversight)) if oversight.loses() => {
                (&self.critique(moment, column)?.played, true)
            }
            _ => (&self.critique(moment, moment.better.first()?.0)?.played, false),
        };
        let line = ShowMe::new(self.game.prefix(moment.index), first);
        // Unless a win was found or missed, the point is the move, not how two solvers would go on.
        let is_a_win = matches!(self.overlooked(), None | Some(Oversight::Missed(_)));
        let is_whole = is_refuted || (is_a_win && first.score >= Score::DRAW);
        Some(if is_whole { line } else { line.without_its_end() })
    }

    /// In the order in which the player needs it.
    fn job(&self) -> Option<Job<ReviewEvent>> {
        if self.is_try_falling {
            return Some(Job::Pause(self.shown(), ReviewEvent::Landed));
        }
        let summary = || Query::summary(self.game.clone(), self.circumstances);
        let query = (self.summary.is_none().then(|| summary().map(ReviewEvent::Summarised)))
            .or_else(|| Some(self.ask_about_moments()?.map(ReviewEvent::Answered)))
            .or_else(|| Some(self.recent.query()?.map(ReviewEvent::Recalled)));
        query.map(Job::Ask)
    }
}

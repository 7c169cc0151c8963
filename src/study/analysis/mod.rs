//! The analysis board: both sides are the player's, and every line that is tried stays in a tree.

#[cfg(test)]
mod tests;

use super::answers::{Answer, Answers};
use super::evidence::{fours_marks, settled_marks};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::explain::{Explanation, Opening, Reason};
use crate::coach::{Circumstances, Query};
use crate::game::tree::{Edit, Tree};
use crate::game::{Column, Game};
use crate::solver::Score;

pub struct AnalysisModel {
    tree: Tree,
    shown: Game,
    /// The whole line that `shown` is on. Going back and forward again stays on it.
    line: Game,
    hides_answers: bool,
    answers: Answers,
    circumstances: Circumstances,
    /// The moves that have been found to cost real chances.
    errors: Vec<Game>,
    /// The last line that was searched for them.
    judged: Game,
}

pub enum AnalysisEvent {
    Drop(Column),
    Back,
    Forward,
    Show(Game),
    /// Makes the line that is shown the main one.
    Promote,
    /// Removes the last move shown and all after it; on the empty board, everything.
    Delete,
    /// The tree as it is stored, which another window may have changed.
    Follow(Tree),
    HideAnswers(bool),
    /// Whose chances count, and which moves were only set up.
    Know(Circumstances),
    Answered(Answer),
    /// The places of the line's costly moves.
    Judged(Vec<usize>),
}

impl AnalysisModel {
    /// `shown` joins the tree.
    pub fn new(mut tree: Tree, shown: Game, hides_answers: bool) -> Self {
        tree.add(&shown);
        let (line, answers, errors) = (tree.line_through(&shown), Answers::default(), Vec::new());
        let (circumstances, judged) = Default::default();
        Self { tree, shown, line, hides_answers, answers, circumstances, errors, judged }
    }

    pub fn circumstances(&self) -> Circumstances {
        self.circumstances
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// `None` while they are hidden.
    pub fn answers(&self) -> Option<&Answers> {
        (!self.hides_answers).then_some(&self.answers)
    }

    pub fn best(&self) -> Option<&Explanation> {
        self.answers()?.explanation(self.shown.position())
    }

    pub fn is_open(&self) -> bool {
        self.shown.position().outcome().is_none()
    }

    pub fn errors(&self) -> &[Game] {
        if self.hides_answers { &[] } else { &self.errors }
    }

    pub fn can_go_back(&self) -> bool {
        self.shown.moves().len() > self.circumstances.preset
    }

    pub fn can_go_forward(&self) -> bool {
        self.shown != self.line
    }

    pub fn can_delete(&self) -> bool {
        !self.tree.is_empty() && (self.can_go_back() || self.circumstances.preset == 0)
    }

    pub fn can_promote(&self) -> bool {
        !self.tree.main_line().moves().starts_with(self.shown.moves())
    }

    pub fn marks(&self) -> Vec<Mark> {
        let position = self.shown.position();
        match self.best() {
            Some(best) if best.score < Score::DRAW && best.fours.is_some() => {
                let fours = best.fours.iter().flat_map(|fours| fours_marks(fours, position));
                fours.chain([Mark::DropHere(best.column())]).collect()
            }
            // With no pattern to be part of, the disc would look as if it had been played.
            Some(best) if best.reason == Reason::Opening(Opening::Centre) => {
                vec![Mark::DropHere(best.column())]
            }
            Some(best) => settled_marks(position, best),
            None => Vec::new(),
        }
    }

    fn show(&mut self, path: Game) {
        if !(self.line.moves().starts_with(path.moves()) && self.tree.contains(&self.line)) {
            self.line = self.tree.line_through(&path);
        }
        // Nobody played the moves that lead to a position that was set up.
        self.shown = self.line.prefix(path.moves().len().max(self.circumstances.preset));
    }

    fn before_shown(&self) -> Game {
        self.shown.prefix(self.shown.moves().len().saturating_sub(1))
    }

    fn note_errors(&mut self, places: Vec<usize>) {
        let paths = places.into_iter().map(|index| self.line.prefix(index + 1));
        let new = Vec::from_iter(paths.filter(|path| !self.errors.contains(path)));
        self.errors.extend(new);
        self.judged = self.line.clone();
    }

    fn ask_about_line(&self) -> Option<Query<AnalysisEvent>> {
        let ask = || Query::costly_moves(self.line.clone(), self.circumstances);
        (self.judged != self.line).then(|| ask().map(AnalysisEvent::Judged))
    }
}

impl Model for AnalysisModel {
    type Event = AnalysisEvent;
    type Fact = Edit;

    fn update(&mut self, event: AnalysisEvent) -> Vec<BoardEffect<Edit>> {
        let (mut effects, mut edit) = (Vec::new(), None);
        match event {
            AnalysisEvent::Drop(column) if self.is_open() => {
                let mut path = self.shown.clone();
                BoardEffect::play(&mut path, column, &mut effects);
                edit = self.tree.add(&path).then(|| Edit::Add(path.clone()));
                self.show(path);
            }
            AnalysisEvent::Back => self.show(self.before_shown()),
            AnalysisEvent::Forward => self.show(self.line.prefix(self.shown.moves().len() + 1)),
            AnalysisEvent::Show(path) if self.tree.contains(&path) => self.show(path),
            AnalysisEvent::Promote if self.can_promote() => {
                self.tree.promote(&self.shown);
                edit = Some(Edit::Promote(self.shown.clone()));
            }
            AnalysisEvent::Delete if self.can_delete() => {
                self.tree.delete(&self.shown);
                edit = Some(Edit::Delete(self.shown.clone()));
                self.show(self.before_shown());
            }
            AnalysisEvent::Follow(tree) => {
                self.tree = tree;
                self.line = self.tree.line_through(&self.tree.nearest(&self.line));
                self.show(self.tree.nearest(&self.shown));
            }
            AnalysisEvent::HideAnswers(hides) => self.hides_answers = hides,
            AnalysisEvent::Know(known) => {
                (self.circumstances, self.errors, self.judged) =
                    (known, Vec::new(), Game::default());
                self.show(self.shown.clone());
            }
            AnalysisEvent::Judged(places) => self.note_errors(places),
            AnalysisEvent::Answered(answer) => self.answers.learn(answer),
            AnalysisEvent::Drop(_)
            | AnalysisEvent::Show(_)
            | AnalysisEvent::Promote
            | AnalysisEvent::Delete => {}
        }
        effects.extend(edit.map(BoardEffect::Remember));
        effects
    }

    fn line_to_show(&self) -> Option<ShowMe> {
        Some(ShowMe::new(self.shown.clone(), self.best()?))
    }

    fn job(&self) -> Option<Job<AnalysisEvent>> {
        let (answers, shown) = (self.answers()?, &self.shown);
        let query = (answers.ask_columns(shown))
            .or_else(|| answers.ask_score(shown))
            .or_else(|| answers.ask_explanation(shown))
            .or_else(|| answers.ask_deeper(shown));
        let query = query.map(|query| query.map(AnalysisEvent::Answered));
        query.or_else(|| self.ask_about_line()).map(Job::Ask)
    }
}

//! A scripted pupil who does Today every day and nothing else, and recalls four answers in five.

use std::rc::Rc;

use fastrand::Rng;

use super::*;
use crate::coach::lessons::{CHALLENGE, Lesson};
use crate::coach::opening::tests::shipped;
use crate::coach::opening::{Pupil, Repertoire};
use crate::coach::tests::engine;
use crate::game::{Game, Outcome};
use crate::solver::{Engine, Score};
use crate::study::openings::{
    Phase, REPERTOIRE, Session, Standing, Task, Trainer, TrainerEvent, TrainerFact,
};
use crate::study::{BoardEffect, Model};

const LAST_DAY: Day = 365;

struct School {
    repertoire: Rc<Repertoire>,
    engine: Engine,
    /// How the pupil plays where it recalls its move, or has none to learn.
    recalling: Pupil,
    guessing: Pupil,
    progress: Progress,
    day: Day,
    rng: Rng,
}

impl School {
    fn new() -> Self {
        let repertoire = Rc::new(shipped());
        let [recalling, guessing] = [usize::MAX, 0].map(|known| Pupil::new(&repertoire, known));
        let (progress, rng) = (Progress::default(), Rng::with_seed(0));
        Self { repertoire, engine: engine(), recalling, guessing, progress, day: 0, rng }
    }

    /// The day, counted from 1, on which a new pupil beats Perfect.
    fn days_to_beat_perfect(&mut self, seed: u64) -> Day {
        (self.progress, self.day, self.rng) = (Progress::default(), 0, Rng::with_seed(seed));
        while !self.progress.has_learnt(CHALLENGE) && self.day < LAST_DAY {
            self.day += 1;
            let path = Path::of(&self.progress, &History::default());
            for errand in
                Agenda::plan(&self.progress, &path, &[], Strength::HIGHEST, self.day).errands
            {
                match errand {
                    Errand::Lesson(id) => {
                        self.note(Practice::FinishLesson(Lesson::named(&id).unwrap().id))
                    }
                    Errand::Position(key) => {
                        let knew = self.recalls();
                        self.note(Practice::Recall { origin: Origin::Game, key, knew });
                    }
                    Errand::Lines => self.train(),
                    Errand::Challenge => self.play(),
                    Errand::Puzzle(_) => {}
                }
            }
        }
        self.day
    }

    fn recalls(&mut self) -> bool {
        self.rng.u8(..5) > 0
    }

    fn note(&mut self, practice: Practice) {
        self.progress.apply(practice, self.day);
    }

    fn train(&mut self) {
        let (seed, standing) =
            (self.rng.u32(..), |key: &str| self.progress.queue.standing(key, self.day));
        let mut trainer =
            Trainer::new(Session::new(Rc::clone(&self.repertoire), standing, seed), seed);
        let mut effects = Vec::new();
        loop {
            while let Some(answer) = trainer.answer() {
                if *trainer.phase() == Phase::Asking(Task::Recall) && !self.recalls() {
                    effects.extend(trainer.update(TrainerEvent::Hint));
                }
                effects.extend(trainer.update(TrainerEvent::Drop(answer)));
                trainer.update(TrainerEvent::PauseOver);
            }
            if !trainer.session().has_more() {
                break;
            }
            trainer.update(TrainerEvent::NextLine);
        }
        for effect in effects {
            match effect {
                BoardEffect::Remember(TrainerFact::Recalled { key, knew }) => {
                    self.note(Practice::Recall { origin: Origin::Opening, key, knew })
                }
                BoardEffect::Remember(_) => self.note(Practice::FinishLesson(REPERTOIRE)),
                _ => {}
            }
        }
    }

    /// One game, up to the first slip. A move that was never shown, or is forgotten, is guessed.
    fn play(&mut self) {
        let (mut game, seed) = (Game::default(), self.rng.u64(..));
        loop {
            let card = self
                .repertoire
                .place_of(game.position())
                .map(|it| self.repertoire.cards()[it].key());
            let knows = card.is_none_or(|key| {
                self.progress.queue.standing(&key, self.day) != Standing::New && self.recalls()
            });
            let pupil = if knows { &self.recalling } else { &self.guessing };
            let after = game.then(pupil.choose(&game, self.rng.u64(..)).unwrap()).unwrap();
            let position = after.position();
            if position.outcome() == Some(Outcome::Win(Disc::Black)) {
                return self.note(Practice::FinishLesson(CHALLENGE));
            }
            if self.engine.solver().solve(position, &mut || false).unwrap() >= Score::DRAW {
                let key = game.to_string();
                return self.note(Practice::Recall { origin: Origin::Game, key, knew: false });
            }
            let reply = self.engine.choose(position, Strength::HIGHEST, seed, &mut || false);
            game = after.then(reply.unwrap().unwrap()).unwrap();
        }
    }
}

fn days_of(pupils: u64) -> Vec<Day> {
    let mut school = School::new();
    let mut days = Vec::from_iter((0..pupils).map(|seed| school.days_to_beat_perfect(seed)));
    days.sort_unstable();
    days
}

#[test]
fn today_alone_leads_to_beating_perfect_within_weeks() {
    let days = days_of(3);
    assert!(days[1] <= 20 && days[2] <= 30, "{days:?}");
}

#[test]
#[ignore = "measures the figures of docs/coach.md"]
fn the_days_of_forty_pupils() {
    let days = days_of(40);
    println!("{days:?}");
    assert!(days[20] <= 18 && days[39] <= 25);
}

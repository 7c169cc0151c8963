use std::rc::Rc;

use fastrand::Rng;

use super::*;
use crate::coach::Puzzle;
use crate::coach::tests::shipped_puzzles;
use crate::game::tree::Edit;

fn import(state: &mut State, backup: &State, precedence: Precedence) -> Merged {
    match state.act(Action::import(Rc::new(backup.clone()), precedence)) {
        Some(Effect::Imported(merged)) => merged,
        other => panic!("{other:?}"),
    }
}

fn offer(state: &mut State, backup: &State) -> Merged {
    import(state, backup, Precedence::Device)
}

fn another_device() -> State {
    State::new(Occasion { seed: 99, time: OCCASION.time + 9999, ..OCCASION })
}

#[test]
fn an_earlier_point_of_the_round_does_not_displace_its_win() {
    let mut state = friends();
    play(&mut state, "4");
    let backup = state.clone();
    state.act(Action::Undo);
    play(&mut state, WON);
    assert!(offer(&mut state, &backup).left.round);
    assert_eq!((moves(&state).as_str(), listed(&state)), (WON, vec![WON.into()]));
    assert!(import(&mut state, &backup, Precedence::Backup).taken.round);
    assert_eq!((moves(&state).as_str(), listed(&state)), ("4", vec![WON.into()]));
}

#[test]
fn a_round_finished_differently_on_two_devices_is_two_games_on_each() {
    let mut first = friends();
    play(&mut first, "121212");
    let mut second = first.clone();
    play(&mut first, "1");
    play(&mut second, "32");
    for _ in 0..3 {
        offer(&mut first, &second);
        offer(&mut second, &first);
        assert_eq!([listed(&first), listed(&second)], [[WON, LOST]; 2]);
        first.act(Action::Rematch);
    }
}

#[test]
fn a_round_that_went_on_elsewhere_is_taken_up() {
    let mut here = friends();
    play(&mut here, "1212");
    let [mut ahead, mut aside] = [here.clone(), here.clone()];
    play(&mut ahead, "12");
    play(&mut aside, "77");
    assert!(offer(&mut here, &ahead).taken.round && offer(&mut here, &aside).left.round);
    assert_eq!(moves(&here), "121212");
}

#[test]
fn what_was_left_or_deleted_after_an_import_comes_back_only_on_request() {
    let mut backup = friends();
    play(&mut backup, WON);
    backup.act(Action::Rematch);
    play(&mut backup, "44");
    let mut state = another_device();
    let taken = offer(&mut state, &backup).taken;
    assert_eq!((taken.games, taken.round, state.wins()), (1, true, [1, 0]));
    state.act(Action::Delete(state.history().rounds()[0].trace()));
    state.act(Action::Undo);
    state.act(Action::NewGame(state.choices.clone()));

    let before = state.clone();
    let left = Haul { games: 1, round: true, ..Haul::default() };
    assert_eq!(
        (offer(&mut state, &backup), &state),
        (Merged { left, ..Merged::default() }, &before)
    );
    assert_eq!(
        import(&mut state, &backup, Precedence::Backup),
        Merged { taken: left, ..Merged::default() }
    );
    assert_eq!((moves(&state).as_str(), listed(&state)), ("44", vec![WON.into()]));
}

#[test]
fn a_new_device_meets_the_player_at_the_level_of_their_games() {
    let (mut backup, mut state) = (State::new(OCCASION), another_device());
    play(&mut backup, WON);
    offer(&mut state, &backup);
    backup.act(Action::Rematch);
    assert_eq!(state.round.opponent, backup.round.opponent);
}

#[test]
fn a_match_goes_on_from_between_two_rounds_and_stays_away_once_it_is_left() {
    let (mut backup, mut state) = (friends(), another_device());
    let table = Sitting { goal: Some(3), ..Sitting::default() };
    backup.act(Action::NewGame(Choices { table, ..backup.choices.clone() }));
    play(&mut backup, WON);
    assert!(offer(&mut state, &backup).taken.round);
    assert!(state.round.is_shared() && state.round.first_seat == Disc::White);
    assert_eq!(
        (state.wins(), state.stake(), listed(&state).len()),
        ([1, 0], Some(Stake::Match), 1)
    );
    state.act(Action::NewGame(state.choices.clone()));
    let before = state.clone();
    assert!(offer(&mut state, &backup).left.round && state == before);
}

#[test]
fn a_round_that_is_insisted_on_brings_its_own_score() {
    let (mut state, mut backup) = (friends(), another_device());
    play(&mut state, WON);
    backup.act(Action::NewGame(state.choices.clone()));
    play(&mut backup, "4");
    assert!(offer(&mut state, &backup).left.round);
    import(&mut state, &backup, Precedence::Backup);
    assert_eq!((moves(&state).as_str(), state.wins()), ("4", [0, 0]));
}

#[test]
fn two_streaks_join() {
    let [mut old, mut new] = [friends(), another_device()];
    Rc::make_mut(&mut old.progress).daily.add(70, 99);
    Rc::make_mut(&mut new.progress).daily.add(100, 100);
    offer(&mut new, &old);
    assert_eq!(new.progress.daily.length_on(100), 31);
}

#[test]
fn settings_and_names_are_taken_one_by_one_and_a_clash_is_reported() {
    let mut backup = friends();
    backup.settings = Settings { theme: Theme::Dark, speed: Speed::Slow, ..backup.settings };
    backup.act(Action::Rename(Seat::First, name("Ada")));
    let mut state = another_device();
    state.settings.speed = Speed::Fast;
    let Merged { taken, left } = offer(&mut state, &backup);
    assert!(taken.settings && taken.choices && left.settings && !left.choices);
    assert_eq!((state.settings.theme, state.settings.speed), (Theme::Dark, Speed::Fast));
    assert_eq!(state.choices, backup.choices);
    import(&mut state, &backup, Precedence::Backup);
    assert_eq!(state.settings, backup.settings);
}

#[test]
fn names_and_wins_stay_with_the_people_who_own_them() {
    let mut backup = friends();
    backup.act(Action::Rename(Seat::First, name("Zoë")));
    play(&mut backup, WON);
    let [mut solo, mut pair] = [another_device(), another_device()];
    play(&mut solo, "4");
    pair.act(Action::Rename(Seat::First, name("Cy")));
    for (mut state, first, wins) in [(solo, "Zoë", [1, 0]), (pair, "Cy", [0, 0])] {
        offer(&mut state, &backup);
        assert_eq!((state.choices.table.people[0].name.as_str(), state.wins()), (first, wins));
        assert_eq!(state.history().rounds()[0].opponent, backup.round.opponent);
    }
}

pub fn random_action(rng: &mut Rng, state: &State, puzzles: &[Puzzle]) -> Action {
    let puzzle = puzzles[rng.usize(..12)].clone();
    let games = state.history();
    let link = rng.choice(state.links.iter()).map_or(0, LinkGame::number);
    match rng.u32(..100) {
        0..50 => dropping(state, rng.char('1'..='3')),
        50..54 => Action::Undo,
        54..56 => Action::Resign(Seat::First),
        56..68 => Action::Rematch,
        68..71 => {
            let table = Sitting { goal: rng.bool().then_some(2), ..state.choices.table.clone() };
            let mode = if rng.bool() { Mode::Friend } else { Mode::Computer };
            Action::NewGame(Choices { mode, table, ..state.choices.clone() })
        }
        71..73 => Action::Hinted,
        73..75 => Action::Rename(Seat::First, name(["Ada", "Bo"][rng.usize(..2)])),
        75..77 => {
            rng.choice(games.rounds()).map_or(Action::Undo, |round| Action::Delete(round.trace()))
        }
        77..80 => Action::from(Practice::FinishPuzzle(Attempt {
            puzzle,
            is_unaided: rng.bool(),
            daily: Some(rng.u32(..9)),
        })),
        80 => Action::from(Practice::Recall {
            origin: Origin::Opening,
            key: "44".into(),
            knew: rng.bool(),
        }),
        81 => [Practice::Reveal(puzzle.game().clone()), Practice::FinishDrill("win-1")]
            [rng.usize(..2)]
        .clone()
        .into(),
        82..84 => {
            let discs = puzzle.game().moves().len();
            let (day, position) = (discs as Day, Some(puzzle.game().to_string()));
            match discs % 4 {
                0 => Practice::Find((1, day % 3), day, Finding { position, lesson: None }),
                1 => Practice::Plan(Agenda { day, done: 0, errands: vec![Errand::Lines] }),
                2 => Practice::FinishErrand(Errand::Lines),
                _ => Practice::Hold(discs),
            }
            .into()
        }
        84..86 => Action::from(Practice::Stumble(puzzle.game().clone())),
        86 => Action::from(Practice::Bookmark("double", Bookmark::at(rng.u32(..4)))),
        87 => Action::from(Practice::FinishLesson(["rules", "centre", "double"][rng.usize(..3)])),
        88 => Action::Configure(Setting::Speed([Speed::Fast, Speed::Slow][rng.usize(..2)])),
        89 => [
            Action::Seat(Seat::Second, name(["Bo", "Cy"][rng.usize(..2)])),
            Action::ChooseDisc(Seat::First, rng.choice(Emblem::ALL)),
            Action::ResetScore,
        ][rng.usize(..3)]
        .clone(),
        90..92 => Action::Explore(Subject::Saved(rng.u32(..2)), Edit::Add(puzzle.game().clone())),
        92 => Action::Invite(Colour::Random, Name::default()),
        93..96 => Action::InLink(link, LinkAction::Drop(Column::ALL[rng.usize(..2)])),
        96 => Action::InLink(link, LinkAction::Resign),
        _ => Action::InLink(link, LinkAction::Send),
    }
}

/// Three devices that are played on, and now and then import each other's backups.
fn random_devices(seed: u64, puzzles: &[Puzzle]) -> [State; 3] {
    let mut rng = Rng::with_seed(seed);
    let mut devices = [0, 1, 2].map(|seed| State::new(Occasion { seed, ..OCCASION }));
    for step in 0..rng.u64(..500) {
        let (backup, precedence) = (Rc::new(devices[rng.usize(..3)].clone()), rng.u32(..4));
        let state = &mut devices[rng.usize(..3)];
        let action = match rng.u32(..12) {
            0 => Action::import(
                backup,
                if precedence == 0 { Precedence::Backup } else { Precedence::Device },
            ),
            _ => random_action(&mut rng, state, puzzles),
        };
        state.apply(action, Occasion { seed: rng.u32(..), time: OCCASION.time + step, ..OCCASION });
    }
    devices
}

fn games(state: &State) -> Vec<Rc<Round>> {
    let mut games = state.history().rounds().to_vec();
    games.sort_by_key(|round| round.trace());
    games
}

/// As it is, or as the round went on after that ending was taken back.
fn stands_in(state: &State, game: &Round) -> bool {
    let stands = |other: &Rc<Round>| other.trace() == game.trace() || other.has_undone(game);
    state.history().rounds().iter().any(stands)
}

fn assert_nothing_is_lost(before: &State, after: &State) {
    assert!(games(before).iter().all(|game| stands_in(after, game)));
    assert!(!before.round.is_under_way() || after.round.continues(&before.round));
    assert!(
        before.links.iter().all(|game| after
            .link(game.number())
            .unwrap()
            .round
            .continues(&game.round))
    );
    for analysis in &before.analyses.kept {
        let tree = after.analyses.tree(&analysis.subject);
        assert!(analysis.tree.lines().iter().all(|line| tree.contains(line)));
    }
    let (old, new) = (&before.progress, &after.progress);
    assert!(old.finished.iter().all(|moves| new.finished.contains(moves)));
    assert!(old.bookmarks.get("double") <= new.bookmarks.get("double"));
    assert!(old.drills_done("win-1") <= new.drills_done("win-1"));
    assert!(old.queue.cards().all(|(key, card)| new.queue.get(key) >= Some(card)));
    assert!(old.agenda <= new.agenda && old.best_hold <= new.best_hold);
    assert!(old.lessons.iter().all(|lesson| new.has_learnt(lesson)));
    assert!(
        (0..10)
            .all(|day| old.daily.length_on(day) <= new.daily.length_on(day)
                || new.daily.includes(day))
    );
}

#[test]
fn an_import_loses_nothing_twice_is_once_and_the_order_does_not_matter() {
    let puzzles = shipped_puzzles();
    let mut games_taken = 0;
    for seed in 0..std::env::var("MERGES").map_or(1000, |count| count.parse().unwrap()) {
        let [own, second, third] = random_devices(seed, &puzzles);
        let [forwards, backwards] = [[&second, &third], [&third, &second]].map(|backups| {
            let mut state = own.clone();
            for backup in backups {
                let before = state.clone();
                games_taken += offer(&mut state, backup).taken.games;
                assert_nothing_is_lost(&before, &state);
                let is_settled = |game: &Rc<Round>| {
                    stands_in(&state, game) || before.library.is_dismissed(game.trace())
                };
                assert!(games(backup).iter().all(is_settled), "seed {seed}");
                let once = state.clone();
                assert_eq!(offer(&mut state, backup).taken, Haul::default(), "seed {seed}");
                assert!(state == once, "seed {seed}");
            }
            state
        });
        assert_eq!(games(&forwards), games(&backwards), "seed {seed}");
        assert_eq!(forwards.progress, backwards.progress, "seed {seed}");
    }
    assert!(games_taken > 100);
}

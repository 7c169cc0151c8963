//! Which screen is showing: on web, it is also the URL's fragment.

use std::fmt;

use dioxus::html::input_data::MouseButton;
use dioxus::prelude::*;

use crate::coach::PuzzleTheme;
use crate::coach::drill::Grade;
use crate::coach::lessons::Lesson;
use crate::platform;
use crate::state::{Round, RoundId};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play,
    Puzzles,
    Puzzle(Source),
    /// The same, beginning with the puzzle after these moves.
    PuzzleOf(Source, String),
    /// The puzzle after these moves, if there is one.
    SharedPuzzle(String),
    Learn,
    Today,
    /// The rules, tips and questions.
    Guide,
    Lesson(&'static Lesson),
    Drill(&'static str, Grade),
    /// The position after these moves, to be played out against Perfect.
    PlayOut(String),
    Openings,
    Challenge,
    Games,
    /// The review of a game, whose moves may turn out not to be one.
    Game(String),
    /// The review of one of the player's rounds, since several may have the same moves.
    Round(String, RoundId),
    /// The analysis board after these moves, if any.
    Analysis(String),
    /// Setting up a position, from the one after these moves.
    SetUp(String),
    /// Links from friends, with `Letter::MARK` between them. Any may turn out to be damaged.
    Letter(String),
    /// The game by link that has this number.
    Link(u32),
    Settings,
}

/// Where the next puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Daily,
    /// The easier puzzle of the day.
    Easier,
    Practice,
    Theme(PuzzleTheme),
}

impl Source {
    pub fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::Easier)
    }

    fn all() -> impl Iterator<Item = Self> {
        let themes = PuzzleTheme::ALL.map(Self::Theme);
        [Self::Daily, Self::Easier, Self::Practice].into_iter().chain(themes)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Practice => "practice",
            Self::Easier => "easier",
            Self::Theme(theme) => theme.name(),
        }
    }
}

impl Route {
    /// An unknown path leads to the board.
    pub fn parse(path: &str) -> Self {
        if path == "/play/" {
            return Self::Letter(String::new());
        }
        let path = path.trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("today", _) | ("puzzles", "own" | "missed") => Self::Today,
            ("puzzles", path) => Self::in_puzzles(path),
            ("puzzle", "") => Self::Puzzles,
            ("puzzle", moves) => Self::SharedPuzzle(moves.into()),
            ("learn", path) => Self::in_learn(path),
            ("games", _) | ("game", "") => Self::Games,
            ("game", moves) => Self::round(moves).unwrap_or_else(|| Self::Game(moves.into())),
            ("analysis", moves) => Self::Analysis(moves.into()),
            ("set-up", moves) => Self::SetUp(moves.into()),
            ("play", letter) if !letter.is_empty() => Self::Letter(letter.into()),
            ("link", number) => number.parse().map_or(Self::Games, Self::Link),
            ("settings", _) => Self::Settings,
            _ => Self::Play,
        }
    }

    fn in_puzzles(path: &str) -> Self {
        let (name, item) = path.split_once('/').unwrap_or((path, ""));
        let grade = Grade::ALL.into_iter().find(|&(other, _)| (name, item) == ("finish", other));
        match Source::all().find(|source| source.name() == name) {
            Some(source) if item.is_empty() => Self::Puzzle(source),
            Some(source) => Self::PuzzleOf(source, item.into()),
            None => grade.map_or(Self::Puzzles, |(name, grade)| Self::Drill(name, grade)),
        }
    }

    fn in_learn(path: &str) -> Self {
        match path.split_once('/').unwrap_or((path, "")) {
            ("finish", _) => Self::in_puzzles(path),
            ("openings", "train" | "session") => Self::Openings,
            ("guide", _) => Self::Guide,
            ("challenge", _) => Self::Challenge,
            ("play", moves) if !moves.is_empty() => Self::PlayOut(moves.into()),
            _ => Lesson::named(path).map_or(Self::Learn, Self::Lesson),
        }
    }

    fn round(text: &str) -> Option<Self> {
        let (moves, id) = text.split_once("?round=")?;
        let (started, seed) = id.split_once('-')?;
        Some(Self::Round(moves.into(), (started.parse().ok()?, seed.parse().ok()?)))
    }

    pub fn review_of(round: &Round) -> Self {
        Self::Round(round.moves.to_string(), round.id)
    }

    pub fn shows_a_puzzle(&self) -> bool {
        matches!(self, Self::Today | Self::Puzzle(_) | Self::PuzzleOf(..) | Self::SharedPuzzle(_))
    }

    /// The tab under which this screen lies.
    pub fn tab(&self) -> Self {
        match self {
            Self::Puzzle(_) | Self::PuzzleOf(..) | Self::SharedPuzzle(_) => Self::Puzzles,
            Self::Drill(..) | Self::PlayOut(_) => Self::Puzzles,
            Self::Today | Self::Guide | Self::Lesson(_) | Self::Openings | Self::Challenge => {
                Self::Learn
            }
            Self::Game(_)
            | Self::Round(..)
            | Self::Analysis(_)
            | Self::SetUp(_)
            | Self::Letter(_)
            | Self::Link(_) => Self::Games,
            Self::Play | Self::Puzzles | Self::Learn | Self::Games | Self::Settings => self.clone(),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (screen, item) = match self {
            Self::Play => ("", ""),
            Self::Puzzles => ("puzzles", ""),
            Self::Puzzle(source) => ("puzzles/", source.name()),
            Self::SharedPuzzle(moves) => ("puzzle/", moves.as_str()),
            Self::PuzzleOf(source, moves) => {
                return write!(f, "/puzzles/{}/{moves}", source.name());
            }
            Self::Drill(name, _) => ("puzzles/finish/", *name),
            Self::PlayOut(moves) => ("learn/play/", moves.as_str()),
            Self::Today => ("today", ""),
            Self::Guide => ("learn/", "guide"),
            Self::Openings => ("learn/openings/", "train"),
            Self::Challenge => ("learn/", "challenge"),
            Self::Learn => ("learn", ""),
            Self::Lesson(lesson) => ("learn/", lesson.id),
            Self::Games => ("games", ""),
            Self::Game(moves) => ("game/", moves.as_str()),
            Self::Round(moves, (started, seed)) => {
                return write!(f, "/game/{moves}?round={started}-{seed}");
            }
            Self::Analysis(moves) if moves.is_empty() => ("analysis", ""),
            Self::Analysis(moves) => ("analysis/", moves.as_str()),
            Self::SetUp(moves) => ("set-up/", moves.as_str()),
            Self::Letter(letter) => ("play/", letter.as_str()),
            Self::Link(number) => return write!(f, "/link/{number}"),
            Self::Settings => ("settings", ""),
        };
        write!(f, "/{screen}{item}")
    }
}

/// One stay on a screen. Each gets a fresh screen, which lasts even if it changes its address.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub number: u32,
    pub route: Route,
    pub came_from: Route,
}

pub fn use_router() {
    use_context_provider(|| {
        let visit = Signal::new(Visit { number: 0, route: Route::Play, came_from: Route::Play });
        platform::watch_route(move |path| arrive(visit, Route::parse(path)));
        visit
    });
}

pub fn visit() -> Visit {
    consume_context::<Signal<Visit>>()()
}

pub fn go(to: Route) {
    let visit = consume_context::<Signal<Visit>>();
    if visit.peek().route != to {
        platform::push_route(&to.to_string());
        arrive(visit, to);
    }
}

/// Gives the screen that is showing another address, with no entry in the browser's history.
pub fn replace(with: Route) {
    let mut visit = consume_context::<Signal<Visit>>();
    if visit.peek().route != with {
        platform::replace_route(&with.to_string());
        visit.write().route = with;
    }
}

fn arrive(mut visit: Signal<Visit>, route: Route) {
    if visit.peek().route != route {
        let Visit { number, route: came_from, .. } = visit.peek().clone();
        visit.set(Visit { number: number.wrapping_add(1), route, came_from });
    }
}

#[component]
pub fn Link(
    to: Route,
    #[props(default)] class: &'static str,
    #[props(default)] current: bool,
    /// For a link that is only an icon.
    label: Option<String>,
    children: Element,
) -> Element {
    let href = format!("#{to}");
    let follow = move |event: MouseEvent| {
        if event.modifiers().is_empty() && event.trigger_button() == Some(MouseButton::Primary) {
            event.prevent_default();
            go(to.clone());
        }
    };
    rsx! {
        a {
            href,
            class,
            aria_label: label,
            aria_current: current.then_some("page"),
            onclick: follow,
            {children}
        }
    }
}

#[test]
fn a_route_is_read_back_from_its_address() {
    for route in [
        Route::Game("4453".into()),
        Route::Round("4453".into(), (1_800_000_000, 7)),
        Route::Analysis("4453".into()),
        Route::Analysis(String::new()),
        Route::Lesson(Lesson::FIRST),
        Route::Puzzle(Source::Easier),
        Route::PuzzleOf(Source::Practice, "4455".into()),
        Route::Puzzle(Source::Theme(PuzzleTheme::Quiet)),
        Route::SharedPuzzle("4455".into()),
        Route::Today,
        Route::Guide,
        Route::Openings,
        Route::Challenge,
        Route::Drill(Grade::ALL[6].0, Grade::ALL[6].1),
        Route::PlayOut("4455".into()),
        Route::Letter("1k3f9x2-4453-q7z".into()),
        Route::Letter(String::new()),
        Route::Link(7),
        Route::SetUp("44".into()),
    ] {
        assert_eq!(Route::parse(&route.to_string()), route);
    }
}

//! What travels in a link between two people: the whole game, with a check on it.
//!
//! ```text
//! 1k3f9x2-4453-q7z      the game's number, its moves, the check
//! 1k3f9x2-4453w-0ha     the same after White has resigned
//! 1dm4etc-4-icw.b1416461-r6c    with a greeting, which has a check of its own
//! ```

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::greeting::Greeting;
use super::round::fingerprint;
use crate::game::{Disc, Game, unescaped};

const RADIX: u32 = 36;
const NUMBER_DIGITS: u32 = 7;
/// The check has a fixed length, so a link that is cut short never passes.
const CHECK_DIGITS: u32 = 3;
/// The number, 42 moves, a resignation and the check, with their hyphens.
const LONGEST: usize = 55;
/// Room for the longest name.
const LONGEST_WITH_GREETING: usize = 400;
const RESIGNATIONS: [(char, Disc); 2] = [('b', Disc::Black), ('w', Disc::White)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub number: u32,
    pub moves: Game,
    pub resigner: Option<Disc>,
    pub greeting: Option<Greeting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterFault {
    CutShort,
    Altered,
}

impl Letter {
    /// What stands before a letter in a link.
    pub const MARK: &str = "#/play/";

    /// The furthest letter of each game in a text, for [`from_str`](Self::from_str) to read. If the
    /// last link in the text is damaged, it follows them, to be refused.
    pub fn all_in(text: &str) -> Vec<String> {
        let (mut letters, mut damaged) = (Vec::new(), None);
        for rest in unwrapped(text).split(Self::MARK).skip(1) {
            let signs = rest.chars().take_while(|c| is_own(c) || *c == '.');
            let own: String = signs.take(LONGEST_WITH_GREETING).collect();
            damaged =
                own.parse::<Self>().map(|letter| letters.push(letter)).is_err().then_some(own);
        }
        letters.sort_by_key(|letter| (letter.number, Reverse(letter.standing())));
        let furthest = letters.chunk_by(|one, other| one.number == other.number).map(|game| {
            let mut greetings = game.iter().filter_map(|letter| letter.greeting.clone());
            let greeting = greetings.find(|greeting| greeting.side != game[0].reader());
            Self { greeting, ..game[0].clone() }.to_string()
        });
        furthest.chain(damaged).collect()
    }

    /// The side of the person that it is meant for.
    pub fn reader(&self) -> Disc {
        self.greeting.as_ref().map_or(self.sender(), |greeting| greeting.side).other()
    }

    /// Of two letters of a game, both devices keep the one that stands higher. That is an end on the
    /// board, then the earlier resignation, then that of the side to move, and then the longer game.
    pub(super) fn standing(&self) -> impl Ord + use<> {
        let (position, length) = (self.moves.position(), self.moves.moves().len());
        let resignation = self.resigner.map(|side| (Reverse(length), side == position.turn()));
        (position.outcome().is_some(), resignation, length)
    }

    /// Whoever made the last move. With no move yet that is White, who invites Black to open.
    pub fn sender(&self) -> Disc {
        self.resigner.unwrap_or(self.moves.position().turn().other())
    }
}

fn is_own(c: &char) -> bool {
    c.is_ascii_alphanumeric() || *c == '-'
}

/// `text` without escapes, and without the spaces and signs with which mail breaks and quotes a line.
fn unwrapped(text: &str) -> String {
    unescaped(text).replace(|c: char| c.is_whitespace() || c == '>' || c == '=', "")
}

/// `value` modulo the largest number of so many digits.
fn digits(value: u32, count: u32) -> String {
    let digit = |place| char::from_digit(value / RADIX.pow(place) % RADIX, RADIX);
    (0..count).rev().filter_map(digit).collect()
}

fn check(body: &str) -> String {
    digits(fingerprint(body.as_bytes()), CHECK_DIGITS)
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = digits(self.number, NUMBER_DIGITS) + "-";
        body.extend(self.moves.moves().iter().map(ToString::to_string));
        body.extend(
            RESIGNATIONS
                .iter()
                .filter(|(_, disc)| self.resigner == Some(*disc))
                .map(|(mark, _)| mark),
        );
        // Chat apps turn two hyphens into a dash.
        let body = body.trim_end_matches('-');
        write!(f, "{body}-{}", check(body))?;
        match self.greeting.as_ref().map(Greeting::to_string) {
            Some(greeting) => write!(f, ".{greeting}-{}", check(&greeting)),
            None => Ok(()),
        }
    }
}

/// Whatever follows the letter, such as a full stop or the rest of a message, is passed over. The
/// check says where it ends, so a letter that was broken over two lines is mended.
impl FromStr for Letter {
    type Err = LetterFault;

    fn from_str(text: &str) -> Result<Self, LetterFault> {
        let own = |text: &str| {
            text.chars().take_while(is_own).take(LONGEST).collect::<String>().to_ascii_lowercase()
        };
        let joined = unwrapped(text);
        let mended = own(&joined);
        let whole = (0..=mended.len()).rev().find_map(|end| Self::exactly(&mended[..end]).ok());
        let letter = whole.map_or_else(|| Self::exactly(&own(text)), Ok)?;
        Ok(Self { greeting: greeting_at(&joined[mended.len()..]), ..letter })
    }
}

/// One that is damaged costs only the name, and the move still arrives.
fn greeting_at(rest: &str) -> Option<Greeting> {
    let text = rest.strip_prefix('.')?.to_ascii_lowercase();
    let (body, rest) = text.split_once('-')?;
    Greeting::read(body).filter(|_| rest.starts_with(&check(body)))
}

impl Letter {
    fn exactly(text: &str) -> Result<Self, LetterFault> {
        let (body, given) =
            text.trim_end_matches('-').rsplit_once('-').ok_or(LetterFault::CutShort)?;
        let (number, trace) = body.split_once('-').unwrap_or((body, ""));
        if given != check(body) {
            let is_short = given.len() < CHECK_DIGITS as usize || trace.is_empty();
            return Err(if is_short { LetterFault::CutShort } else { LetterFault::Altered });
        }
        let resignation =
            RESIGNATIONS.iter().find_map(|&(mark, disc)| Some((trace.strip_suffix(mark)?, disc)));
        let (moves, resigner) = resignation.unzip();
        let moves: Game = moves.unwrap_or(trace).parse().map_err(|_| LetterFault::Altered)?;
        let number = u32::from_str_radix(number, RADIX).map_err(|_| LetterFault::Altered)?;
        let resigner = resigner.filter(|_| moves.position().outcome().is_none());
        Ok(Self { number, moves, resigner, greeting: None })
    }
}

#[test]
fn a_link_is_found_however_a_chat_escapes_or_wraps_it() {
    const LETTER: &str = "1dm4etc-4453w-h6l";
    let link = format!("https://example.org/#/play/{LETTER}");
    let escaped = [
        link.replace('#', "%23"),
        format!("https://chat.example/?to={}&h=1", link.replace('#', "%23").replace('/', "%2f")),
        link.replace('#', "%2523").replace('-', "%252D"),
        link.replace('#', "\\#").replace('-', "\\-"),
        link.replace('/', "\\/"),
        link.replace('/', "&#x2F;"),
        link.replace('-', "\u{2011}\u{200b}"),
        format!("<{link}|{link}>"),
        format!("#/play/1i6gaj6-4-ofm\n[19:10] Ann: [Your move]({link}) good luck"),
    ];
    let wrapped = (0..link.len()).flat_map(|at| {
        ["\n", "\r\n> ", "=\n", " "].map(|end| format!("{}{end}{}\nAnn", &link[..at], &link[at..]))
    });
    for text in escaped.into_iter().chain(wrapped) {
        assert_eq!(Letter::all_in(&text)[0], LETTER, "{text}");
    }
    assert_eq!(Letter::all_in("#/play/1dm4etc-44"), ["1dm4etc-44"]);
    assert!(Letter::all_in("#/game/4453").is_empty());
}

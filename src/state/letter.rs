//! What travels in a link between two people: the whole game, with a check on it.
//!
//! ```text
//! 1k3f9x2-4453-q7z      the game's number, its moves, the check
//! 1k3f9x2-4453w-0ha     the same after White has resigned
//! ```

use std::fmt;
use std::str::FromStr;

use super::round::fingerprint;
use crate::game::{Disc, Game};

const RADIX: u32 = 36;
const NUMBER_DIGITS: u32 = 7;
/// The check has a fixed length, so a link that is cut short never passes.
const CHECK_DIGITS: u32 = 3;
const RESIGNATIONS: [(char, Disc); 2] = [('b', Disc::Black), ('w', Disc::White)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub number: u32,
    pub moves: Game,
    pub resigner: Option<Disc>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterFault {
    CutShort,
    Altered,
}

impl Letter {
    /// What stands before a letter in a link.
    pub const MARK: &str = "#/play/";

    /// Whoever made the last move. With no move yet that is White, who invites Black to open.
    pub fn sender(&self) -> Disc {
        self.resigner.unwrap_or(self.moves.position().turn().other())
    }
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
        write!(f, "{body}-{}", check(body))
    }
}

/// Whatever follows the letter, such as a full stop or the rest of a message, is passed over.
impl FromStr for Letter {
    type Err = LetterFault;

    fn from_str(text: &str) -> Result<Self, LetterFault> {
        let own = text.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-');
        let text: String = own.map(|c| c.to_ascii_lowercase()).collect();
        let (body, given) =
            text.trim_end_matches('-').rsplit_once('-').ok_or(LetterFault::CutShort)?;
        let (number, course) = body.split_once('-').unwrap_or((body, ""));
        if given != check(body) {
            let is_short = given.len() < CHECK_DIGITS as usize || course.is_empty();
            return Err(if is_short { LetterFault::CutShort } else { LetterFault::Altered });
        }
        let resignation =
            RESIGNATIONS.iter().find_map(|&(mark, disc)| Some((course.strip_suffix(mark)?, disc)));
        let (moves, resigner) = resignation.unzip();
        let moves: Game = moves.unwrap_or(course).parse().map_err(|_| LetterFault::Altered)?;
        let number = u32::from_str_radix(number, RADIX).map_err(|_| LetterFault::Altered)?;
        let resigner = resigner.filter(|_| moves.position().outcome().is_none());
        Ok(Self { number, moves, resigner })
    }
}

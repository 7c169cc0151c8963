//! One language's messages, and how one becomes a sentence.
//!
//! `fluent-bundle` does this too, but its decimals and its plural rules for every language add a
//! tenth to the first download. The tests hold each message to what it says.

use std::borrow::Cow;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::{parser, unicode};

use super::plural;
use crate::state::Language;

type Pattern = ast::Pattern<String>;

/// Ends a circle of messages that name each other.
const DEEPEST: u8 = 16;

/// What a variable of a message stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument<'a> {
    Text(Cow<'a, str>),
    Number(i64),
}

pub type Arguments<'a> = [(&'a str, Argument<'a>)];

macro_rules! arguments_from {
    ($($Text:ty),*; $($Number:ty),*) => {
        $(impl<'a> From<$Text> for Argument<'a> {
            fn from(text: $Text) -> Self {
                Self::Text(text.into())
            }
        })*
        $(impl From<$Number> for Argument<'_> {
            fn from(number: $Number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        })*
    };
}
arguments_from!(&'a str, &'a String, String, Cow<'a, str>; u8, u16, u32, u64, usize, i32);

pub struct Catalogue {
    language: Language,
    /// In the order of their ids.
    messages: Vec<(String, Pattern)>,
}

impl Catalogue {
    /// A message that is malformed is left out.
    pub fn new(language: Language, source: String) -> Self {
        let mut catalogue = Self { language, messages: Vec::new() };
        for entry in parser::parse_runtime(source).unwrap_or_else(|(sound, _)| sound).body {
            if let Entry::Message(ast::Message { id, value: Some(pattern), .. }) = entry
                && let Err(place) = catalogue.find(&id.name)
            {
                catalogue.messages.insert(place, (id.name, pattern));
            }
        }
        catalogue
    }

    fn find(&self, id: &str) -> Result<usize, usize> {
        self.messages.binary_search_by(|(known, _)| known.as_str().cmp(id))
    }

    /// `None` if there is no such message.
    pub fn say(&self, id: &str, arguments: &Arguments) -> Option<String> {
        let mut writer = Writer { catalogue: self, arguments, text: String::new() };
        writer.message(id, 0).map(|()| writer.text)
    }
}

struct Writer<'a> {
    catalogue: &'a Catalogue,
    arguments: &'a Arguments<'a>,
    text: String,
}

impl<'a> Writer<'a> {
    fn message(&mut self, id: &str, depth: u8) -> Option<()> {
        let place = self.catalogue.find(id).ok().filter(|_| depth < DEEPEST)?;
        self.pattern(&self.catalogue.messages[place].1, depth + 1)
    }

    fn pattern(&mut self, pattern: &Pattern, depth: u8) -> Option<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.inline(inline, depth)?
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let argument = self.argument(selector);
                    let fitting = variants.iter().find(|it| self.fits(argument, &it.key));
                    let chosen = fitting.or_else(|| variants.iter().find(|it| it.default))?;
                    self.pattern(&chosen.value, depth)?
                }
            }
        }
        Some(())
    }

    fn inline(&mut self, inline: &InlineExpression<String>, depth: u8) -> Option<()> {
        match (inline, self.argument(inline)) {
            (_, Some(Argument::Text(text))) => self.text += text,
            (_, Some(Argument::Number(number))) => self.text += &number.to_string(),
            (InlineExpression::StringLiteral { value }, _) => {
                self.text += &unicode::unescape_unicode_to_string(value)
            }
            (InlineExpression::MessageReference { id, .. }, _) => self.message(&id.name, depth)?,
            _ => return None,
        }
        Some(())
    }

    fn argument(&self, inline: &InlineExpression<String>) -> Option<&'a Argument<'a>> {
        let InlineExpression::VariableReference { id } = inline else { return None };
        self.arguments.iter().find(|(name, _)| *name == id.name).map(|(_, argument)| argument)
    }

    fn fits(&self, argument: Option<&Argument>, key: &VariantKey<String>) -> bool {
        match (argument, key) {
            (Some(Argument::Text(text)), VariantKey::Identifier { name }) => text == name,
            (Some(Argument::Number(number)), VariantKey::Identifier { name }) => {
                plural::form(self.catalogue.language, number.unsigned_abs()) == name
            }
            (Some(Argument::Number(number)), VariantKey::NumberLiteral { value }) => {
                number.to_string() == *value
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

    use super::*;

    /// The words between each `start` and the next character that a name cannot have.
    fn names_after<'a>(source: &'a str, start: &str) -> Vec<&'a str> {
        let name = |rest: &'a str| {
            rest.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c)).next()
        };
        let mut names = Vec::from_iter(source.split(start).skip(1).filter_map(name));
        names.sort_unstable();
        names.dedup();
        names
    }

    #[test]
    fn every_message_says_what_fluent_bundle_has_it_say() {
        for language in Language::ALL {
            let path =
                format!("{}/assets/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code);
            let source = std::fs::read_to_string(path).unwrap();
            let ours = Catalogue::new(language, source.clone());
            let mut theirs = FluentBundle::new(vec![language.code.parse().unwrap()]);
            theirs.set_use_isolating(false);
            theirs.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();
            let (variables, mut rng) = (names_after(&source, "$"), fastrand::Rng::with_seed(1));
            let words =
                names_after(&source, "[").into_iter().filter(|key| key.parse::<u8>().is_err());
            let values =
                Vec::from_iter(words.map(Argument::from).chain((0..26).map(Argument::from)));
            for round in 0..values.len() + 20 {
                // First all are alike, which reaches every outer variant. Then they are mixed.
                let mut value = || values.get(round).or(rng.choice(&values)).unwrap().clone();
                let arguments = Vec::from_iter(variables.iter().map(|&name| (name, value())));
                let same =
                    FluentArgs::from_iter(arguments.iter().map(|(name, value)| match value {
                        Argument::Text(text) => (*name, fluent_bundle::FluentValue::from(&**text)),
                        Argument::Number(number) => (*name, number.into()),
                    }));
                for (id, _) in &ours.messages {
                    let pattern = theirs.get_message(id).unwrap().value().unwrap();
                    let expected = theirs.format_pattern(pattern, Some(&same), &mut Vec::new());
                    assert_eq!(
                        ours.say(id, &arguments).as_deref(),
                        Some(&*expected),
                        "{}: {id}",
                        language.code
                    );
                }
            }
        }
    }

    #[test]
    fn a_message_that_cannot_be_said_in_full_is_missing_and_the_others_stay() {
        let source = "circle = { circle }\nbroken = { \nunknown = { $x }\nsound = Yes\n";
        let catalogue = Catalogue::new(Language::ENGLISH, source.into());
        let said = ["circle", "broken", "unknown", "sound"].map(|id| catalogue.say(id, &[]));
        assert_eq!(said, [None, None, None, Some("Yes".into())]);
    }
}

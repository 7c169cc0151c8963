//! Turns facts into sentences, through the Fluent catalogue in `assets/locales`.

pub mod calendar;
pub mod cast;
mod catalogue;
pub mod discs;
pub mod names;
mod plural;
pub mod practice;
pub mod reading;
pub mod result;

use std::borrow::Cow;
use std::pin::pin;
use std::sync::OnceLock;
use std::time::Duration;

use dioxus::prelude::*;

pub use self::catalogue::Argument;
use self::catalogue::Catalogue;
use crate::game::Disc;
use crate::platform::page::{self, Command};
use crate::platform::{self, Asset, download, split};
use crate::state::Language;
use crate::ui::app::task::use_task;

/// After this, English stands in until the language has arrived.
const LONGEST_BLANK: Duration = Duration::from_secs(2);

/// The sentence for a message: `t!("column-full", column = 4)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::text($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(super) use t;

/// For any message that the chosen language lacks. The site begins with only what Play needs.
static FIRST_ENGLISH: OnceLock<Catalogue> = OnceLock::new();
static ENGLISH: OnceLock<Catalogue> = OnceLock::new();

/// Follows the language setting. Returns false until there are words to show.
pub fn use_catalogue(chosen: Memo<Option<Language>>) -> bool {
    let mut catalogue = use_context_provider(|| {
        match split::IS_WHOLE {
            true => complete_english(),
            false => {
                _ = FIRST_ENGLISH.set(Catalogue::new(Language::ENGLISH, platform::first_words()))
            }
        }
        Signal::new(None::<Catalogue>)
    });
    let mut has_words = use_signal(|| false);
    let wanted = use_memo(move || chosen().unwrap_or_else(platform::system_language));
    let mut adopt = move |translation: Option<(Language, String)>| {
        let language = translation.as_ref().map_or(Language::ENGLISH, |(language, _)| *language);
        page::send(&Command::Language { code: language.code, rtl: language.is_right_to_left() });
        catalogue.set(translation.map(|(_, source)| Catalogue::new(language, source)));
        has_words.set(true);
    };
    use_task(move || async move {
        let language = wanted();
        if language == Language::ENGLISH {
            return adopt(None);
        }
        let mut download = pin!(download::asset(Asset::Catalogue(language), is_catalogue));
        let bytes = match platform::within(LONGEST_BLANK, &mut download).await {
            Some(bytes) => bytes,
            None => {
                adopt(None);
                download.await
            }
        };
        adopt(Some((language, String::from_utf8_lossy(&bytes).into())));
    });
    has_words()
}

/// Code that comes later brings the rest of the English. Nothing has to be redrawn.
pub fn with_english<T>(code: T) -> T {
    complete_english();
    code
}

fn complete_english() {
    let source = include_str!("../../../assets/locales/en.ftl");
    ENGLISH.get_or_init(|| Catalogue::new(Language::ENGLISH, source.into()));
}

/// Runs `say` as a component would, with the English words.
#[cfg(test)]
pub fn in_english<T>(say: impl FnOnce() -> T) -> T {
    VirtualDom::new(VNode::empty).in_scope(ScopeId::ROOT, || {
        complete_english();
        provide_context(Signal::new(None::<Catalogue>));
        say()
    })
}

fn is_catalogue(bytes: &[u8]) -> bool {
    bytes.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"app-name ="))
}

/// A `colour` becomes the disc that stands for it on this screen, if one does.
pub fn text(id: &str, mut arguments: Vec<(&str, Argument)>) -> String {
    for (_, side) in arguments.iter_mut().filter(|(name, _)| *name == "colour") {
        let disc = Disc::ALL.into_iter().find(|&disc| *side == colour(disc).into());
        if let Some(word) = disc.and_then(discs::in_use) {
            *side = word.into();
        }
    }
    let translation = consume_context::<Signal<Option<Catalogue>>>();
    let english = ENGLISH.get().or(FIRST_ENGLISH.get());
    let said = translation.read().iter().chain(english).find_map(|it| it.say(id, &arguments));
    said.unwrap_or_else(|| id.into())
}

/// Sentences one after another, with whatever the language puts between them.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .reduce(|first, next| t!("sentences", first = first, next = next))
        .unwrap_or_default()
}

pub fn list(items: impl IntoIterator<Item = String>) -> Option<String> {
    items.into_iter().reduce(|list, next| t!("list", list = list, next = next))
}

/// Typed text, isolated if its direction might reorder the sentence round it.
pub fn quoted(typed: &str) -> Cow<'_, str> {
    let right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
    if typed.contains(right_to_left) {
        format!("\u{2068}{typed}\u{2069}").into()
    } else {
        typed.into()
    }
}

/// A colour as the catalogue's selectors and the style sheets name it.
pub fn colour(disc: Disc) -> &'static str {
    match disc {
        Disc::Black => "black",
        Disc::White => "white",
    }
}

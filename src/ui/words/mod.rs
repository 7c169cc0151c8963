//! Turns facts into sentences, through the Fluent catalogue in `assets/locales`.

pub mod calendar;
pub mod cast;
pub mod discs;
pub mod names;
mod plural;
pub mod practice;
pub mod reading;
pub mod result;

use std::borrow::Cow;
use std::cell::RefCell;
use std::pin::pin;
use std::time::Duration;

use dioxus::prelude::*;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::game::Disc;
use crate::platform::page::{self, Command};
use crate::platform::{self, Asset, download, split};
use crate::state::Language;
use crate::ui::app::task::use_task;

const ENGLISH: &str = include_str!("../../../assets/locales/en.ftl");
/// After this, English stands in until the language has arrived.
const LONGEST_BLANK: Duration = Duration::from_secs(2);

/// The sentence for a message: `t!("column-full", column = 4)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::text($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(super) use t;

type Bundle = FluentBundle<FluentResource>;

/// The chosen language's messages, and English for any that it lacks.
struct Catalogue {
    translation: Option<Bundle>,
    english: RefCell<Bundle>,
}

/// Follows the language setting. Returns false until there are words to show.
pub fn use_catalogue(chosen: Memo<Option<Language>>) -> bool {
    let mut catalogue = use_context_provider(|| {
        let english = bundle(Language::ENGLISH, split::first_words()).into();
        Signal::new(Catalogue { translation: None, english })
    });
    let mut has_words = use_signal(|| false);
    let wanted = use_memo(move || chosen().unwrap_or_else(platform::system_language));
    let mut adopt = move |translation: Option<(Language, String)>| {
        let language = translation.as_ref().map_or(Language::ENGLISH, |(language, _)| *language);
        page::send(&Command::Language { code: language.code, rtl: language.is_right_to_left() });
        catalogue.write().translation = translation.map(|(_, source)| bundle(language, source));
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

/// For the other screens, where the page began with only Play's words. Nothing has to be redrawn.
pub fn complete_english() {
    let catalogue = consume_context::<Signal<Catalogue>>();
    catalogue.peek().english.replace(bundle(Language::ENGLISH, ENGLISH.into()));
}

/// Runs `say` as a component would, with the English words.
#[cfg(test)]
pub fn in_english<T>(say: impl FnOnce() -> T) -> T {
    VirtualDom::new(VNode::empty).in_scope(ScopeId::ROOT, || {
        let english = bundle(Language::ENGLISH, ENGLISH.into()).into();
        provide_context(Signal::new(Catalogue { translation: None, english }));
        say()
    })
}

fn is_catalogue(bytes: &[u8]) -> bool {
    bytes.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"app-name ="))
}

fn bundle(language: Language, source: String) -> Bundle {
    let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap_or_default()]);
    // The marks would end up in accessible names. `quoted` adds them where they matter.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(plural::full_text));
    bundle.add_resource_overriding(
        FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound),
    );
    bundle
}

/// A `colour` becomes the disc that stands for it on this screen, if one does.
pub fn text(id: &str, mut arguments: Vec<(&str, FluentValue)>) -> String {
    for (_, side) in arguments.iter_mut().filter(|(name, _)| *name == "colour") {
        let disc = Disc::ALL.into_iter().find(|&disc| *side == colour(disc).into());
        if let Some(word) = disc.and_then(discs::in_use) {
            *side = word.into();
        }
    }
    let catalogue = consume_context::<Signal<Catalogue>>();
    let format = |bundle: &Bundle| format(bundle, id, &arguments);
    let Catalogue { translation, english } = &*catalogue.read();
    let text = translation.as_ref().and_then(format).or_else(|| format(&english.borrow()));
    text.unwrap_or_else(|| id.into())
}

fn format(bundle: &Bundle, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut mended = FluentArgs::new();
    for (name, mut value) in arguments.iter().cloned() {
        plural::mend(bundle, &mut value);
        mended.set(name, value);
    }
    Some(bundle.format_pattern(pattern, Some(&mended), &mut Vec::new()).into_owned())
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

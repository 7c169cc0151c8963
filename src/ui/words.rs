//! Turns facts into sentences, through the Fluent catalogue in `assets/locales`.

use std::borrow::Cow;
use std::rc::Rc;

use dioxus::prelude::*;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::game::Disc;

const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

/// The sentence for a message: `t!("column-full", column = 4)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::text($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(super) use t;

#[derive(Clone)]
struct Catalogue(Rc<FluentBundle<FluentResource>>);

pub fn use_catalogue() {
    use_context_provider(|| {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // The marks would end up in accessible names. `quoted` adds them where they matter.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        Catalogue(Rc::new(bundle))
    });
}

pub fn text(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    let Catalogue(bundle) = consume_context();
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    let arguments = FluentArgs::from_iter(arguments);
    bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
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

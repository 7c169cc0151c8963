//! The repertoire's file.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::opening::Repertoire;
use crate::platform::lack::{self, Download, Lack};
use crate::platform::{Asset, download};
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Blank;
use crate::ui::words::t;

fn read(bytes: &[u8]) -> Option<Rc<Repertoire>> {
    Repertoire::read(str::from_utf8(bytes).ok()?).map(Rc::new)
}

/// Loads the repertoire once. The error is what to show until then.
pub fn use_repertoire() -> std::result::Result<Rc<Repertoire>, Element> {
    let mut loaded = use_signal(try_consume_context::<Rc<Repertoire>>);
    use_task(move || async move {
        if loaded.peek().is_none() {
            let bytes = download::asset(Asset::Openings, |bytes| read(bytes).is_some()).await;
            loaded.set(read(&bytes).map(dioxus::core::provide_root_context));
        }
    });
    loaded().ok_or_else(|| {
        let lacks = lack::lacks();
        let (glyph, id) = match lacks.contains(&Lack::Failed(Download::Openings)) {
            true => (Glyph::Close, "openings-unavailable"),
            false => (Glyph::Book, "openings-loading"),
        };
        rsx! {
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Download::Openings) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    })
}

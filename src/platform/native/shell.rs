//! The native page, with its styles and scripts inside the binary so that it needs no other file.

use super::assets::catalogue;
use crate::state::Language;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../../assets/", $path)))),*]
    };
}

const ASSETS: &[(&str, &str)] = embed![
    "styles/theme.css",
    "styles/shell.css",
    "styles/controls.css",
    "styles/sheets.css",
    "styles/board.css",
    "styles/marks.css",
    "styles/discs.css",
    "styles/stage.css",
    "styles/moves.css",
    "styles/play.css",
    "styles/ladder.css",
    "styles/new-game.css",
    "styles/study.css",
    "styles/pages.css",
    "styles/learn.css",
    "styles/games.css",
    "styles/together.css",
    "styles/review.css",
    "styles/analysis.css",
    "styles/paste.css",
    "page/announce.js",
    "page/appearance.js",
    "page/dialogs.js",
    "page/files.js",
    "page/fit.js",
    "page/guard.js",
    "page/keys.js",
    "page/moves.js",
    "page/picture.js",
    "page/senses.js",
    "page/sharing.js",
    "page/sliders.js",
    "page/stand-in.js",
    "page/touch.js",
    "page/translators.js",
    "page/windows.js",
];

/// These make up for faults of Dioxus's native renderer.
const OWN_SCRIPTS: [&str; 3] =
    [include_str!("long-text.js"), include_str!("socket.js"), include_str!("text-menu.js")];

const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">"#;

const TOO_OLD_STYLE: &str = include_str!("too-old.css");

pub fn script(source: &str) -> String {
    format!(r#"<script type="module">{source}</script>"#)
}

/// `language` is the system's, for what has to be said before the app is up.
pub fn index_html(language: Language) -> String {
    let inline = |(path, text): &(&str, &str)| match path.starts_with("styles/") {
        true => format!("<style>{text}</style>"),
        false => script(text),
    };
    let assets: String = ASSETS.iter().map(inline).chain(OWN_SCRIPTS.map(script)).collect();
    let too_old = too_old(language).or_else(|| too_old(Language::ENGLISH)).unwrap_or_default();
    format!(
        r#"<!doctype html><html lang="en"><head>{HEAD}{assets}<style>{TOO_OLD_STYLE}</style></head><body><div id="main"></div>{too_old}</body></html>"#
    )
}

fn too_old(language: Language) -> Option<String> {
    let mut lines = catalogue(language)?.lines();
    let text = lines.find_map(|line| line.strip_prefix("web-view-too-old")?.strip_prefix(" = "))?;
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    Some(format!(r#"<p id="too-old" lang="{}" dir="auto">{text}</p>"#, language.code))
}

#[cfg(test)]
mod tests {
    use super::ASSETS;

    #[test]
    fn the_native_page_has_the_styles_and_scripts_of_the_web_page() {
        let attributes = include_str!("../../../index.html").split('"');
        let paths = attributes.filter_map(|value| value.strip_prefix("./"));
        let shared = paths.filter(|path| path.starts_with("styles/") || path.starts_with("page/"));
        assert!(shared.eq(ASSETS.iter().map(|(path, _)| *path)));
    }
}

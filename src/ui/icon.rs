use dioxus::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Board,
    Book,
    Close,
    Flag,
    Install,
    Plus,
    Rematch,
    Sliders,
    Undo,
}

impl Glyph {
    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Self::Board => {
                "M6 4h12a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM9 4v16M15 4v16M3 12h18"
            }
            Self::Book => {
                "M12 7c-2-2-5.5-2.2-9-2v13c3.5-.2 7 0 9 2 2-2 5.5-2.2 9-2V5c-3.5-.2-7 0-9 2zv13"
            }
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Install => "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Rematch => "M19 15.5a7.7 7.7 0 1 1 .4-6M20 4v5.5h-5.5",
            Self::Sliders => "M4 7.5h16M4 16.5h16M9 4.5v6M15 13.5v6",
            Self::Undo => "M9 5L4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H10",
        }
    }
}

#[component]
pub fn Icon(glyph: Glyph) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true",
            path { d: glyph.path() }
        }
    }
}

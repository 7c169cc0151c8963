use dioxus::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Back,
    Bin,
    Board,
    Book,
    Bulb,
    Chart,
    Close,
    Eye,
    EyeOff,
    Flag,
    Forward,
    Install,
    Link,
    List,
    Paste,
    Pause,
    Pencil,
    Picture,
    Play,
    Plus,
    Rematch,
    Save,
    Send,
    Share,
    Sliders,
    Target,
    Tick,
    Undo,
    Up,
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
            Self::Back => "M15 5l-7 7 7 7",
            Self::Bin => "M4.5 7h15M9.5 7V4h5v3M6.5 7l.8 13h9.4l.8-13M10.2 11v5.5M13.8 11v5.5",
            Self::Bulb => "M9.5 17c0-3-3.5-3.8-3.5-8a6 6 0 0 1 12 0c0 4.2-3.5 5-3.5 8zM10 20.5h4",
            Self::Chart => "M4 4v16h16M8 15l3.5-5 3.5 3 5-7",
            Self::Eye => {
                "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
            }
            Self::EyeOff => {
                "M7 7.2C5.3 8.2 3.8 9.8 2.5 12c3.3 6.3 9.7 7.9 14.5 4.8M10.5 5.7c4.2-.5 8.5 1.6 11 6.3-.5 1-1.1 1.8-1.8 2.6M10.2 10.2a2.5 2.5 0 0 0 3.6 3.6M4 4l16 16"
            }
            Self::Link => {
                "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2"
            }
            Self::Pause => "M8.5 5v14M15.5 5v14",
            Self::Pencil => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Picture => "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
            Self::Save => "M6.5 4h11v16.5L12 16.5l-5.5 4z",
            Self::Send => "M20.5 3.5l-17 7 7 3 3 7zM10.5 13.5l10-10",
            Self::Up => "M12 20V5M6 10.5l6-6 6 6",
            Self::Forward => "M9 5l7 7-7 7",
            Self::List => "M4 6.5h16M4 12h16M4 17.5h10",
            Self::Paste => "M9 5H5.5v16h13V5H15M9 3h6v4H9zM9 12h6M9 16h4",
            Self::Play => "M7.5 4.5v15l12-7.5z",
            Self::Share => "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
            Self::Target => {
                "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0"
            }
            Self::Tick => "M5 12.5l5 5 9-10.5",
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
        svg {
            class: if matches!(glyph, Glyph::Back | Glyph::Forward) { "icon along" } else { "icon" },
            view_box: "0 0 24 24",
            "aria-hidden": "true",
            path { d: glyph.path() }
        }
    }
}

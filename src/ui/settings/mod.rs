//! The Settings screen. Changes apply at once.

mod backup_file;
mod data;
mod expiry_advice;
mod import;
mod install;

use dioxus::prelude::*;

use self::data::YourData;
use self::install::Install;
use crate::platform;
use crate::state::{Action, BoardColour, Language, Setting, Speed, TextSize, Theme};
use crate::ui::alerts::offline::OfflineReadiness;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Segment, Switch, segmented};
use crate::ui::words::t;

#[component]
pub fn SettingsScreen() -> Element {
    let driver = use_driver();
    let now = driver.settings();
    let set = move |setting| driver.tell(Action::Configure(setting));
    let speeds = &[Speed::Fast, Speed::Normal, Speed::Slow];
    let themes = &[Theme::System, Theme::Light, Theme::Dark];
    let boards = &[BoardColour::Teal, BoardColour::Wood, BoardColour::Blue];
    rsx! {
        div { class: "page",
            h1 { tabindex: -1, {t!("nav-settings")} }
            {
                segmented(
                    "text-size",
                    &TextSize::ALL,
                    now.text_size,
                    size_segment,
                    move |text_size| set(Setting::TextSize(text_size)),
                )
            }
            {
                segmented(
                    "computer-speed",
                    speeds,
                    now.speed,
                    speed_segment,
                    move |speed| set(Setting::Speed(speed)),
                )
            }
            {
                segmented(
                    "theme",
                    themes,
                    now.theme,
                    theme_segment,
                    move |theme| set(Setting::Theme(theme)),
                )
            }
            {segmented("board-colour", boards, now.board, board_segment, move |board| set(Setting::Board(board)))}
            div { class: "rows",
                Switch {
                    label: t!("high-contrast"),
                    on: driver.high_contrast(),
                    on_toggle: move |on| set(Setting::HighContrast(Some(on))),
                }
                Switch {
                    label: t!("landing-marks"),
                    on: now.landing_marks,
                    on_toggle: move |landing_marks| set(Setting::LandingMarks(landing_marks)),
                }
                Switch {
                    label: t!("warn-me"),
                    note: t!("warn-me-note"),
                    on: now.warnings,
                    on_toggle: move |warnings| set(Setting::Warnings(warnings)),
                }
                Switch {
                    label: t!("sound"),
                    on: now.sound,
                    on_toggle: move |sound| set(Setting::Sound(sound)),
                }
                if platform::can_vibrate() {
                    Switch {
                        label: t!("vibration"),
                        on: now.vibration,
                        on_toggle: move |vibration| set(Setting::Vibration(vibration)),
                    }
                }
                Switch {
                    label: t!("shortcuts"),
                    on: now.shortcuts,
                    on_toggle: move |shortcuts| set(Setting::Shortcuts(shortcuts)),
                }
                label { class: "row",
                    span { {t!("language")} }
                    select {
                        onchange: move |event| set(Setting::Language(Language::matching(&event.value()))),
                        option { value: "system", selected: now.language.is_none(),
                            {t!("language-system")}
                        }
                        for language in Language::ALL {
                            option {
                                value: language.code,
                                lang: language.code,
                                selected: now.language == Some(language),
                                {language.name}
                            }
                        }
                    }
                }
            }
            OfflineReadiness {}
            Install {}
            YourData {}
            p { class: "dim about", {t!("about", version = env!("CARGO_PKG_VERSION"))} }
        }
    }
}

fn size_segment(size: TextSize) -> Segment {
    t!("percent", percent = size.percent()).into()
}

fn speed_segment(speed: Speed) -> Segment {
    t!(match speed {
        Speed::Fast => "speed-fast",
        Speed::Normal => "speed-normal",
        Speed::Slow => "speed-slow",
    })
    .into()
}

fn theme_segment(theme: Theme) -> Segment {
    t!(match theme {
        Theme::System => "theme-system",
        Theme::Light => "theme-light",
        Theme::Dark => "theme-dark",
    })
    .into()
}

fn board_segment(board: BoardColour) -> Segment {
    t!(match board {
        BoardColour::Teal => "board-teal",
        BoardColour::Wood => "board-wood",
        BoardColour::Blue => "board-blue",
    })
    .into()
}

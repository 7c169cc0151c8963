use dioxus::prelude::*;

use crate::game::Disc;
use crate::ui::words::{colour, t};

#[derive(Clone, PartialEq)]
pub struct Segment {
    pub label: String,
    pub disc: Option<Disc>,
}

impl From<String> for Segment {
    fn from(label: String) -> Self {
        Self { label, disc: None }
    }
}

/// A row of radio buttons under the heading that the message `legend` gives.
pub fn segmented<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    values: &'static [T],
    chosen: T,
    segment: impl Fn(T) -> Segment,
    mut on_choose: impl FnMut(T) + 'static,
) -> Element {
    rsx! {
        Segmented {
            legend,
            segments: values.iter().copied().map(segment).collect(),
            chosen: values.iter().position(|&value| value == chosen),
            on_choose: move |index: usize| on_choose(values[index]),
        }
    }
}

/// Not generic, so that the download holds one copy.
#[component]
fn Segmented(
    legend: &'static str,
    segments: Vec<Segment>,
    chosen: Option<usize>,
    on_choose: EventHandler<usize>,
) -> Element {
    rsx! {
        fieldset { class: "field",
            legend { {t!(legend)} }
            div { class: "segments",
                for (index, segment) in segments.into_iter().enumerate() {
                    label {
                        input {
                            r#type: "radio",
                            name: legend,
                            checked: chosen == Some(index),
                            onchange: move |_| on_choose(index),
                        }
                        if let Some(disc) = segment.disc {
                            span { class: "chip {colour(disc)}" }
                        }
                        {segment.label}
                    }
                }
            }
        }
    }
}

use dioxus::prelude::*;

#[component]
pub fn Switch(label: String, on: bool, on_toggle: EventHandler<bool>) -> Element {
    rsx! {
        button {
            class: "row switch",
            role: "switch",
            aria_checked: on,
            onclick: move |_| on_toggle(!on),
            span { {label} }
            span { class: "track" }
        }
    }
}

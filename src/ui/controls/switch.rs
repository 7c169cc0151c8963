use dioxus::prelude::*;

#[component]
pub fn Switch(
    label: String,
    /// For a switch whose label does not say enough.
    note: Option<String>,
    on: bool,
    on_toggle: EventHandler<bool>,
) -> Element {
    let note_id = format!("note-{}", dioxus::core::current_scope_id().0);
    rsx! {
        button {
            class: "row switch",
            role: "switch",
            aria_checked: on,
            aria_describedby: note.is_some().then(|| note_id.clone()),
            onclick: move |_| on_toggle(!on),
            span {
                {label}
                if let Some(note) = &note {
                    small { id: "{note_id}", class: "dim", aria_hidden: true, "{note}" }
                }
            }
            span { class: "track" }
        }
    }
}

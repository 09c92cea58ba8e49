use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let note = RwSignal::new(load().unwrap_or_default());
    Effect::new(move || save(&note.get()));
    let edit = move |event| note.set(event_target_value(&event));
    view! { <label>"Note " <input prop:value=note on:input=edit /></label> }
}

fn load() -> Option<String> {
    let storage = window().local_storage().ok()??;
    storage.get_item("note").ok()?
}

fn save(note: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item("note", note);
    }
}

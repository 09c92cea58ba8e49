use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let words = vec!["one", "two"];
    let place = RwSignal::new(0);
    let word = move || words[place.get()];
    let next = move |_| place.set((place.get() + 1) % words.len());
    view! { <button on:click=next>{word}</button> }
}

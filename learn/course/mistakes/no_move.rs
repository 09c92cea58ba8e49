use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let count = RwSignal::new(0);
    view! { <p>{|| count.get() + 1}</p> }
}

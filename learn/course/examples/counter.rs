use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let count = RwSignal::new(0);
    let words = move || format!("{} sheep", count.get());
    view! {
        <p>{words}</p>
        <button on:click=move |_| count.set(count.get() + 1)>"One more"</button>
    }
}

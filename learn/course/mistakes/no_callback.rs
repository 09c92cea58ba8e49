use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let stars = RwSignal::new(0);
    view! { <Rating on_rate=move |rating| stars.set(rating) /> }
}

#[component]
fn Rating(on_rate: Callback<u32>) -> impl IntoView {
    view! { <button on:click=move |_| on_rate.run(3)>"Good"</button> }
}

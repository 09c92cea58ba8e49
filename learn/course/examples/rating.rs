use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let stars = RwSignal::new(0);
    view! {
        <p>"Stars: " {stars}</p>
        <Rating on_rate=Callback::new(move |rating| stars.set(rating)) />
    }
}

#[component]
fn Rating(on_rate: Callback<u32>) -> impl IntoView {
    view! {
        <button aria-label="Bad" on:click=move |_| on_rate.run(1)>"★"</button>
        <button aria-label="Good" on:click=move |_| on_rate.run(3)>"★★★"</button>
    }
}

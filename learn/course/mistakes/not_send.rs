use gloo_timers::callback::Interval;
use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let timer = Interval::new(1000, || {});
    on_cleanup(move || drop(timer));
    view! { <p>"Waiting"</p> }
}

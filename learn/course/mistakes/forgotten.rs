use gloo_timers::callback::Interval;
use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let is_on = RwSignal::new(true);
    view! {
        <button on:click=move |_| is_on.set(!is_on.get())>"Switch"</button>
        <Show when=move || is_on.get()>
            <Kettle />
        </Show>
    }
}

#[component]
fn Kettle() -> impl IntoView {
    let degrees = RwSignal::new(20);
    let timer = Interval::new(1000, move || *degrees.write() += 1);
    timer.forget();
    view! { <p>{degrees} " degrees"</p> }
}

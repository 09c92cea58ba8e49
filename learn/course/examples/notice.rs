use gloo_timers::callback::Timeout;
use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let notice = RwSignal::new(None);
    view! {
        <button on:click=move |_| notice.set(Some("Saved"))>"Save"</button>
        <p role="status">{move || notice.get()}</p>
        <Show when=move || notice.get().is_some()>
            <Delay on_done=Callback::new(move |()| notice.set(None)) />
        </Show>
    }
}

#[component]
fn Delay(on_done: Callback<()>) -> impl IntoView {
    StoredValue::new_local(Timeout::new(1000, move || on_done.run(())));
}

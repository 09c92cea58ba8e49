use gloo_timers::callback::Interval;
use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let seconds = RwSignal::new(0);
    let timer = Interval::new(1000, move || {
        if seconds.get_untracked() < 60 {
            *seconds.write() += 1;
        }
    });
    StoredValue::new_local(timer);
    view! { <p>{seconds} " seconds"</p> }
}

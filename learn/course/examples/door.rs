use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let is_open = RwSignal::new(false);
    let door = move || {
        if is_open.get() {
            view! { <Welcome /> }.into_any()
        } else {
            view! { <p>"Closed"</p> }.into_any()
        }
    };
    view! { {door} <button on:click=move |_| is_open.set(true)>"Knock"</button> }
}

#[component]
fn Welcome() -> impl IntoView {
    view! { <h1 class="sign">"Come in"</h1> }
}

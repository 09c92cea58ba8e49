use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let press = |event| event.prevent_default();
    view! { <button on:contextmenu=press>"Press"</button> }
}

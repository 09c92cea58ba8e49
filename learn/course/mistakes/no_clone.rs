use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let light = RwSignal::new(Light::Red);
    view! { <p>{move || matches!(light.get(), Light::Red)}</p> }
}

enum Light {
    Red,
}

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let cell = RwSignal::new(3_usize);
    view! { <p>{move || cell.get() - 10}</p> }
}

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let item = view! { <li>"soup"</li> };
    view! { <ul>{(0..3).map(|_| item).collect_view()}</ul> }
}

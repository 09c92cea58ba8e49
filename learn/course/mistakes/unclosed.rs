use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! { <label><input type="checkbox" /> "Milk" <b>"free"</label> }
}

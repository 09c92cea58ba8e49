use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! { <Shelf /> }
}

#[component]
fn Shelf(books: u32) -> impl IntoView {
    view! { <p>{books}</p> }
}

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let books = RwSignal::new(3);
    view! { <Shelf books /> }
}

#[component]
fn Shelf(books: ReadSignal<u32>) -> impl IntoView {
    view! { <p>{books}</p> }
}

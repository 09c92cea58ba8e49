use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! { <Shelf /> <button on:click=move |_| books.set(0)>"Clear"</button> }
}

#[component]
fn Shelf() -> impl IntoView {
    let books = RwSignal::new(3);
    view! { <p>{books}</p> }
}

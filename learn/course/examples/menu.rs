use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! { <h1>"Today"</h1> <Menu /> }
}

#[component]
fn Menu() -> impl IntoView {
    let item = |dish: &str| view! { <li class="dish">{dish.to_uppercase()}</li> };
    let items = ["soup", "rice", "pie"].into_iter().map(item).collect_view();
    view! { <ul>{items}</ul> }
}

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let cells = vec![0; 100];
    let place = cells.len();
    view! { <p>{cells[place]}</p> }
}

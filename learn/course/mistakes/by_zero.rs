use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let free: Vec<usize> = Vec::new();
    view! { <p>{free[7 % free.len()]}</p> }
}

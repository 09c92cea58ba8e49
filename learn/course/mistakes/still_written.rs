use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let cells = RwSignal::new(vec![1, 2]);
    let mut written = cells.write();
    written.push(cells.read_untracked().len());
    view! { <p>{written.len()}</p> }
}

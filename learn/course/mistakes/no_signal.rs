use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let mut count = 0;
    let add = Callback::new(move |_| count += 1);
    view! { <button on:click=move |_| add.run(())>"Add"</button> }
}

use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let apples = RwSignal::new(0);
    view! {
        <Basket room=3 />
        <button on:click=move |_| apples.set(apples.get() + 1)>"Pick one"</button>
    }
}

#[component]
fn Basket(room: u32) -> impl IntoView {
    let apples = RwSignal::new(0);
    let is_full = move || apples.get() >= room;
    view! { <p class="basket" class:full=is_full>{move || apples.get()} " of " {room}</p> }
}

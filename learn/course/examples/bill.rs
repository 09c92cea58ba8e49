use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let tickets = RwSignal::new(1);
    let total = Signal::derive(move || tickets.get() * 8);
    view! {
        <p>"Tickets: " {tickets}</p>
        <Bill total />
        <button on:click=move |_| *tickets.write() += 1>"One more"</button>
    }
}

#[component]
fn Bill(total: Signal<u32>) -> impl IntoView {
    view! { <p>"To pay: " {total}</p> }
}

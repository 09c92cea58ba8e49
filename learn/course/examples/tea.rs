use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let kind = RwSignal::new("black".to_owned());
    let has_milk = RwSignal::new(false);
    let option = move |name: &'static str| {
        view! { <option prop:selected=move || kind.get() == name>{name}</option> }
    };
    let pick_kind = move |event| kind.set(event_target_value(&event));
    let pick_milk = move |event| has_milk.set(event_target_checked(&event));
    view! {
        <label>"Tea " <select on:change=pick_kind>{["green", "black"].map(option)}</select></label>
        <label><input type="checkbox" prop:checked=has_milk on:change=pick_milk /> "Milk"</label>
    }
}

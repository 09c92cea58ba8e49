use leptos::prelude::*;

const SIZE: usize = 10;

fn main() {
    // Without this, a panic says only "unreachable".
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! {
        <h1>"Snake"</h1>
        <GameBox />
    }
}

/// Lays out the table.
#[component]
fn GameBox() -> impl IntoView {
    let row = |_| view! { <tr>{(0..SIZE).map(|_| view! { <td></td> }).collect_view()}</tr> };
    let rows = (0..SIZE).map(row).collect_view();
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

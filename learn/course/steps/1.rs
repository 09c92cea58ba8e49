use leptos::prelude::*;

const SIZE: usize = 10;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    view! {
        <h1>"Snake"</h1>
        <GameBox />
    }
}

/// Builds the table, once.
#[component]
fn GameBox() -> impl IntoView {
    let mut rows = Vec::new();
    for _row in 0..SIZE {
        let mut cells = Vec::new();
        for _column in 0..SIZE {
            cells.push(view! { <td></td> });
        }
        rows.push(view! { <tr>{cells}</tr> });
    }
    view! { <table class="board"><tbody>{rows}</tbody></table> }
}

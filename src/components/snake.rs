//! `<Snake>` draws a cell that the snake is on.

use leptos::prelude::*;

use super::creature::{Details, Piece};
use crate::text::{self, say};

// excerpt: snake
/// The styles draw the body from the classes. `<Details>` adds the face, the tail's tip and the glide.
#[component]
pub fn Snake(piece: Piece) -> impl IntoView {
    let label = if piece.is_head() { text::CELL_HEAD } else { text::CELL_BODY };
    view! {
        <td role="cell" class=format!("node{}", piece.classes()) aria-label=say(label)>
            <Details piece />
        </td>
    }
}

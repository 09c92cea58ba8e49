//! `#/levels`: the gallery.

use leptos::prelude::*;

use crate::components::snake_game::gallery::Gallery;
use crate::components::ui::document::Document;
use crate::text::{self, say};

#[component]
pub fn LevelsPage() -> impl IntoView {
    view! {
        <Document title=text::LEVELS>
            <Gallery />
            <p><a class="button" href="#/editor">{say(text::DRAW_YOUR_OWN)}</a></p>
        </Document>
    }
}

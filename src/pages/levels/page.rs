//! `#/levels`: the way to the journey, and the gallery.

use leptos::prelude::*;

use super::gallery::Gallery;
use crate::components::ui::document::Document;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, say};

#[component]
pub fn LevelsPage() -> impl IntoView {
    view! {
        <Document title=text::LEVELS>
            <a class="invitation" href="#/journey" data-world="meadow">
                <Icon path=icon::JOURNEY />
                <b>{say(text::JOURNEY)}</b>
                <span>{say(text::ABOUT_JOURNEY)}</span>
            </a>
            <h3>{say(text::FREE_PLAY)}</h3>
            <Gallery />
            <p><a class="button" href="#/editor">{say(text::DRAW_YOUR_OWN)}</a></p>
        </Document>
    }
}

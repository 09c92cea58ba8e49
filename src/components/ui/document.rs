//! What pages are laid out in.

use leptos::prelude::*;
use leptos_meta::Title;

use crate::text::{self, Phrase, say};

/// A page that is waiting for what it will show.
pub fn loading() -> AnyView {
    view! { <p class="message" role="status">{say(text::LOADING)}</p> }.into_any()
}

/// A page that cannot show what its address asks for.
pub fn dead_end(message: &'static str) -> AnyView {
    view! {
        <div class="message">
            <p role="alert">{message}</p>
            <a class="button primary" href="#/">{say(text::BACK_TO_GAME)}</a>
        </div>
    }
    .into_any()
}

#[component]
pub fn PageTitle(title: Phrase) -> impl IntoView {
    view! { <Title text=format!("GameBox: {}", say(title)) /> }
}

/// A page to read and scroll, as opposed to a game that fills the screen.
#[component]
pub fn Document(title: Phrase, children: Children) -> impl IntoView {
    view! {
        <PageTitle title />
        <div class="document">
            <h2>{say(title)}</h2>
            {children()}
        </div>
    }
}

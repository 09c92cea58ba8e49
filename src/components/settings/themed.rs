//! The element round a page or an embedded game, from which the styles read how things should look.

use leptos::prelude::*;

use super::Settings;
use super::options::THEMES;

pub fn themed(settings: Settings, content: impl IntoView) -> impl IntoView {
    let options = settings.options;
    view! {
        <div
            class="app"
            lang=settings.language.get_untracked().tag()
            data-theme=move || THEMES[options.read().theme].0
            data-colour=move || options.read().colour
            data-pad=move || options.read().controls.pad
            data-fruit=move || options.read().fruit
        >
            {content}
        </div>
    }
}

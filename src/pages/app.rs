//! What every page shares: the head's tags, the header, the theme and the notices.

use std::any::Any;

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};

use crate::browser::address::use_address;
use crate::browser::storage::{self, Trouble};
use crate::components::dialog::Dialog;
use crate::components::icon;
use crate::components::notice::Notice;
use crate::components::options::THEMES;
use crate::components::settings::Settings;
use crate::components::settings_form::SettingsForm;
use crate::components::text::{self, say};

type Routes = fn(&str) -> Option<AnyView>;

/// Replaces the loading screen with the app, which runs until the result is dropped.
pub fn mount(routes: Routes) -> Option<Box<dyn Any>> {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    Some(Box::new(leptos::mount::mount_to(document().body()?, move || view! { <App routes /> })))
}

#[component]
pub fn App(routes: Routes) -> impl IntoView {
    provide_meta_context();
    let settings = Settings::new(use_address());
    provide_context(settings);
    let path = Memo::new(move |_| settings.address.read().path.clone());
    let page = move || {
        let path = path.get();
        untrack(|| routes(&path)).unwrap_or_else(|| view! { <Missing /> }.into_any())
    };
    let theme = move || THEMES[settings.options.read().theme];
    let colour = move |system: usize| move || theme().2.or(THEMES[system].2).unwrap_or_default();
    view! {
        <Title text=say(text::TITLE) />
        <Meta name="description" content=say(text::DESCRIPTION) />
        <Meta name="theme-color" content=colour(2) attr:media="(prefers-color-scheme: dark)" />
        <Meta name="theme-color" content=colour(1) />
        <div class="app" data-theme=move || theme().0>
            <header class="top">
                <h1><a href="#/">"GameBox"</a></h1>
                <Dialog title=text::SETTINGS icon=icon::SETTINGS><SettingsForm /></Dialog>
            </header>
            <main>
                <Notice message=move || settings.complaint() />
                <Notice message=storage_trouble />
                {page}
            </main>
        </div>
    }
}

fn storage_trouble() -> Option<String> {
    let phrase = match storage::trouble()? {
        Trouble::Unavailable => text::STORAGE_UNAVAILABLE,
        Trouble::Newer => text::STORAGE_NEWER,
        Trouble::SetAside => text::STORAGE_SET_ASIDE,
    };
    Some(say(phrase).into())
}

#[component]
fn Missing() -> impl IntoView {
    view! {
        <div class="message">
            <p role="alert">{say(text::NO_SUCH_PAGE)}</p>
            <a class="button primary" href="#/">{say(text::BACK_TO_GAME)}</a>
        </div>
    }
}

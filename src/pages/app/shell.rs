//! What every page shares: the head's tags, the header, the theme and the notices.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::{Html, Meta, Title, provide_meta_context};

use super::header::Header;
use super::parts;
use super::router::Router;
use crate::browser::address::use_address;
use crate::browser::back::use_back;
use crate::browser::double_press::use_double_presses;
use crate::browser::focus::{remember_focus, use_loose_buttons};
use crate::browser::storage::{self, StorageError};
use crate::components::round::root::Playing;
use crate::components::settings::options::THEMES;
use crate::components::settings::{Settings, themed};
use crate::components::ui::notice::Notice;
use crate::pages::daily::{AppOwner, has_unsent_result};
use crate::pages::saves::Offer;
use crate::text::{self, Language, say};

/// How long to wait before fetching the outbox's part again.
const RETRY_MS: u32 = 10_000;

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    let settings = Settings::new(use_address());
    provide_context(settings);
    let playing = Playing::default();
    provide_context(playing);
    use_back(settings.address);
    use_loose_buttons();
    use_double_presses(&document());
    use_unsent_results();
    move || {
        remember_focus();
        let language = settings.language.get();
        // A new closure builds everything anew, so no component has to watch for another language.
        move || view! { <Shell settings playing language /> }
    }
}

#[component]
fn Shell(settings: Settings, playing: Playing, language: Language) -> impl IntoView {
    language.set_for_page();
    // The theme `auto` has the colour of the system's: `light` or `dark`.
    let bar_colour = move |system: usize| {
        let own = THEMES[settings.options.read().theme].2;
        own.or(THEMES[system].2).unwrap_or_default()
    };
    let content = view! {
        <Header address=settings.address />
        <main>
            <Notice message=move || settings.complaint() />
            <Notice message=storage_error />
            <Offer playing />
            <Router settings />
        </main>
    };
    view! {
        <Html attr:lang=language.tag() />
        // A page that has a title of its own overrides this one.
        <Title text=say(text::TITLE) />
        <Meta name="description" content=say(text::DESCRIPTION) />
        <Meta name="theme-color" attr:media="(prefers-color-scheme: dark)" content=move || bar_colour(2) />
        <Meta name="theme-color" content=move || bar_colour(1) />
        {themed(settings, content)}
    }
}

/// A daily result that an earlier visit could not hand in is sent from whichever page is open.
fn use_unsent_results() {
    let Some(app) = Owner::current() else { return };
    provide_context(AppOwner(app.clone()));
    if has_unsent_result() {
        spawn_local(async move {
            loop {
                match parts::outbox().await {
                    Ok(start_outbox) => return app.with(start_outbox),
                    Err(_) => TimeoutFuture::new(RETRY_MS).await,
                }
            }
        });
    }
}

fn storage_error() -> Option<String> {
    let phrase = match storage::latest_error()? {
        StorageError::Unavailable => text::STORAGE_UNAVAILABLE,
        StorageError::Newer => text::STORAGE_NEWER,
        StorageError::SetAside => text::STORAGE_SET_ASIDE,
    };
    Some(say(phrase).into())
}

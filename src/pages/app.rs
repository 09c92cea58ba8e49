//! What every page shares: the head's tags, the header, the theme and the notices.

use std::any::Any;

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};

use crate::browser::address::{Address, Query, use_address};
use crate::browser::focus::{focus, use_loose_buttons};
use crate::browser::storage::{self, Trouble};
use crate::components::embed::EmbedCode;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::settings::form::SettingsForm;
use crate::components::settings::options::{Options, THEMES};
use crate::components::ui::dialog::{Dialog, OpenDialog};
use crate::components::ui::icon::{self, Icon};
use crate::components::ui::notice::Notice;
use crate::games::each_game;
use crate::text::{self, Phrase, say};

/// The menu: the first game, what is built on it, the other games, and the rest.
fn menu() -> Vec<(String, Phrase)> {
    let [first, others @ ..] = each_game!(G => (["#/", G::ROUTE].concat(), G::TITLE));
    let link = |(address, name): (&str, Phrase)| (address.to_owned(), name);
    let features = [
        ("#/daily", text::DAILY),
        ("#/levels", text::LEVELS),
        ("#/editor", text::EDITOR),
        ("#/replays", text::REPLAYS),
        ("#/watch", text::WATCH_COMPUTER),
    ];
    let rest = [("css-snake.html", text::NO_SCRIPT), ("#/learn", text::LEARN)];
    [&[first][..], &features.map(link), &others, &rest.map(link)].concat()
}

/// What one binary of the page can do.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub(super) page: fn(&str) -> AnyView,
    pub(super) options: fn(&Query) -> Options,
    /// Starts what goes on whichever page is shown.
    pub(super) services: fn(),
}

/// Replaces the loading screen with the app, which runs until the result is dropped.
pub fn mount(bundle: Bundle) -> Option<Box<dyn Any>> {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    Some(Box::new(leptos::mount::mount_to(document().body()?, move || view! { <App bundle /> })))
}

#[component]
fn App(bundle: Bundle) -> impl IntoView {
    provide_meta_context();
    let settings = Settings::new(use_address(), bundle.options);
    provide_context(settings);
    provide_context(OpenDialog::default());
    use_loose_buttons();
    (bundle.services)();
    // Another language builds everything anew, so no component has to watch for one.
    move || {
        let language = settings.language.get();
        language.set_for_page();
        if let Some(html) = document().document_element() {
            let _ = html.set_attribute("lang", language.tag());
        }
        let focused = document().active_element().map(|field| ["#", &field.id()].concat());
        let shell = view! { <Shell bundle settings /> };
        Effect::new(move |_| focused.as_deref().map(focus));
        shell
    }
}

#[component]
fn Shell(bundle: Bundle, settings: Settings) -> impl IntoView {
    let path = Memo::new(move |_| settings.address.read().path.clone());
    let page = move || {
        let path = path.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| (bundle.page)(&path))
    };
    let link = |(address, name): (String, Phrase)| view! { <a class="button" href=address>{say(name)}</a> };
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
                <XrayToggle address=settings.address />
                <Dialog title=text::SETTINGS icon=icon::SETTINGS>
                    <SettingsForm />
                    <EmbedCode />
                    <a class="button" href="#/saves">{say(text::SAVES)}</a>
                </Dialog>
                <Dialog title=text::MENU icon=icon::MENU>
                    <nav class="menu">{menu().into_iter().map(link).collect_view()}</nav>
                </Dialog>
            </header>
            <main>
                <Notice message=move || settings.complaint() />
                <Notice message=storage_trouble />
                {page}
            </main>
        </div>
    }
}

/// The X-ray is a page of its own with the same game, so it costs nothing while it is off.
#[component]
fn XrayToggle(address: RwSignal<Address>) -> impl IntoView {
    let is_on = move || address.read().path == "xray";
    let toggle = move |_| {
        let path = if is_on() { "" } else { "xray" }.into();
        Address { path, ..address.get() }.visit();
    };
    view! {
        <button
            class="tool"
            aria-label=say(text::XRAY)
            aria-pressed=move || if is_on() { "true" } else { "false" }
            hidden=move || !is_on() && !address.read().path.is_empty()
            on:click=toggle
        >
            <Icon path=icon::XRAY />
        </button>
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

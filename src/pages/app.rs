//! What every page shares: the head's tags, the header, the theme and the notices.

use std::any::Any;

use leptos::prelude::*;

use super::header::Header;
use crate::browser::address::{Query, use_address};
use crate::browser::back::use_back;
use crate::browser::double_press::use_double_presses;
use crate::browser::focus::{focus, use_loose_buttons};
use crate::browser::storage::{self, Trouble};
use crate::components::round::root::Playing;
use crate::components::saves::Offer;
use crate::components::settings::options::{Options, THEMES};
use crate::components::settings::{Settings, themed};
use crate::components::ui::anew::anew;
use crate::components::ui::effect::effect;
use crate::components::ui::notice::Notice;
use crate::text::{self, say};

/// What one binary of the page can do.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub(super) page: fn(&str) -> AnyView,
    pub(super) options: fn(&Query) -> Options,
    /// What the settings dialog holds.
    pub(super) settings: fn() -> AnyView,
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
    let settings = Settings::new(use_address(), bundle.options);
    provide_context(settings);
    let playing = Playing::default();
    provide_context(playing);
    use_back(settings.address);
    use_loose_buttons();
    use_double_presses(&document());
    (bundle.services)();
    // Another language builds everything anew, so no component has to watch for one.
    move || {
        let language = settings.language.get();
        language.set_for_page();
        if let Some(html) = document().document_element() {
            let _ = html.set_attribute("lang", language.tag());
        }
        let focused = document().active_element().map(|field| ["#", &field.id()].concat());
        let shell = anew(view! { <Shell bundle settings playing /> });
        effect(move || focused.iter().for_each(|field| focus(field)));
        shell
    }
}

#[component]
fn Shell(bundle: Bundle, settings: Settings, playing: Playing) -> impl IntoView {
    let path = Memo::new(move |_| settings.address.read().path.clone());
    let page = move || {
        let path = path.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        untrack(|| (bundle.page)(&path))
    };
    effect(move || {
        let theme = THEMES[settings.options.read().theme];
        let colour = |system: usize| theme.2.or(THEMES[system].2).unwrap_or_default();
        set_meta("[name=theme-color][media]", colour(2));
        set_meta("[name=theme-color]:not([media])", colour(1));
        set_meta("[name=description]", say(text::DESCRIPTION));
    });
    let content = view! {
        <Header address=settings.address settings=bundle.settings />
        <main>
            <Notice message=move || settings.complaint() />
            <Notice message=storage_trouble />
            <Offer playing />
            {page}
        </main>
    };
    themed(settings, content)
}

/// Fills in a tag of `index.html`. Leptos's `<Meta>` would add 3 KB to the first page.
fn set_meta(selector: &str, content: &str) {
    if let Ok(Some(tag)) = document().query_selector(selector) {
        let _ = tag.set_attribute("content", content);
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

//! Draw a level, try it, and come back.

use leptos::prelude::*;

use super::desk::Desk;
use super::draft::{Draft, use_draft};
use super::list::MyLevels;
use super::my_levels;
use crate::browser::detour::use_detour;
use crate::browser::storage;
use crate::components::round::Round;
use crate::components::settings::Settings;
use crate::components::settings::levels::read_with_levels;
use crate::components::ui::document::Document;
use crate::games::snake::SnakeGame;
use crate::games::snake::play::use_play;
use crate::rules::snake::Level;
use crate::text::{self, say};

#[component]
pub fn Workshop() -> impl IntoView {
    let draft = use_draft();
    use_level_from_address(draft);
    let drawn = Settings::shared().drawn;
    Effect::new(move || {
        drawn.set(Some(draft.level.read().as_ref().map(Level::to_code).unwrap_or_default()))
    });
    on_cleanup(move || drawn.set(None));
    let trial = use_detour(".editor .primary");
    let on_play = Callback::new(move |()| {
        storage::ask_to_keep();
        trial.enter();
    });
    move || {
        match trial.is_on().then(|| draft.level.get_untracked().ok()).flatten() {
        Some(level) => view! { <Trial level on_back=Callback::new(move |()| trial.leave()) /> }.into_any(),
        None => view! { <Document title=text::EDITOR><Desk draft on_play /> <MyLevels draft /></Document> }.into_any(),
    }
    }
}

/// Opens the level that the address names, once: a reload must not undo the edits.
fn use_level_from_address(draft: Draft) {
    let settings = Settings::shared();
    Effect::new(move || {
        let mut address = settings.address.get();
        let options = read_with_levels(&address.query);
        if address.path == "editor" && address.names_level() && options.refusals.is_empty() {
            draft.switch_to(my_levels::keep(options.game.level.to_string()));
            address.forget_level();
            address.show();
            settings.address.set(address);
        }
    });
}

#[component]
fn Trial(level: Level, on_back: Callback<()>) -> impl IntoView {
    let settings = Settings::shared();
    settings.use_trial(level.modes());
    let game = move || {
        let mut options = settings.game.get();
        options.level = level.clone();
        options.seed = level.seed().or(options.seed);
        let play = untrack(|| use_play(Round::dealt(move || options.deal())));
        view! { <SnakeGame play whole_page=true /> }
    };
    view! {
        <div class="bar"><button on:click=move |_| on_back.run(())>{say(text::BACK_TO_EDITOR)}</button></div>
        {game}
    }
}

//! `#/xray`: the first page's game, under the X-ray.

use leptos::prelude::*;

use super::xray::Xray;
use crate::components::settings::Settings;
use crate::games::snake::SnakeGame;
use crate::games::snake::page::use_saved_snake;

#[component]
pub fn XrayPage() -> impl IntoView {
    let options = Settings::shared().game;
    move || {
        let options = options.get();
        let (play, best) = untrack(|| use_saved_snake(options, true));
        let game =
            move |over: ViewFn| view! { <SnakeGame play best whole_page=true over /> }.into_any();
        view! { <Xray play game /> }
    }
}

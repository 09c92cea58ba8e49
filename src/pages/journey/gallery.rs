//! The shipped levels, each with its picture and its best score.

use leptos::prelude::*;

use crate::browser::address::Address;
use crate::components::round::best::stored_best;
use crate::components::settings::Settings;
use crate::components::settings::levels::read_with_levels;
use crate::games::snake::commentary::board_facts;
use crate::games::snake::thumbnail::Thumbnail;
use crate::rules::levels::LEVELS;
use crate::text::{self, say};

#[component]
pub fn Gallery() -> impl IntoView {
    let settings = Settings::shared();
    let card = move |&(file, _): &(&'static str, _)| {
        let address = Address::to("", "level", file);
        // The best is that of the game that the link starts.
        let mut link = settings.address.get();
        link.query.set("level", file);
        let options = read_with_levels(&settings.query_at(&link));
        let (game, is_broken) =
            (options.game, options.refusals.iter().any(|bad| bad.name == "level"));
        let name = Some(game.level.name()).filter(|name| !name.is_empty()).unwrap_or(file);
        let facts = board_facts(&game.level, game.modes);
        view! {
            <li>
                <a class="level" href=address.to_string()>
                    <Thumbnail setup=game.with_seed(0) />
                    <b>{text::level_name(name).to_owned()}</b>
                    <span>{if is_broken { say(text::BROKEN_LEVEL).to_owned() } else { facts }}</span>
                    <span>{say(text::BEST)} " " <b>{stored_best(&game.combination())}</b></span>
                </a>
            </li>
        }
    };
    view! { <ul class="gallery">{move || LEVELS.iter().map(card).collect_view()}</ul> }
}

//! The map: each world's stages along a path, with their stars and the player's place.

use leptos::prelude::*;

use super::gallery::Gallery;
use super::links::to_stage;
use super::rewards::Rewards;
use crate::browser::focus::scroll_to;
use crate::components::ui::icon::{self, Icon};
use crate::games::snake::aim::stars_view;
use crate::games::snake::modes::mode_picture;
use crate::games::snake::progress;
use crate::games::snake::stage::Stage;
use crate::games::snake::thumbnail::Thumbnail;
use crate::rules::journey::WORLDS;
use crate::rules::stars;
use crate::text::{self, fill, say, world_words};

#[component]
pub fn Map(#[prop(optional)] at_free_play: bool) -> impl IntoView {
    let (place, total) = (progress::place(), progress::total());
    let most = Stage::all().count() * usize::from(stars::MOST);
    if at_free_play {
        Effect::new(|_| {
            document().get_element_by_id("free-play").map(|heading| heading.scroll_into_view())
        });
    } else if place.world() != WORLDS[0] {
        // The first world is in sight as it is.
        Effect::new(|| scroll_to(".world [aria-current]"));
    }
    view! {
        <div class="row setting-out">
            <a class="button primary" href=to_stage(place)><Icon path=icon::PLAY /> {place.title()}</a>
            <a class="button" href="#/levels">{say(text::FREE_PLAY)}</a>
            <p data-stars=total>{fill(text::STARS_IN_ALL, &[&total, &most])}</p>
        </div>
        {WORLDS.map(|(name, _)| world(name, place))}
        <Rewards total />
        <h3 id="free-play">{say(text::FREE_PLAY)}</h3>
        <Gallery />
        <p><a class="button" href="#/editor">{say(text::DRAW_YOUR_OWN)}</a></p>
    }
}

fn world(name: &'static str, place: Stage) -> impl IntoView {
    let (title, idea) = world_words(name);
    let stages = Stage::all().filter(|stage| stage.world().0 == name);
    view! {
        <section class="world" data-world=name>
            <h3>{title}</h3>
            <p>{idea}</p>
            <ol>{stages.map(|stage| stop(stage, stage == place)).collect_view()}</ol>
        </section>
    }
}

fn stop(stage: Stage, is_here: bool) -> impl IntoView {
    let picture = stage.setup().map(|setup| {
        let modes = setup.modes.unusual().filter(|&(_, value)| value == "on");
        let badges =
            modes.map(|(name, _)| view! { <Icon path=mode_picture(name) /> }).collect_view();
        view! { <Thumbnail setup /> <span class="badges">{badges}</span> }
    });
    view! {
        <li>
            <a href=to_stage(stage) aria-current=is_here.then_some("step")>
                {picture}
                {is_here.then(|| view! { <span class="here">{say(text::YOU_ARE_HERE)}</span> })}
                <b>{stage.title()}</b>
                {stars_view(progress::stars_of(stage))}
            </a>
        </li>
    }
}

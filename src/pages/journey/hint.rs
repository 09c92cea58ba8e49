//! A stage's hint: a replay that earns three stars, which starts by itself.

use leptos::prelude::*;
use leptos_meta::Title;

use super::links::to_stage;
use crate::components::ui::document::dead_end;
use crate::games::snake::stage::Stage;
use crate::pages::replays::{Viewer, use_playback};
use crate::text::{self, fill, say};

#[component]
pub fn Hint(stage: Stage) -> impl IntoView {
    let Some(timeline) = stage.hint() else { return dead_end(say(text::NO_SUCH_PAGE)) };
    let (playback, title) = (use_playback(timeline), fill(text::HINT_FOR, &[&stage.title()]));
    playback.toggle();
    view! {
        <Title text=format!("GameBox: {title}") />
        <div class="bar trail" data-world=stage.world().0>
            <a class="button" href=to_stage(stage)>{say(text::MY_TURN)}</a>
            <b>{title}</b>
        </div>
        <Viewer playback />
    }
    .into_any()
}

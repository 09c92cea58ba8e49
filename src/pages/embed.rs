//! What `<game-box>` shows: one game, which leaves the host's address and title alone.

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::address::{Address, Query};
use crate::components::best::{Measure, use_best};
use crate::components::levels::read_with_levels;
use crate::components::notice::Notice;
use crate::components::options::{GameOptions, THEMES};
use crate::components::play::use_play;
use crate::components::round::Round;
use crate::components::settings::Settings;
use crate::components::snake_game::SnakeGame;
use crate::components::text::{self, fill};
use crate::components::tiles_game::{TilesGame, use_tiles_best};
use crate::components::tiles_options::TilesOptions;
use crate::engine::Portable;
use crate::snake::{Level, LevelError};

/// A game to embed. Each has a bundle of its own, so that a page downloads only what it shows.
#[derive(Clone, Copy)]
pub struct Embeddable {
    view: fn(Host, Settings) -> AnyView,
    styles: &'static str,
}

pub const SNAKE: Embeddable =
    Embeddable { view: snake, styles: include_str!("../../style/board.css") };
pub const TILES: Embeddable =
    Embeddable { view: tiles, styles: include_str!("../../style/tiles.css") };

impl Embeddable {
    pub fn styles(self) -> String {
        let shared = concat!(
            include_str!("../../style/themes.css"),
            include_str!("../../style/base.css"),
            include_str!("../../style/frame.css"),
            include_str!("../../style/pad.css"),
            include_str!("../../style/shapes.css"),
        );
        [shared, self.styles, include_str!("../../style/embed.css")].concat()
    }
}

/// How the element reaches its game.
#[derive(Clone, Default)]
pub struct Remote {
    given: ArcRwSignal<(Query, Option<LevelError>)>,
    pauses: ArcTrigger,
}

impl Remote {
    pub fn configure(&self, options: &str, level: &str) {
        let mut query = Query::parse(options);
        let level = Some(level).filter(|text| !text.trim().is_empty()).map(str::parse::<Level>);
        if let Some(Ok(level)) = &level {
            query.set("map", &level.to_code());
        }
        self.given.set((query, level.and_then(Result::err)));
    }

    pub fn pause(&self) {
        self.pauses.notify();
    }
}

/// How a game reaches its element.
#[derive(Clone, Copy)]
struct Host {
    pauses: StoredValue<ArcTrigger>,
    /// Takes an event's name and its detail as JSON.
    announce: StoredValue<Function, LocalStorage>,
}

#[component]
pub fn Embed(game: Embeddable, remote: Remote, announce: Function) -> impl IntoView {
    let host = Host {
        pauses: StoredValue::new(remote.pauses),
        announce: StoredValue::new_local(announce),
    };
    let given = RwSignal::from(remote.given);
    let address =
        RwSignal::new(Address { path: String::new(), query: given.read_untracked().0.clone() });
    Effect::new(move || address.write().query = given.get().0);
    let settings = Settings::detached(address, read_with_levels);
    provide_context(settings);
    let complaint = move || {
        let game = settings.query.read().get("game").map(str::to_ascii_lowercase);
        let game = game.filter(|game| game != "snake" && game != "tiles");
        let game = game.map(|game| fill(text::BAD_OPTION, &[&"game", &game, &"snake | tiles"]));
        let level = given.read().1.as_ref().map(text::level_error);
        game.or(level).or(TilesOptions::complaint(settings)).or_else(|| settings.complaint())
    };
    move || {
        let language = settings.language.get();
        provide_context(language);
        view! {
            <div class="app" lang=language.tag() data-theme=move || THEMES[settings.options.read().theme].0>
                <Notice message=complaint />
                {untrack(|| (game.view)(host, settings))}
            </div>
        }
    }
}

fn snake(host: Host, settings: Settings) -> AnyView {
    (move || view! { <EmbeddedSnake host options=settings.game.get() /> }).into_any()
}

fn tiles(host: Host, settings: Settings) -> AnyView {
    let options = TilesOptions::follow(settings);
    (move || view! { <EmbeddedTiles host options=options.get() /> }).into_any()
}

#[component]
fn EmbeddedSnake(host: Host, options: GameOptions) -> impl IntoView {
    let combination = options.combination();
    let round = Round::dealt(move || options.deal());
    use_host(host, "snake", round);
    view! { <SnakeGame play=use_play(round) best=use_best(combination, round.flow.score, Measure::POINTS) /> }
}

#[component]
fn EmbeddedTiles(host: Host, options: TilesOptions) -> impl IntoView {
    let round = Round::dealt(move || options.deal());
    use_host(host, "tiles", round);
    view! { <TilesGame round best=use_tiles_best(round) /> }
}

fn use_host<G: Portable>(host: Host, game: &'static str, round: Round<G>) {
    let flow = round.flow;
    // Nothing in the detail comes from a user, so nothing needs escaping.
    let announce = move |name: &str, more: &str| {
        let detail = format!(r#"{{"game":"{game}","score":{}{more}}}"#, flow.score.get_untracked());
        let _ = host.announce.get_value().call2(&JsValue::NULL, &name.into(), &detail.into());
    };
    Effect::new(move |before: Option<(u32, bool)>| {
        let (score, phase) = (flow.score.get(), flow.phase.get());
        let (score_before, ended_before) = before.unwrap_or_default();
        if score > score_before {
            announce("gamebox-score", "");
        }
        if phase.is_ended() && !ended_before {
            let replay = round.recording.read_untracked().replay().to_code();
            announce("gamebox-end", &format!(r#","state":"{}","replay":"{replay}""#, phase.name()));
        }
        (score, phase.is_ended())
    });
    Effect::new(move || {
        host.pauses.read_value().track();
        flow.pause();
    });
}

//! The live piece of each lesson: fields to edit, and what the product's own parts make of them.
//! Like the lessons, the pieces speak English only.

mod basics;
mod bugs;
mod parts;
mod piece;
mod replays;
mod states;
mod tiles;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::components::ui::notice::complaint;
use crate::text::{self, say};
use piece::Piece;

/// Longer than any level, so that the level's own limit is the one that speaks.
const MAX_INPUT: usize = 100_000;

/// The piece of the lesson with this slug.
pub fn piece(slug: &str) -> Option<Piece> {
    Some(match slug {
        "the-game" => basics::GAME,
        "objects" => basics::OBJECTS,
        "table" => basics::TABLE,
        "food" => bugs::FOOD,
        "snake" => replays::SNAKE,
        "clock" => basics::CLOCK,
        "input" => bugs::INPUT,
        "collisions" => replays::COLLISIONS,
        "signals" => bugs::SIGNALS,
        "levels" => basics::LEVEL,
        "seeds" => replays::SEEDS,
        "server" => replays::SERVER,
        "bot" => replays::BOT,
        "tiles" => tiles::TILES,
        "states" => states::STATES,
        _ => return None,
    })
}

#[component]
pub fn Lab(piece: Piece) -> impl IntoView {
    let first = move || piece.fields.iter().map(|&(_, text)| text.to_owned()).collect::<Vec<_>>();
    let (typed, running) = (RwSignal::new(first()), RwSignal::new(first()));
    let run = move || running.set(typed.get());
    let reset = move |_| {
        typed.set(first());
        run();
    };
    let shortcut = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            run();
        }
    };
    let field = move |(index, &(label, text)): (usize, &(&'static str, &'static str))| {
        let id = format!("lab-field-{index}");
        view! {
            <div>
                <label for=id.clone()>{label}</label>
                <textarea
                    id=id
                    rows=text.lines().count()
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || typed.read()[index].clone()
                    on:input=move |event| typed.write()[index] = event_target_value(&event)
                ></textarea>
            </div>
        }
    };
    let result = move || {
        let inputs = running.get();
        let outcome = match inputs.iter().any(|input| input.len() > MAX_INPUT) {
            true => Err(format!("A field takes at most {MAX_INPUT} characters.")),
            false => untrack(|| (piece.run)(&inputs)),
        };
        outcome.unwrap_or_else(complaint)
    };
    view! {
        <section class="lab" aria-label=say(text::TRY_IT) on:keydown=shortcut>
            <div class="inputs" lang="en">{piece.fields.iter().enumerate().map(field).collect_view()}</div>
            <div class="row">
                <button class="primary" on:click=move |_| run()>{say(text::RUN)}</button>
                <button on:click=reset>{say(text::RESET)}</button>
                <span class="help with-keys">{say(text::RUN_SHORTCUT)}</span>
            </div>
            <div class="result">{result}</div>
        </section>
    }
}

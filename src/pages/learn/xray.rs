//! The X-ray: shows a running game's components, signals and DOM writes, from outside.

use leptos::html;
use leptos::prelude::*;

use super::fetched::Fetched;
use super::rewrites::use_tick_rewrites;
use super::wakes::{WhoWoke, use_wakes};
use crate::browser::back;
use crate::components::round::Standing;
use crate::components::ui::icon::{self, Icon};
use crate::games::snake::play::Play;
use crate::games::snake::sprites;
use crate::rules::engine::{Game, Timeline};
use crate::rules::snake::{Cell, Direction};
use crate::text::{self, Phrase, direction_name, fill, say};

/// Each component's tag, and the name of its two source files.
const PARTS: [(&str, &str); 3] =
    [("<GameBox>", "game_box"), ("<Food>", "food"), ("<Snake>", "snake")];
/// Longer lists of cells are cut short.
const LISTED: usize = 6;

/// `game` is handed the flashes to lay over its board.
#[component]
pub fn Xray(play: Play, game: impl FnOnce(ViewFn) -> AnyView + 'static) -> impl IntoView {
    let ticks = Signal::derive(move || play.round.live.game().ticks());
    let rewritten = use_tick_rewrites(play.round.live);
    let patient = NodeRef::new();
    let (wakes, lit) = (use_wakes(play.round.live, patient), RwSignal::new(None));
    let count = move || {
        let cells = play.round.live.game().board().size().area();
        fill(text::REWRITTEN, &[&ticks.get(), &rewritten.read().len(), &cells])
    };
    view! {
        <div class="xray" data-lit=move || lit.get()>
            <div class="patient" node_ref=patient>{game(ViewFn::from(move || flashes(rewritten)))}</div>
            <section class="findings" aria-label=say(text::XRAY)>
                <Stepper play />
                <WhoWoke wakes />
                <p data-rewritten=move || rewritten.read().len() prop:textContent=count></p>
                <Tree lit />
                <Values play />
            </section>
        </div>
    }
}

/// A frame round each rewritten cell.
pub fn flashes(cells: Signal<Vec<Cell>>) -> impl IntoView {
    let flash = |cell| view! { <div class="sprite flash" style=sprites::on(cell)></div> };
    view! { <For each=move || cells.get() key=|&cell| cell children=flash /> }
}

#[component]
fn Stepper(play: Play) -> impl IntoView {
    let (round, flow) = (play.round, play.round.flow);
    // The moves that stepping back took away, next first from the end. Playing on forgets them.
    let undone = StoredValue::new(Vec::<Direction>::new());
    let running = move || flow.phase.get().is_running();
    Effect::new(move |_| running().then(|| undone.write_value().clear()));
    let back = move |_| {
        let replay = round.live.replay().clone();
        if let (Some(last), Ok(timeline)) = (replay.moves().last(), Timeline::new(replay.clone())) {
            undone.write_value().push(last);
            round.load(timeline.recording_at(timeline.ticks() - 1));
            round.standing.set(Standing::Rewound);
        }
    };
    let caption = move || say(if running() { text::FREEZE } else { text::RUN });
    let forward = move |_| {
        flow.pause();
        let redone = undone.write_value().pop();
        redone.map_or_else(|| play.tick(), |chosen| round.step(chosen));
    };
    view! {
        <div class="row">
            <button aria-label=say(text::STEP_BACK) on:click=back><Icon path=icon::BACK /></button>
            <button class="primary" on:click=move |_| flow.toggle() prop:textContent=caption></button>
            <button aria-label=say(text::STEP_FORWARD) on:click=forward><Icon path=icon::FORWARD /></button>
        </div>
    }
}

#[component]
fn Tree(lit: RwSignal<Option<&'static str>>) -> impl IntoView {
    let (dialog, opened) = (NodeRef::<html::Dialog>::new(), RwSignal::new(None));
    let part = move |(tag, file): (&'static str, &'static str)| {
        let open = move |_| {
            opened.set(Some(file));
            back::add_step();
            dialog.get().map(|dialog| dialog.show_modal());
        };
        view! {
            <div class="part" on:mouseenter=move |_| lit.set(Some(file)) on:mouseleave=move |_| lit.set(None)>
                <button on:focus=move |_| lit.set(Some(file)) on:blur=move |_| lit.set(None)><code>{tag}</code></button>
                <button aria-label=fill(text::SOURCE_OF, &[&tag]) on:click=open>{say(text::SOURCE)}</button>
            </div>
        }
    };
    let closing = |_: web_sys::Event| back::drop_step();
    let [game_box, food, snake] = PARTS.map(part);
    view! {
        <h2>{say(text::COMPONENTS)}</h2>
        <ul class="tree">
            <li>{game_box} <ul><li>{food}</li> <li>{snake}</li></ul></li>
        </ul>
        <dialog class="wide" node_ref=dialog aria-label=say(text::SOURCE) on:cancel=closing on:close=closing>
            <form class="sheet" method="dialog">
                <button class="primary">{say(text::DONE)}</button>
                {move || opened.get().map(|file| view! { <Fetched address=format!("source/{file}.html") /> })}
            </form>
        </dialog>
    }
}

#[component]
fn Values(play: Play) -> impl IntoView {
    let live = play.round.live;
    let board = move || {
        let game = live.game();
        fill(text::BOARD_VALUE, &[&game.board().size(), &game.board().walls().len()])
    };
    let food = move || list(live.game().food().cells().iter());
    let snake = move || list(live.game().snake().nodes().map(|node| node.cell));
    let turns = move || {
        format!(
            "[{}]",
            play.turns.read().waiting().map(direction_name).collect::<Vec<_>>().join(", ")
        )
    };
    let heading = |phrase: Phrase| view! { <h2>{say(phrase)}</h2> };
    view! {
        {heading(text::SIGNALS)}
        <dl class="signals" translate="no">
            <dt>"board"</dt> <dd data-signal="board" prop:textContent=board></dd>
            <dt>"food"</dt> <dd data-signal="food" prop:textContent=food></dd>
            <dt>"snake"</dt> <dd data-signal="snake" prop:textContent=snake></dd>
            <dt>"turns"</dt> <dd data-signal="turns" prop:textContent=turns></dd>
        </dl>
    }
}

fn list(mut cells: impl Iterator<Item = Cell>) -> String {
    let mut shown: Vec<_> = cells.by_ref().take(LISTED).map(|cell| cell.to_string()).collect();
    shown.extend(Some(cells.count()).filter(|&more| more > 0).map(|more| format!("+{more}")));
    format!("[{}]", shown.join(" "))
}

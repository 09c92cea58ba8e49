//! A bot's scores beside the built-in pilots', and the way to watch each of its games.

use leptos::prelude::*;

use super::run::{Findings, Played};
use crate::games::snake::commentary::verdict;
use crate::pages::daily::SendWork;
use crate::pages::learn::progress::finished;
use crate::rules::bot::SEEDS;
use crate::rules::engine::Game;
use crate::rules::snake::{Size, write_moves};
use crate::text::{self, Phrase, fill, say};

/// The ways in which a game of classic Snake can end.
const CAUSES: [Phrase; 4] =
    [text::WALL_WAS_HIT, text::TAIL_WAS_BITTEN, text::WENT_IN_CIRCLES, text::BOARD_WAS_FILLED];

#[component]
pub fn Scores(findings: Findings) -> impl IntoView {
    let played = findings.played;
    let row = move |name: &'static str, score: fn(&Played) -> u32| {
        let mean = Memo::new(move |_| {
            let games = played.read();
            f64::from(games.iter().map(score).sum::<u32>()) / games.len().max(1) as f64
        });
        let bar = move || format!("--share:{:.3}", mean.get() / Size::CLASSIC.area() as f64);
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td style=bar prop:textContent=move || format!("{:.2}", mean.get())></td>
            </tr>
        }
    };
    let log = |game: &Played| write_moves(game.trial.recording().replay().moves());
    let caption = move || fill(text::MEAN_SCORE, &[&played.read().len(), &SEEDS.count()]);
    view! {
        <div class="bot-scores" hidden=move || played.read().is_empty()>
            <table>
                <caption prop:textContent=caption></caption>
                <tbody>
                    {row(say(text::YOU), |game| game.trial.game().score())}
                    {row("Greedy", |game| game.greedy)}
                    {row("Safe", |game| game.safe)}
                </tbody>
            </table>
            <Causes findings />
            <p class="help">{say(text::CHOOSE_A_GAME)}</p>
            <div class="seeds">
                <For each=move || 0..played.read().len() key=|&index| index let:index>
                    <Seed findings index />
                </For>
            </div>
            <Show when=move || played.read().len() == SEEDS.count()>
                <SendWork what=text::SENDS_BOT finished bot=played.read_untracked().iter().map(log).collect() />
            </Show>
        </div>
    }
}

/// How many games ended each way. Each opens the lowest of them.
#[component]
fn Causes(findings: Findings) -> impl IntoView {
    let button = move |cause: Phrase| {
        let is_its = move |game: &&Played| cause_of(game) == cause;
        let count = move || findings.played.read().iter().filter(is_its).count();
        let watch = move |_| {
            let games = findings.played.read();
            let lowest = games.iter().filter(is_its).min_by_key(|game| game.trial.game().score());
            lowest.inspect(|game| findings.show(game));
        };
        view! {
            <button hidden=move || count() == 0 on:click=watch>{say(cause)} " " <b prop:textContent=count></b></button>
        }
    };
    view! { <div class="row causes" role="group" aria-label=say(text::HOW_GAMES_END)>{CAUSES.map(button)}</div> }
}

fn cause_of(game: &Played) -> Phrase {
    game.trial.game().ending().map_or(text::WENT_IN_CIRCLES, verdict)
}

#[component]
fn Seed(findings: Findings, index: usize) -> impl IntoView {
    let game = move || {
        findings.played.read().get(index).map(|game| (game.seed, game.trial.game().score()))
    };
    let watch = move |_| _ = findings.played.read().get(index).inspect(|game| findings.show(game));
    let is_shown = move || {
        let shown = findings.shown.read().as_ref().map(|shown| shown.seed);
        (shown == game().map(|(seed, _)| seed)).to_string()
    };
    let label = move || game().map(|(seed, score)| fill(text::SEED_SCORED, &[&seed, &score]));
    let score = move || game().map(|(_, score)| score.to_string());
    view! { <button aria-label=label aria-pressed=is_shown on:click=watch prop:textContent=score></button> }
}

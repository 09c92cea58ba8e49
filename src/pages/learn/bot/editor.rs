//! The bot's code beside its game, with its scores and tasks below.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::draft::{CodeBox, PROGRAM, use_draft};
use super::run::{Findings, Shown, run};
use super::scores::Scores;
use super::tasks::{Tasks, first_bot};
use crate::browser::files::download;
use crate::components::ui::confirm::Confirm;
use crate::components::ui::notice::complaint;
use crate::pages::learn::task::run_on_shortcut;
use crate::pages::replays::{Viewer, use_playback};
use crate::rules::bot::{LONGEST_FAST, SEEDS, Trial, sight};
use crate::rules::engine::Timeline;
use crate::text::{self, fill, say};

#[component]
pub fn BotEditor() -> impl IntoView {
    let (draft, findings) = (use_draft(), Findings::default());
    // The code that is being played, if any. Another value, or leaving the page, cancels the run.
    let (running, error) = (RwSignal::new(None::<String>), RwSignal::new(None));
    Effect::new(move || {
        let Some(code) = running.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            error.set(run(&code, findings).await.err());
            running.set(None);
        });
    });
    let start = move || {
        findings.clear();
        error.set(None);
        running.set(Some(draft.code()));
    };
    let status = move || match (running.read().is_some(), findings.played.read().len()) {
        (true, _) => say(text::PLAYING_SEEDS).to_owned(),
        (false, 0) => String::new(),
        (false, games) => fill(text::SEEDS_PLAYED, &[&games]),
    };
    let start_over = Callback::new(move |()| {
        running.set(None);
        findings.clear();
        error.set(None);
        draft.write(first_bot());
    });
    view! {
        <section class="lab workshop" aria-label=say(text::TRY_IT)>
            <div class="bench" on:keydown=run_on_shortcut(start)>
                <CodeBox draft />
                <div class="row">
                    <button class="primary" on:click=move |_| start()>{say(text::RUN)}</button>
                    <button hidden=move || running.read().is_none() on:click=move |_| running.set(None)>{say(text::STOP)}</button>
                    <button on:click=move |_| drop(download(PROGRAM, &draft.as_program()))>{say(text::DOWNLOAD)}</button>
                    <Confirm label=text::RESET question=text::LOSE_YOUR_BOT yes=text::YES_RESET on_yes=start_over />
                    <span class="help" role="status" prop:textContent=status></span>
                </div>
                {move || error.get().map(complaint)}
                <Log lines=findings.log />
            </div>
            <div class="result">{move || watch(findings.shown.get())}</div>
            <Scores findings />
            <details class="reference" open>
                <summary>{say(text::WHAT_STEER_GETS)}</summary>
                <p><code translate="no">{sight(Trial::new(*SEEDS.start()).game())}</code></p>
                <p>{fill(text::STEER_RULES, &[&LONGEST_FAST])}</p>
            </details>
            <div class="tasks"><Tasks played=findings.played /></div>
        </section>
    }
}

/// Before the first run it shows the board that the bot will start on.
fn watch(shown: Option<Shown>) -> impl IntoView {
    let first = || Shown { seed: *SEEDS.start(), trial: Trial::new(*SEEDS.start()), at_end: true };
    let Shown { seed, trial, at_end } = shown.unwrap_or_else(first);
    let playback = use_playback(Timeline::new(trial.recording().replay().clone()).ok()?);
    if at_end {
        playback.seek(playback.last);
    } else {
        playback.playing.set(true);
    }
    let mut caption = format!("{} {seed}", say(text::SEED));
    if trial.has_starved() {
        caption = format!("{caption} · {}", fill(text::STARVED, &[&LONGEST_FAST]));
    }
    Some(view! { <p class="help">{caption}</p> <Viewer playback /> })
}

#[component]
fn Log(lines: RwSignal<Vec<String>>) -> impl IntoView {
    view! {
        <figure class="log" hidden=move || lines.read().is_empty()>
            <figcaption>"console"</figcaption>
            <pre tabindex="0" translate="no" prop:textContent=move || lines.read().join("\n")></pre>
        </figure>
    }
}

//! The card over a game that is not running: before its start, in a pause, and at its end.

use leptos::prelude::*;

use super::best::Best;
use super::{Flow, Phase, Root};
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, Phrase, fill, say};

/// What a round against a rival is played for. A page shares it through context.
#[derive(Clone)]
pub struct Contest {
    /// What the card says before the start.
    pub invitation: String,
    /// What the score stands against.
    pub target: String,
    /// Who has won, and whether that is the player.
    pub verdict: Callback<(), (String, bool)>,
}

/// What a card says. A part that does not apply is empty.
#[derive(Default)]
pub struct Words {
    pub headline: String,
    comparison: String,
    /// It arrives once the game has been counted.
    average: Option<RwSignal<String>>,
    cause: &'static str,
    is_triumph: bool,
}

impl Words {
    /// `ending` is why the game ended, if its rules ended it.
    pub fn of(phase: Phase, ending: Option<Phrase>, best: Option<Best>) -> Self {
        let contest = use_context::<Contest>();
        if !phase.is_ended() {
            let headline = match contest {
                _ if phase == Phase::Paused => say(text::PAUSED).to_owned(),
                Some(contest) if phase == Phase::Ready => contest.invitation,
                _ => String::new(),
            };
            return Self { headline, ..Self::default() };
        }
        let cause = say(ending.unwrap_or(text::GAVE_UP));
        if let Some(contest) = contest {
            let (headline, is_triumph) = contest.verdict.run(());
            return Self { headline, comparison: contest.target, average: None, cause, is_triumph };
        }
        let headline = match phase {
            _ if best.is_some_and(Best::is_new) => text::NEW_BEST,
            Phase::Won => text::WELL_PLAYED,
            _ => text::GAME_OVER,
        };
        Self {
            headline: say(headline).to_owned(),
            comparison: best.map(Best::comparison).unwrap_or_default(),
            average: best.map(|best| best.average),
            cause,
            is_triumph: headline != text::GAME_OVER,
        }
    }

    /// The same for a screen reader.
    pub fn spoken(&self, score: u32) -> String {
        let (first, last) = match self.cause {
            "" => (self.headline.as_str(), String::new()),
            cause => (cause, format!("{} {}", self.headline, self.comparison)),
        };
        let is_sentence = first.ends_with(['.', '!', '?', '。', '！', '？']);
        let stop = if is_sentence { "" } else { say(text::FULL_STOP) };
        fill(text::STATUS, &[&first, &stop, &score, &last])
    }
}

/// Scraps of paper for a win or a new best.
const CONFETTI: u32 = 28;

/// It is made again for each phase.
#[component]
pub fn Card(
    root: Root,
    flow: Flow,
    words: Words,
    keep_clear: u32,
    offers: AnyView,
) -> impl IntoView {
    let (phase, has_next) = (flow.phase.get_untracked(), flow.again.is_some());
    // A first score is a best, but no feat.
    let is_festive = words.is_triumph && (phase == Phase::Won || !words.comparison.is_empty());
    let lines = move || {
        let average = words.average.map(|average| average.get()).unwrap_or_default();
        format!("{}\n{average}", words.comparison).trim().to_owned()
    };
    let score = phase.is_ended().then(|| {
        view! {
            <p class="outcome">
                <b data-result="">{flow.score.get_untracked().to_string()}</b>
                " "
                <span prop:textContent=lines></span>
            </p>
            <p class="cause">{words.cause}</p>
        }
    });
    let start = move |_| {
        root.focus();
        flow.start();
    };
    let start = (has_next || !phase.is_ended()).then(|| {
        let caption = match phase {
            Phase::Paused => text::RESUME,
            Phase::Ready => text::START,
            _ => text::PLAY_AGAIN,
        };
        let is_waiting = move || flow.just_ended.get().to_string();
        view! {
            <button class="primary" aria-disabled=is_waiting on:click=start>
                <Icon path=if phase.is_ended() { icon::AGAIN } else { icon::PLAY } />
                {say(caption)}
            </button>
        }
    });
    let give_up = move |_| {
        root.focus();
        flow.give_up();
    };
    let give_up = (has_next && phase == Phase::Paused)
        .then(|| view! { <button on:click=give_up>{say(text::GIVE_UP)}</button> });
    let headline = (!words.headline.is_empty()).then(|| {
        view! { <h2 class=if words.is_triumph { "triumph" } else { "" }>{words.headline}</h2> }
    });
    view! {
        {confetti(is_festive)}
        <div class=card_class(keep_clear)>
            {headline}
            {score}
            <div class="actions">{start} {give_up} {offers}</div>
        </div>
    }
}

/// Where there is a pad, the end card stands over that unless it is `far` above.
pub fn card_class(keep_clear: u32) -> &'static str {
    match keep_clear {
        ..50 => "card",
        50..70 => "card above",
        _ => "card above far",
    }
}

pub fn confetti(is_festive: bool) -> impl IntoView {
    let scrap = |scrap| view! { <i style=format!("--scrap:{scrap};--far:{}", scrap % 5)></i> };
    let scraps = if is_festive { (0..CONFETTI).map(scrap).collect() } else { Vec::new() };
    view! { <div class="confetti">{scraps}</div> }
}

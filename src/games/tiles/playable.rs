//! The tile game's answers to what the page asks of every game.

use leptos::prelude::*;

use super::game::{TilesGame, use_tiles_best};
use super::options::{TilesOptions, mode_name};
use super::page::TilesPage;
use super::picture::{TilesPicture, headline, seconds};
use crate::components::round::history::use_history;
use crate::components::round::host::use_host;
use crate::components::round::share::Share;
use crate::components::round::{Drawn, Live, Playable, Round};
use crate::components::settings::Settings;
use crate::components::settings::form::GameChoices;
use crate::components::settings::picker::{Choice, Tile, drawn};
use crate::components::ui::icon;
use crate::rules::engine::{Game, Timeline};
use crate::rules::tiles::{Ending, Mode, Move, Setup, Tiles};
use crate::text::{self, Phrase, fill, say};

/// Each mode in the settings: falling rows, a stopwatch and an hourglass.
const PICTURES: [&str; 3] = [
    "M6 5l6 5 6-5M6 13l6 5 6-5",
    "M12 7a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 14l3-3M9 3h6",
    "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
];

/// Five rows are little enough to read straight from the rules.
impl Drawn for Tiles {
    type Signals = ();
}

impl Playable for Tiles {
    const TITLE: Phrase = text::NAV_TILES;
    const ICON: &str = icon::TILES;
    const OPTIONS: &[&str] = &["mode"];
    // A save writes the whole game out, and at top speed there are twelve hits a second.
    const POINTS_A_SAVE: u32 = 25;
    const ENDINGS: &[(&str, Phrase)] = &[
        ("white", text::TAPPED_WHITE),
        ("missed", text::MISSED_BLACK),
        ("finished", text::ALL_TILES),
        ("time-up", text::TIME_UP),
    ];

    fn page() -> AnyView {
        view! { <TilesPage /> }.into_any()
    }

    fn embedded() -> AnyView {
        let options = TilesOptions::follow(Settings::shared());
        (move || view! { <Embedded options=options.get() /> }).into_any()
    }

    fn picture(live: Live<Self>) -> AnyView {
        view! { <TilesPicture live /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        use_history(round, None);
        let offers = move || view! { <Share round /> };
        view! { <TilesGame round whole_page=true offers /> }.into_any()
    }

    fn choices() -> GameChoices {
        let options = TilesOptions::follow(Settings::shared());
        let tile = |&mode: &Mode| {
            Tile::new(mode.name(), say(mode_name(mode)), drawn(PICTURES[mode as usize]))
        };
        let value = Signal::derive(move || options.get().mode.name().to_owned());
        let view = view! { <Choice name="mode" label=say(text::MODE) value tiles=Mode::ALL.iter().map(tile).collect() /> };
        // One of its modes is called Classic, so "Back to classic" would mislead.
        GameChoices { view: view.into_any(), options: Vec::new() }
    }

    fn describe(setup: &Setup) -> String {
        format!("{} · {}", say(text::TILES), say(mode_name(setup.mode)))
    }

    fn headline(&self) -> Option<Phrase> {
        self.ending().map(headline)
    }

    fn verdict(&self) -> Option<Phrase> {
        let is_white = matches!(self.ending()?, Ending::White { .. });
        if is_white { Some(text::WHITE_WAS_TAPPED) } else { self.headline() }
    }

    fn feat(&self) -> String {
        match self.ending() {
            Some(Ending::Finished) => {
                fill(text::SCORE_IN, &[&self.score(), &seconds(self.elapsed())])
            }
            _ => self.score().to_string(),
        }
    }

    /// Where the tiles are counted out, every win has the same score.
    fn charted(&self) -> u32 {
        match (self.mode().rows(), self.ending()) {
            (None, _) => self.score(),
            (Some(rows), Some(Ending::Finished)) => rows * 60_000 / self.elapsed().max(1),
            (Some(_), _) => 0,
        }
    }

    fn chart_note(setup: &Setup) -> Option<Phrase> {
        setup.mode.rows().map(|_| text::TILES_A_MINUTE)
    }

    fn to_beat(&self) -> String {
        fill(text::SCORE_TO_BEAT, &[&self.feat()])
    }

    fn time(&self) -> u32 {
        self.elapsed()
    }

    fn complaint(settings: Settings) -> Option<String> {
        TilesOptions::complaint(settings)
    }

    /// A millisecond shows nothing, so steps go from tap to tap.
    fn neighbour(timeline: &Timeline<Self>, tick: u32, forwards: bool) -> u32 {
        let taps = (1..).zip(timeline.replay().moves()).filter(|&(_, chosen)| chosen != Move::Wait);
        let mut taps = taps.map(|(after, _)| after);
        match forwards {
            true => taps.find(|&after| after > tick).unwrap_or(timeline.ticks()),
            false => taps.take_while(|&after| after < tick).last().unwrap_or(0),
        }
    }
}

#[component]
fn Embedded(options: TilesOptions) -> impl IntoView {
    let round = Round::dealt(move || options.deal());
    use_host(round);
    view! { <TilesGame round best=use_tiles_best(round) /> }
}

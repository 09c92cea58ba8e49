//! A visit to a group's races: the news goes into signals, and each log into a runner.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::browser::{fresh_seed, tab};
use crate::pages::online::{Connection, End, Guest, use_commands, use_connection};
use crate::rules::duel::room::api::{ClientMessage, CloseReason, ServerMessage};
use crate::rules::engine::Replay;
use crate::rules::race::Runner;
use crate::rules::race::api::{Entrant, News, Place, Request, Results, View};
use crate::rules::snake::{GameBox, Setup};
use crate::text::{self, Phrase};

const CLOCK_MS: u32 = 100;
/// The server's beats are two seconds apart, so a shorter silence means nothing.
const LOST_MS: i64 = 2000;

/// The race that is under way.
#[derive(Clone, PartialEq)]
pub struct Heat {
    pub id: String,
    pub setup: Setup,
    starts_at: i64,
    ends_at: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// With the seconds that are left of it.
    Countdown(i64),
    Running(i64),
    TimeUp,
}

#[derive(Clone)]
pub struct Racer {
    pub member: String,
    pub name: String,
    pub runner: ArcRwSignal<Runner>,
    /// Another for each `runner`, so that whatever shows one is made anew with it.
    pub key: u32,
    /// How much of the log the server had when it last sent a view.
    pub known: usize,
}

#[derive(Clone, Copy)]
pub struct Races {
    pub connection: Connection,
    pub heat: Memo<Option<Heat>>,
    pub stage: Memo<Stage>,
    pub results: Memo<Option<Results>>,
    pub racers: ReadSignal<Vec<Racer>>,
    pub place: ReadSignal<Option<Place>>,
    view: ReadSignal<Option<View>>,
    commands: Callback<ClientMessage>,
}

/// A page that plays gives its player's secret, and the `member` that they are. One that watches
/// gives the maker's secret, or any other.
pub fn use_races(group: &str, secret: String, member: Option<String>) -> Races {
    let is_playing = member.is_some();
    let (view, set_view) = signal(None::<View>);
    let ((racers, set_racers), (place, set_place)) = (signal(Vec::<Racer>::new()), signal(None));
    let heat = Memo::new(move |_| heat_of(view.read().as_ref()?));
    let hear = move |message| match message {
        ServerMessage::Race(News::View(new)) => {
            let (before, next) = (heat.get_untracked(), heat_of(&new));
            let mut known = racers.get_untracked();
            if before.map(|heat| heat.id) != next.as_ref().map(|heat| heat.id.clone()) {
                known.clear();
                set_place.set(None);
            }
            // The server takes a member who has been removed for a watcher, and sends them everyone.
            let is_wanted = |one: &&Entrant| member.as_ref().is_none_or(|own| *own == one.member);
            let entrants = new.race.iter().flat_map(|race| &race.runners).filter(is_wanted);
            let follow = |entrant| Some(racer(entrant, next.as_ref()?, &known, is_playing));
            set_racers.set(entrants.filter_map(follow).collect());
            set_view.set(Some(new));
        }
        ServerMessage::Race(News::Moves(moves)) if !is_playing => {
            for (index, letters) in moves {
                if let Some(racer) = racers.read_untracked().get(index) {
                    racer.runner.write().extend(&letters);
                }
            }
        }
        ServerMessage::Race(News::Place(place)) => set_place.set(Some(place)),
        _ => {}
    };
    let path = format!("api/rooms/{}/race", js_sys::encode_uri_component(group));
    let guest = Guest { path, secret, name: Signal::default(), is_lasting: true };
    let connection = use_connection(guest, Callback::new(hear));
    let commands = use_commands(connection, view, heat_of);

    let time_passes = Trigger::new();
    use_clock(Memo::new(move |_| heat.read().as_ref().map(|_| CLOCK_MS)), move || {
        time_passes.notify()
    });
    let stage = Memo::new(move |_| {
        time_passes.track();
        heat.read().as_ref().map_or(Stage::TimeUp, |heat| heat.stage_at(connection.server_time()))
    });
    let results = Memo::new(move |_| view.read().as_ref()?.results.clone());
    Races { connection, heat, stage, results, racers, place, view, commands }
}

fn heat_of(view: &View) -> Option<Heat> {
    let race = view.race.as_ref()?;
    let setup = Replay::<GameBox>::from_code(&race.board).ok()?.setup().clone();
    Some(Heat { id: race.id.clone(), setup, starts_at: race.starts_at, ends_at: race.ends_at })
}

/// A runner that the page has already is kept, unless the server knows of moves that it lacks.
fn racer(
    Entrant { member, name, log }: &Entrant,
    heat: &Heat,
    known: &[Racer],
    is_playing: bool,
) -> Racer {
    let is_current = |racer: &&Racer| {
        racer.member == *member && racer.runner.read_untracked().log().starts_with(log)
    };
    let (runner, key) = match known.iter().find(is_current) {
        Some(racer) => (racer.runner.clone(), racer.key),
        None => {
            let kept = tab::load(&tab_key(&heat.id, member))
                .filter(|kept| is_playing && kept.starts_with(log));
            let mut runner = Runner::new(heat.setup.clone());
            runner.extend(kept.as_ref().unwrap_or(log));
            (ArcRwSignal::new(runner), fresh_seed())
        }
    };
    Racer { member: member.clone(), name: name.clone(), runner, key, known: log.len() }
}

/// Where a player's tab keeps their log, so that a reload loses none of what the server has yet to get.
pub fn tab_key(race: &str, member: &str) -> String {
    format!("race.{race}.{member}")
}

impl Heat {
    fn stage_at(&self, time: i64) -> Stage {
        let seconds_to = |then: i64| (then - time + 999) / 1000;
        if time >= self.ends_at {
            Stage::TimeUp
        } else if time >= self.starts_at {
            Stage::Running(seconds_to(self.ends_at))
        } else {
            Stage::Countdown(seconds_to(self.starts_at))
        }
    }
}

impl Races {
    /// For the maker's presses, which outlast a lost connection.
    pub fn command(self, request: Request) {
        self.commands.run(ClientMessage::Race(request));
    }

    pub fn ask(self, request: Request) {
        self.connection.say(&ClientMessage::Race(request));
    }

    /// How many members would enter a race now.
    pub fn ready(self) -> usize {
        self.view.read().as_ref().map_or(0, |view| view.ready)
    }

    /// Whether a race is on that has no space for this member.
    pub fn is_full(self) -> bool {
        let is_left_out =
            |view: &View| view.race.as_ref().is_some_and(|race| race.runners.is_empty());
        self.stage.get() != Stage::TimeUp && self.view.read().as_ref().is_some_and(is_left_out)
    }

    pub fn has_current_results(self) -> bool {
        self.results.read().as_ref().is_some_and(|results| results.is_current)
    }

    /// Whether the server has answered, and still does.
    pub fn is_connected(self) -> bool {
        self.view.read().is_some() && self.trouble().is_none()
    }

    /// What is wrong with the connection, if anything.
    pub fn trouble(self) -> Option<Phrase> {
        Some(match self.connection.end.get() {
            None if self.connection.lost_for.get() > Some(LOST_MS) => {
                if self.view.read().is_some() {
                    text::STILL_TRYING
                } else {
                    text::RACES_UNREACHABLE
                }
            }
            None => return None,
            Some(End::Closed(CloseReason::Replaced)) => text::RACES_ELSEWHERE,
            Some(End::Closed(CloseReason::Full)) => text::TOO_MANY_WATCHERS,
            Some(End::Closed(CloseReason::Outdated)) => text::PAGE_OUTDATED,
            Some(End::Closed(CloseReason::Refused)) => text::CONNECTION_REFUSED,
            Some(_) => text::NO_SUCH_GROUP,
        })
    }
}

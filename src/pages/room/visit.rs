//! A visit to a room: the news goes into a forecast, and the forecast onto the screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::guest::Player;
use crate::components::round::{Phase, Round};
use crate::pages::online::{Connection, End, page_time, use_commands, use_connection};
use crate::rules::duel::room::Forecast;
use crate::rules::duel::room::api::{
    ClientMessage, CloseReason, Interruption, RoomState, ServerMessage, View,
};
use crate::rules::duel::{COUNT_FROM, COUNT_MS, Duel, Setup, Side};
use crate::rules::engine::{Game, Recording, Status, Timeline};
use crate::rules::snake::Direction;

#[derive(Clone, Copy)]
pub struct Visit {
    pub player: Player,
    pub connection: Connection,
    pub remote: RemoteMatch,
    commands: Callback<ClientMessage>,
}

/// What the room's news has built up.
#[derive(Clone, Copy)]
pub struct RemoteMatch {
    pub round: Round<Duel>,
    /// `None` until the first has come.
    pub view: RwSignal<Option<View>>,
    pub count: RwSignal<u32>,
    pub turns: RwSignal<[Option<Direction>; 2]>,
    /// The server's time, as of its latest news.
    pub time: RwSignal<i64>,
    is_unreadable: RwSignal<bool>,
    forecast: StoredValue<Forecast>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

pub fn use_visit(id: &str) -> Visit {
    let remote = RemoteMatch {
        round: Round::new(Recording::new(Setup::new(0))),
        view: RwSignal::new(None),
        count: RwSignal::new(COUNT_FROM),
        turns: RwSignal::default(),
        time: RwSignal::new(0),
        is_unreadable: RwSignal::new(false),
        forecast: StoredValue::new(Forecast::default()),
        timer: StoredValue::new_local(None),
    };
    let player = Player::current();
    let connection =
        use_connection(player.as_guest_of(id), Callback::new(move |news| remote.hear(news)));
    let commands = use_commands(connection, remote.view.read_only(), readiness);
    on_cleanup(move || remote.timer.dispose());
    Effect::new(move || {
        if remote.is_unreadable.get() {
            connection.close(End::Closed(CloseReason::Outdated));
        }
        // With no server there is nothing to count towards.
        if connection.end.get().is_some() || connection.lost_for.get().is_some() {
            remote.timer.set_value(None);
            if remote.round.flow.phase.get_untracked().is_running() {
                remote.round.flow.phase.set(Phase::Paused);
            }
        }
    });
    Visit { player, connection, remote, commands }
}

/// What a press of Start changes: the player's own seat, and then the round.
fn readiness(view: &View) -> (Option<bool>, RoomState, String) {
    let seat = view.you.and_then(|side| view.seats[side].as_ref());
    (seat.map(|seat| seat.is_ready), view.state, view.replay.clone())
}

impl Visit {
    pub fn set_ready(self, is_ready: bool) {
        self.commands.run(ClientMessage::Ready(is_ready));
    }

    /// The turn shows at once, and goes to the server with the tick that it is meant for.
    pub fn steer(self, way: Direction) -> bool {
        if !self.remote.round.flow.phase.get_untracked().is_running() {
            return false;
        }
        let Some(turn) = self.remote.forecast.write_value().steer(way) else { return false };
        self.connection.say(&turn);
        self.remote.refresh();
        true
    }

    pub fn rename(self, name: String) {
        self.connection.say(&ClientMessage::Name(name.clone()));
        self.player.rename(name);
    }

    pub fn facing(self, side: Side) -> Direction {
        self.remote.forecast.read_value().facing(side)
    }
}

impl RemoteMatch {
    fn hear(self, news: ServerMessage) {
        if self.forecast.write_value().hear(&news).is_err() {
            return self.is_unreadable.set(true);
        }
        if let ServerMessage::View(view) = news {
            self.view.set(Some(view));
        }
        self.time.set(self.forecast.read_value().server_time(page_time()));
        self.refresh();
    }

    /// Draws the forecast as of now, and comes back when that will next change.
    fn refresh(self) {
        let wait = self.forecast.write_value().advance(page_time());
        let forecast = self.forecast.read_value();
        self.draw(forecast.shown());
        self.turns.set(Side::BOTH.map(|side| forecast.next_turn(side)));
        let (phase, flow) = (self.phase(), self.round.flow);
        if phase != flow.phase.get_untracked() {
            flow.just_ended.set(phase.is_ended());
            flow.phase.set(phase);
        }
        let timer = wait.map(|wait| {
            let wait = wait.max(1) as u32;
            self.count.set(wait.div_ceil(COUNT_MS).min(COUNT_FROM));
            Timeout::new((wait - 1) % COUNT_MS + 1, move || self.refresh())
        });
        self.timer.set_value(timer);
    }

    /// A step to the next tick is played, so that the snakes glide. Anything else is a jump.
    fn draw(self, shown: Recording<Duel>) {
        let (live, replay) = (self.round.live, shown.replay());
        let ticks = live.peek().ticks();
        if let Some(moves) = replay.moves().last().filter(|_| replay.ticks() == ticks + 1) {
            let guessed_well = live.replay().setup() == replay.setup()
                && live.replay().moves().zip(replay.moves()).all(|(guess, truth)| guess == truth);
            if !guessed_well && let Ok(timeline) = Timeline::new(replay.clone()) {
                live.load(timeline.recording_at(ticks));
            }
            live.step(moves);
        } else if *live.replay() != *replay {
            live.load(shown);
        }
    }

    fn phase(self) -> Phase {
        let (view, duel) = (self.view.read_untracked(), self.round.live.peek());
        match view.as_ref().map(|view| (view.state, &view.interruption)) {
            Some((_, Some(Interruption::Forfeit { .. }))) => Phase::Over,
            _ if duel.status() != Status::Running => Phase::Over,
            Some((RoomState::Playing { from, .. }, _)) if duel.ticks() == from => Phase::Beat,
            Some((RoomState::Playing { .. }, _)) => Phase::Running,
            Some((RoomState::Held, _)) => Phase::Paused,
            Some((RoomState::Waiting, _)) | None => Phase::Ready,
        }
    }
}

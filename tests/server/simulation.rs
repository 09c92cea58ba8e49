//! A room and its pages, with a simulated clock and simulated lines.

use std::collections::VecDeque;

use gamebox::duel::Duel;
use gamebox::duel::room::Forecast;
use gamebox::duel::room::api::{ClientMessage, CloseReason, ServerMessage, Turn, VERSION, View};
use gamebox::engine::Random;
use gamebox::server::rooms::{OUTBOX, Room, RoomEvent};
use gamebox::snake::Direction;
use tokio::sync::mpsc::{Receiver, channel};

pub const STEP_MS: i64 = 5;

pub struct Page {
    forecast: Forecast,
    view: Option<View>,
    pub closed: Option<CloseReason>,
    /// What its clock shows when the server's shows 0.
    skew: i64,
    pub inbox: Receiver<ServerMessage>,
    /// Messages under way, each with the time that it arrives. As over TCP, none overtakes another.
    down: VecDeque<(i64, ServerMessage)>,
    up: VecDeque<(i64, ClientMessage)>,
    /// A line that is cut carries nothing. One that is deaf still speaks.
    pub is_cut: bool,
    pub is_deaf: bool,
}

pub struct Simulation {
    pub room: Room,
    pub pages: Vec<Page>,
    pub now: i64,
    /// A trip takes the first of these, give or take the second.
    trip: (u32, u32),
    pub random: Random,
}

impl Simulation {
    pub fn empty(seed: u32, trip: (u32, u32)) -> Self {
        Self {
            room: Room::new(seed, 0),
            pages: Vec::new(),
            now: 0,
            trip,
            random: Random::new(seed),
        }
    }

    /// With a player in each seat.
    pub fn new(seed: u32, trip: (u32, u32)) -> Self {
        let mut world = Self::empty(seed, trip);
        for player in ["first", "second"] {
            world.join(player);
        }
        world
    }

    /// The second player leads by a round, the next is being played, and page 2 watches.
    pub fn in_the_second_round() -> Self {
        let mut world = Self::new(1, (10, 0));
        world.join("third");
        world.lose_round();
        world.start();
        world.wait(2200);
        world
    }

    pub fn join(&mut self, player: &str) -> usize {
        self.connect(player, self.now)
    }

    /// A new line, from a tab that first came at this time.
    pub fn connect(&mut self, player: &str, came_at: i64) -> usize {
        let (line, (outbox, inbox), skew) =
            (self.pages.len(), channel(OUTBOX), i64::from(self.random.below(1 << 20)));
        let at = (self.now + skew - i64::from(self.trip.0)) as i32;
        let (player, name) = (player.into(), player.into());
        let hello = ClientMessage::Hello { version: VERSION, player, name, at, came_at };
        self.room.receive(RoomEvent::Came(line as u64, hello, outbox), self.now);
        let (forecast, down, up) = Default::default();
        self.pages.push(Page {
            forecast,
            view: None,
            closed: None,
            skew,
            inbox,
            down,
            up,
            is_cut: false,
            is_deaf: false,
        });
        self.wait(200);
        line
    }

    fn arrival(&mut self) -> i64 {
        self.now + i64::from(self.trip.0 - self.trip.1 + self.random.below(2 * self.trip.1 + 1))
    }

    pub fn say(&mut self, page: usize, say: ClientMessage) {
        let arrival = self.arrival();
        self.pages[page].up.push_back((arrival, say));
    }

    pub fn start(&mut self) {
        (0..2).for_each(|page| self.say(page, ClientMessage::Ready(true)));
        self.wait(300);
    }

    pub fn wait(&mut self, millis: i64) {
        for _ in 0..millis / STEP_MS {
            self.now += STEP_MS;
            self.room.run(self.now);
            (0..self.pages.len()).for_each(|page| self.carry(page));
        }
    }

    fn carry(&mut self, line: usize) {
        let now = self.now;
        if self.pages[line].is_cut {
            return;
        }
        while !self.pages[line].is_deaf
            && let Ok(news) = self.pages[line].inbox.try_recv()
        {
            let arrival = self.arrival();
            self.pages[line].down.push_back((arrival, news));
        }
        while let Some((_, news)) =
            self.pages[line].down.pop_front_if(|(arrival, _)| *arrival <= now)
        {
            let page = &mut self.pages[line];
            page.forecast.hear(&news).unwrap();
            match news {
                ServerMessage::View(view) => page.view = Some(view),
                ServerMessage::Closed(why) => page.closed = Some(why),
                ServerMessage::Beat { .. } => self
                    .say(line, ClientMessage::Pulse { at: (now + self.pages[line].skew) as i32 }),
                _ => {}
            }
        }
        let page = &mut self.pages[line];
        while let Some((_, say)) = page.up.pop_front_if(|(arrival, _)| *arrival <= now) {
            self.room.receive(RoomEvent::Said(line as u64, say), now);
        }
        page.forecast.advance(now + page.skew);
    }

    pub fn view(&self, page: usize) -> &View {
        self.pages[page].view.as_ref().unwrap()
    }

    pub fn shown(&self, page: usize) -> Duel {
        self.pages[page].forecast.shown().game().clone()
    }

    pub fn steer(&mut self, page: usize, way: Direction) -> Option<Turn> {
        let say = self.pages[page].forecast.steer(way)?;
        self.say(page, say.clone());
        if let ClientMessage::Turn(_, turn) = say { Some(turn) } else { None }
    }

    /// A round that the first page loses.
    pub fn lose_round(&mut self) {
        self.start();
        self.steer(0, Direction::Up);
        self.wait(4500);
    }

    pub fn leave(&mut self, page: usize) {
        self.pages[page].is_cut = true;
        self.room.receive(RoomEvent::Left(page as u64), self.now);
    }
}

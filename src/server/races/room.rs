//! A group's room: who is connected, what each may do, and what each is told. Like a duel's room it
//! has no socket, clock or database, and is handed the time and the roster.

use super::race::Race;
use crate::rules::duel::room::api::{ClientMessage, CloseReason, ServerMessage};
use crate::rules::engine::Random;
use crate::rules::race::api::{News, Place, Request, View};
use crate::server::player::Player;
use crate::server::rooms::{Client, Clients, MOST_WATCHERS, RoomEvent};
use crate::server::secret;
use crate::server::store::{FinishedRace, Roster, RosterMember};

/// How long moves are gathered before they go to the watchers in one message.
const RACING_STEP_MS: i64 = 40;
/// How long any other news may wait between races.
const IDLE_STEP_MS: i64 = 250;
const BEAT_MS: i64 = 2000;
const PLACES_MS: i64 = 500;

#[derive(Clone, Default, PartialEq)]
enum Role {
    /// Anyone who has the group's link.
    #[default]
    Watcher,
    /// A watcher who can start and end races.
    Maker,
    Member(String),
}

#[derive(Default)]
struct Visitor {
    role: Role,
    has_view: bool,
    /// The place that a member was last told.
    place: Option<Place>,
}

impl Visitor {
    fn member(&self) -> Option<&str> {
        if let Role::Member(id) = &self.role { Some(id) } else { None }
    }
}

pub struct RaceRoom {
    clients: Clients<Visitor>,
    roster: Roster,
    race: Option<Race>,
    seeds: Random,
    /// How many members the watchers were told are ready.
    ready: usize,
    beat_at: i64,
    places_at: i64,
}

impl RaceRoom {
    pub fn new(seed: u32) -> Self {
        let (clients, roster, seeds) = (Clients::default(), Roster::default(), Random::new(seed));
        Self { clients, roster, race: None, seeds, ready: 0, beat_at: 0, places_at: 0 }
    }

    /// Whether a hello is from the maker or a member. If not, the roster may be out of date.
    pub fn knows(&self, secret: &str) -> bool {
        self.role_of(secret) != Role::Watcher
    }

    pub fn has_race(&self) -> bool {
        self.race.is_some()
    }

    /// `None` once the group is gone.
    pub fn set_roster(&mut self, roster: Option<Roster>) {
        let Some(roster) = roster else {
            (self.roster, self.race) = (Roster::default(), None);
            return self.clients.close(|_| true, CloseReason::NoSuchRoom);
        };
        if roster == self.roster {
            return;
        }
        // They come back if they have the new link.
        if roster.link != self.roster.link {
            self.clients.disconnect(|client| client.state.role == Role::Watcher);
        }
        let has_left = |id: &str| roster.members.iter().all(|member| member.id != id);
        let is_gone = |client: &Client<Visitor>| client.state.member().is_some_and(has_left);
        // They may have joined again since, as another member.
        self.clients.disconnect(is_gone);
        if let Some(race) = &mut self.race {
            race.follow(&roster.members);
        }
        // Members are spared a view for each one who joins the group.
        let has_news_for_members = roster.results != self.roster.results;
        self.roster = roster;
        self.outdate(has_news_for_members);
    }

    pub fn receive(&mut self, mail: RoomEvent, now: i64) {
        match mail {
            RoomEvent::Came(connection, hello, outbox) => {
                if let Some(client) = Client::new(connection, hello, outbox, now) {
                    self.admit(client);
                }
            }
            RoomEvent::Said(connection, say) => {
                let Some(client) = self.clients.hear(connection, &say, now) else { return };
                let role = client.state.role.clone();
                if let ClientMessage::Race(request) = say
                    && self.grant(role, request, now).is_none()
                {
                    self.clients
                        .close(|client| client.connection == connection, CloseReason::Refused);
                }
            }
            RoomEvent::Left(connection) => {
                self.clients.disconnect(|client| client.connection == connection)
            }
        }
    }

    /// The results of a race that is over. It stays until [`Self::finish`] says that they are stored.
    pub fn outcome(&self, now: i64) -> Option<FinishedRace> {
        self.race.as_ref().filter(|race| race.is_over(now)).map(Race::outcome)
    }

    pub fn finish(&mut self) {
        self.race = None;
        self.outdate(true);
    }

    /// Tells everyone their news, and returns when to call again.
    pub fn run(&mut self, now: i64) -> i64 {
        self.clients.drop_silent(now);
        if now >= self.beat_at {
            self.beat_at = now + BEAT_MS;
            self.clients.beat();
        }
        if self.race.is_none() {
            self.count_ready();
        } else if now >= self.places_at {
            self.places_at = now + PLACES_MS;
            self.enter_members(now);
            self.tell_places();
        }
        self.show(now);
        now + if self.race.is_some() { RACING_STEP_MS } else { IDLE_STEP_MS }
    }

    fn role_of(&self, secret: &str) -> Role {
        if secret::digest(secret) == self.roster.owner {
            return Role::Maker;
        }
        let player = Player::read(secret).map(Player::as_member).unwrap_or_default();
        let member = self.roster.members.iter().find(|member| member.player == player);
        member.map_or(Role::Watcher, |member| Role::Member(member.id.clone()))
    }

    fn admit(&mut self, mut client: Client<Visitor>) {
        client.state.role = self.role_of(&client.player);
        let alike = self.clients.iter().filter(|other| other.state.role == client.state.role);
        if client.state.member().is_some() {
            if let Some(client) = self.clients.make_way_for(client) {
                self.clients.add(client);
            }
        } else if alike.count() >= MOST_WATCHERS {
            client.refuse(CloseReason::Full);
        } else {
            self.clients.add(client);
        }
    }

    /// `None` if the request is one that no honest page makes.
    fn grant(&mut self, role: Role, request: Request, now: i64) -> Option<()> {
        match (role, request, &mut self.race) {
            (Role::Maker, Request::Start { board, minutes }, None) => {
                self.race = Some(Race::new(&board, minutes, self.seeds.below(u32::MAX), now)?);
                self.outdate(true);
            }
            (Role::Maker, Request::End, Some(race)) => {
                race.end(now);
                self.outdate(true);
            }
            (Role::Member(member), Request::Moves { race: id, from, letters }, Some(race)) => {
                race.play((&id, &member), from, &letters, now).ok()?;
            }
            (Role::Member(member), Request::Done, Some(race)) => race.note_done(&member),
            // A second press, or moves that were overtaken by the end.
            (Role::Maker, Request::Start { .. } | Request::End, _) => {}
            (Role::Member(_), Request::Moves { .. } | Request::Done, None) => {}
            _ => return None,
        }
        Some(())
    }

    /// The watchers are due a new view, and perhaps the members too.
    fn outdate(&mut self, for_members_too: bool) {
        for client in self.clients.iter_mut() {
            if for_members_too || client.state.member().is_none() {
                client.state.has_view = false;
            }
        }
    }

    fn count_ready(&mut self) {
        let ready = self.clients.iter().filter(|client| client.state.member().is_some()).count();
        if ready != self.ready {
            self.ready = ready;
            self.outdate(false);
        }
    }

    /// Every member who is connected enters the race, for as long as it has space.
    fn enter_members(&mut self, now: i64) {
        let Some(race) = &mut self.race else { return };
        let mut has_grown = false;
        for client in self.clients.iter_mut() {
            let is_own = |member: &&RosterMember| client.state.member() == Some(&member.id);
            let member = self.roster.members.iter().find(is_own);
            if member.is_some_and(|member| race.enter(member, now)) {
                (client.state.has_view, has_grown) = (false, true);
            }
        }
        if has_grown {
            self.outdate(false);
        }
    }

    fn tell_places(&mut self) {
        let Some(race) = &self.race else { return };
        self.clients.tell(|Client { state, .. }| {
            let place = race.place_of(state.member()?).filter(|_| state.has_view)?;
            let is_news = state.place.replace(place) != Some(place);
            is_news.then_some(ServerMessage::Race(News::Place(place)))
        });
    }

    /// A view holds every move so far, so a watcher gets either that or the latest moves.
    fn show(&mut self, now: i64) {
        if self.clients.iter().any(|client| !client.state.has_view) {
            self.enter_members(now);
        }
        let moves = self.race.as_mut().map(Race::take_moves).unwrap_or_default();
        let Self { clients, race, roster, ready, .. } = self;
        clients.tell(|Client { state, .. }| {
            let news = if !state.has_view {
                (state.has_view, state.place) = (true, None);
                News::View(View {
                    race: race.as_ref().map(|race| race.view(state.member())),
                    results: roster.results.clone(),
                    ready: *ready,
                })
            } else if state.member().is_none() && !moves.is_empty() {
                News::Moves(moves.clone())
            } else {
                return None;
            };
            Some(ServerMessage::Race(news))
        });
    }
}

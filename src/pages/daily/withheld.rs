//! Ranked games wait here until their day is final. A replay holds the day's seed, so among the
//! recent games, with its link and its race, it would let a class rehearse.

use gloo_net::http::Method;

use super::client::call;
use super::profile::Profile;
use crate::browser::person::Person;
use crate::browser::storage;
use crate::components::round::history::add_recent;
use crate::rules::daily::api::Top;
use crate::rules::daily::parse_day;

/// The day follows this in a key. The value is Unix milliseconds, the game's name and its code.
const PREFIX: &str = "daily.replay.";

pub fn withhold_replay(profile: Profile, day: &str, game: &str, code: &str) {
    let value = format!("{} {game} {code}", js_sys::Date::now() as u64);
    storage::save(&profile.0.key(&format!("{PREFIX}{day}")), &value);
}

/// Moves those whose day the server calls final to the recent games. True if any still waits.
pub async fn release_replays() -> bool {
    let mut any_waits = false;
    for key in storage::names() {
        let day = Person::split(&key).1.strip_prefix(PREFIX).filter(|day| parse_day(day).is_ok());
        let Some(day) = day else { continue };
        let top = call::<Top>(Method::GET, &format!("daily/{day}/top"), None).await;
        if !top.is_ok_and(|top| top.is_final) {
            any_waits = true;
        } else if let Some((ended, game, code)) = storage::load(&key, read) {
            add_recent(&game, &code, ended);
            storage::remove(&key);
        }
    }
    any_waits
}

fn read(value: &str) -> Option<(u64, String, String)> {
    let mut words = value.split(' ');
    Some((words.next()?.parse().ok()?, words.next()?.into(), words.next()?.into()))
}

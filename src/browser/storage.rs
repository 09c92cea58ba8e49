//! The browser's store. Each thing has a key of its own, so tabs do not overwrite
//! each other's data, and each value begins with its format's version: `1:…`.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Storage;

/// Also raised when a stored replay or level code gets a new version.
pub const VERSION: u32 = 1;
pub const PREFIX: &str = "gamebox.";

/// Why something could not be kept or read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unavailable,
    Newer,
    SetAside,
}

thread_local! {
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
    static IS_REFUSED: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    /// Values that cannot be written live here until they can. `None` is one that was removed.
    static UNWRITTEN: RefCell<HashMap<String, Option<String>>> = RefCell::default();
}

/// The latest trouble, for the page to tell the player about.
pub fn trouble() -> Option<Trouble> {
    TROUBLE.with(ArcRwSignal::get)
}

/// The value under `name`. One that `parse` rejects is set aside, never dropped.
pub fn load<T>(name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    if let Some(value) = remembered(name) {
        return parse(&value?);
    }
    let stored = stored(name)?;
    let value = match split(&stored) {
        Some((VERSION, value)) => parse(value),
        _ => None,
    };
    if value.is_none() {
        reject(name, &stored);
    }
    value
}

/// The value under `name`, whatever it says.
pub fn load_text(name: &str) -> Option<String> {
    load(name, |text| Some(text.to_owned()))
}

pub fn save(name: &str, value: &str) {
    write(name, Some(value));
}

pub fn remove(name: &str) {
    write(name, None);
}

/// Whether what was last saved under `name` reached the disk.
pub fn is_durable(name: &str) -> bool {
    remembered(name).is_none()
}

/// Every name that has a value on the disk.
pub fn durable_names() -> impl Iterator<Item = String> {
    let keys = (0..).map_while(|index| disk()?.key(index).ok()?);
    keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()))
}

/// Every name that may have a value, in order.
pub fn names() -> Vec<String> {
    let mut names: Vec<_> = durable_names().collect();
    UNWRITTEN.with_borrow(|values| names.extend(values.keys().cloned()));
    names.sort();
    names.dedup();
    names
}

/// Asks the browser not to clear the store, as Safari otherwise does after a week with no visit.
/// Firefox puts the question to the player, so it is asked once, and never in the middle of a game.
pub fn ask_to_keep() {
    if HAS_ASKED.replace(true) {
        return;
    }
    // Pages served without HTTPS have no manager.
    let manager = window().navigator().storage();
    let answer = if manager.is_undefined() { None } else { manager.persist().ok() };
    spawn_local(async move {
        let is_granted = match answer {
            Some(answer) => answer.await.is_ok_and(|answer| answer.is_truthy()),
            None => false,
        };
        IS_REFUSED.with(|is_refused| is_refused.set(!is_granted));
    });
}

/// Whether the browser was asked to keep the store, and would not promise to.
pub fn may_be_cleared() -> bool {
    IS_REFUSED.with(ArcRwSignal::get)
}

fn write(name: &str, value: Option<&str>) {
    // Look at the disk afresh: room may have come free, or another tab may have written here.
    forget(name);
    load(name, |_| Some(()));
    if remembered(name).is_some() {
        return remember(name, value);
    }
    let written = disk().and_then(|disk| match value {
        Some(value) => disk.set_item(&key(name), &format!("{VERSION}:{value}")).ok(),
        None => disk.remove_item(&key(name)).ok(),
    });
    if written.is_none() {
        remember(name, value);
        report(Trouble::Unavailable);
    }
}

fn reject(name: &str, value: &str) {
    let newer = split(value).is_some_and(|(version, _)| version > VERSION);
    if !newer && set_aside(name, value).is_some() {
        return report(Trouble::SetAside);
    }
    remember(name, None);
    report(if newer { Trouble::Newer } else { Trouble::Unavailable });
}

fn set_aside(name: &str, value: &str) -> Option<()> {
    let mut shelves = (1..u32::MAX).map(|number| format!("unreadable.{name}.{number}"));
    let shelf = shelves.find(|shelf| stored(shelf).is_none())?;
    disk()?.set_item(&key(&shelf), value).ok()?;
    disk()?.remove_item(&key(name)).ok()
}

/// A stored value's version and data.
pub fn split(stored: &str) -> Option<(u32, &str)> {
    let (version, value) = stored.split_once(':')?;
    Some((version.parse().ok()?, value))
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

fn disk() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored(name: &str) -> Option<String> {
    disk()?.get_item(&key(name)).ok()?
}

fn remembered(name: &str) -> Option<Option<String>> {
    UNWRITTEN.with_borrow(|values| values.get(name).cloned())
}

fn remember(name: &str, value: Option<&str>) {
    UNWRITTEN.with_borrow_mut(|values| values.insert(name.into(), value.map(String::from)));
}

fn forget(name: &str) {
    UNWRITTEN.with_borrow_mut(|values| values.remove(name));
}

fn report(trouble: Trouble) {
    TROUBLE.with(|latest| latest.set(Some(trouble)));
}

//! The browser's store. Each thing has a key of its own, so tabs do not overwrite
//! each other's data, and each value begins with its format's version: `1:…`.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::Storage;

/// Also raised when a stored replay or level code gets a new version.
const VERSION: u32 = 1;

/// Why something could not be kept or read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unavailable,
    Newer,
    SetAside,
}

thread_local! {
    /// Keys that cannot be written live here until they can.
    static MEMORY: RefCell<Vec<(String, Option<String>)>> = const { RefCell::new(Vec::new()) };
    static TROUBLE: ArcRwSignal<Option<Trouble>> = ArcRwSignal::new(None);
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

pub fn save(name: &str, value: &str) {
    write(name, Some(value));
}

pub fn remove(name: &str) {
    write(name, None);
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

fn split(stored: &str) -> Option<(u32, &str)> {
    let (version, value) = stored.split_once(':')?;
    Some((version.parse().ok()?, value))
}

fn key(name: &str) -> String {
    format!("gamebox.{name}")
}

fn disk() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored(name: &str) -> Option<String> {
    disk()?.get_item(&key(name)).ok()?
}

fn remembered(name: &str) -> Option<Option<String>> {
    MEMORY.with_borrow(|memory| Some(memory.iter().find(|(known, _)| known == name)?.1.clone()))
}

fn remember(name: &str, value: Option<&str>) {
    forget(name);
    MEMORY.with_borrow_mut(|memory| memory.push((name.to_owned(), value.map(str::to_owned))));
}

fn forget(name: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(known, _)| known != name));
}

fn report(trouble: Trouble) {
    TROUBLE.with(|latest| latest.set(Some(trouble)));
}

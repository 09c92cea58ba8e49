//! The level being edited, with its history. It is saved at every change.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::my_levels::{self, Version};
use crate::browser::clock::now;
use crate::browser::{files, storage};
use crate::rules::snake::{Level, LevelError, Problem, Sheet, Size, sketch};
use crate::text::{self, fill, say};

const HISTORY: usize = 200;
/// Typing without a pause this long is undone as one step.
const PAUSE_MS: f64 = 1000.0;
const WALLED_BOARD: &str = "\
xxxxxxxxxxxx
x..........x
x..........x
x..........x
x..........x
x...p......x
x..........x
x..........x
x..........x
xxxxxxxxxxxx
";

fn new_text() -> String {
    format!("name: {}\n{WALLED_BOARD}", say(text::MY_LEVEL))
}

/// What the editor opens with. Where no level is stored, every visit gets the same new one.
fn first_level() -> Version {
    my_levels::latest().unwrap_or_else(|| Version::new(new_text()))
}

/// One level's earlier texts, and those that Undo took back. The nearest of each is last.
#[derive(Default)]
struct History {
    past: Vec<String>,
    future: Vec<String>,
}

thread_local! {
    /// The level and its history. They outlive the page, so undo survives leaving it.
    static OPEN_LEVEL: (ArcRwSignal<Version>, ArcRwSignal<History>) =
        (ArcRwSignal::new(first_level()), ArcRwSignal::default());
    /// The histories of the levels that are not shown, by key.
    static OTHER_HISTORIES: RefCell<HashMap<String, History>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub now: RwSignal<Version>,
    pub text: Memo<String>,
    pub sheet: Memo<Sheet>,
    pub level: Memo<Result<Level, LevelError>>,
    /// Why the last file was not opened.
    pub file_error: RwSignal<Option<String>>,
    history: RwSignal<History>,
    /// The field that the step under way was typed in, and when last.
    typing: StoredValue<Option<(&'static str, f64)>>,
    starts_step: StoredValue<bool>,
    /// The text before a run of resizings, whose cut-off cells a larger size brings back.
    uncut: StoredValue<Option<String>>,
}

pub fn use_draft() -> Draft {
    let (now, history) = OPEN_LEVEL.with(Clone::clone);
    let now = RwSignal::from(now);
    let text = Memo::new(move |_| now.read().text.clone());
    let scan = |text: &str| {
        if text.len() > Level::MAX_BYTES { Sheet::default() } else { Sheet::scan(text) }
    };
    Draft {
        now,
        text,
        sheet: Memo::new(move |_| scan(&text.read())),
        level: Memo::new(move |_| text.read().parse()),
        file_error: RwSignal::new(None),
        history: history.into(),
        typing: StoredValue::new(None),
        starts_step: StoredValue::new(true),
        uncut: StoredValue::new(None),
    }
}

impl Draft {
    /// Makes the next change a new step to undo. Those after it join that step.
    pub fn begin(self) {
        self.starts_step.set_value(true);
        self.typing.set_value(None);
    }

    pub fn change(self, edit: impl FnOnce(&str) -> String) {
        let before = self.now.get_untracked();
        let after = edit(&before.text);
        if after == before.text {
            return;
        }
        self.show(before.followed_by(after));
        let mut history = self.history.write();
        history.future.clear();
        if self.starts_step.get_value() {
            history.past.push(before.text);
        }
        if history.past.len() > HISTORY {
            history.past.remove(0);
        }
        self.starts_step.set_value(false);
    }

    /// A change that a key has made in one of the fields.
    pub fn typed(self, field: &'static str, edit: impl FnOnce(&str) -> String) {
        let goes_on = |(last, then): (&str, f64)| last == field && now() - then <= PAUSE_MS;
        if !self.typing.get_value().is_some_and(goes_on) {
            self.begin();
        }
        self.typing.set_value(Some((field, now())));
        self.change(edit);
    }

    /// Takes back the step that is under way, as if it had never been.
    pub fn abandon(self) {
        if !self.starts_step.get_value() {
            self.undo();
            self.history.write().future.pop();
        }
    }

    pub fn resize(self, field: &'static str, size: Size) {
        let uncut = self.uncut.get_value().unwrap_or_else(|| self.text.get_untracked());
        self.typed(field, |_| sketch::resize(&uncut, size));
        self.uncut.set_value(Some(uncut));
    }

    /// Shows another level, and leaves this one as it is. Each has a history of its own.
    pub fn switch_to(self, level: Version) {
        OTHER_HISTORIES.with_borrow_mut(|others| {
            let mut history = self.history.write();
            others.insert(self.now.get_untracked().key, std::mem::take(&mut *history));
            *history = others.remove(&level.key).unwrap_or_default();
        });
        self.begin();
        self.show(level);
    }

    pub fn begin_another(self) {
        self.switch_to(my_levels::keep(new_text()));
    }

    /// Deletes a level. If it is the one that is shown, another takes its place.
    pub fn delete(self, key: &str) {
        storage::remove(key);
        if self.now.get_untracked().key == key {
            self.switch_to(first_level());
        }
    }

    /// A file with mistakes opens, so that they can be mended; one that is not text does not.
    pub fn open(self, file: File) {
        spawn_local(async move {
            match level_text(&file).await {
                _ if self.now.is_disposed() => {}
                Ok(text) => self.switch_to(my_levels::keep(text)),
                Err(cause) => {
                    self.file_error.set(Some(fill(text::NOT_OPENED, &[&file.name(), &cause])))
                }
            }
        });
    }

    /// What the maker should mend. A goal that is out of reach is the one fault that allows play.
    pub fn fault(self) -> Option<LevelError> {
        match &*self.level.read() {
            Ok(level) => level.check_goal(&self.text.read()).err(),
            Err(error) => Some(error.clone()),
        }
    }

    /// The columns and rows to show: the drawing's, as far as a level may go.
    pub fn extent(self) -> (u8, u8) {
        let side = |length: usize| length.clamp(1, Size::MAX.into()) as u8;
        self.sheet.with(|sheet| (side(sheet.width), side(sheet.rows.len())))
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().past.is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.history.read().future.is_empty()
    }

    pub fn undo(self) {
        let History { past, future } = &mut *self.history.write();
        self.travel(past, future);
    }

    pub fn redo(self) {
        let History { past, future } = &mut *self.history.write();
        self.travel(future, past);
    }

    fn travel(self, from: &mut Vec<String>, to: &mut Vec<String>) {
        let Some(then) = from.pop() else { return };
        let now = self.now.get_untracked();
        self.begin();
        self.show(now.followed_by(then));
        to.push(now.text);
    }

    fn show(self, version: Version) {
        version.claim_tab();
        self.uncut.set_value(None);
        self.file_error.set(None);
        self.now.set(version);
    }
}

/// The text of a file that could be a level, or why it could not.
async fn level_text(file: &File) -> Result<String, String> {
    if file.size() > Level::MAX_BYTES as f64 {
        return Err(text::level_error(&Problem::TooLarge.into()));
    }
    let read = files::read(file.clone()).await.ok_or(say(text::UNREADABLE_FILE))?;
    match read.parse::<Level>() {
        Err(error) if error == Problem::NotText.into() => Err(text::level_error(&error)),
        _ => Ok(read),
    }
}

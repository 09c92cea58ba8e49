//! The level being edited, with its history. It is saved at every change.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::my_levels::{self, Version};
use crate::browser::clock::now;
use crate::browser::files;
use crate::snake::{Level, LevelError, Problem, Sheet, Size, sketch};
use crate::text::{self, fill, say};

const HISTORY: usize = 200;
/// Typing without a pause this long is undone as one step.
const PAUSE_MS: f64 = 1000.0;
const ROOM: &str = "\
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

fn new_level() -> Version {
    Version::new(format!("name: {}\n{ROOM}", say(text::MY_LEVEL)))
}

type Steps = ArcRwSignal<Vec<Version>>;

thread_local! {
    /// The level, its past and its future. They outlive the page, so undo survives leaving it.
    static DESK: (ArcRwSignal<Version>, Steps, Steps) = {
        let first = my_levels::latest().unwrap_or_else(new_level);
        (ArcRwSignal::new(first), Steps::default(), Steps::default())
    };
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub now: RwSignal<Version>,
    pub text: Memo<String>,
    pub sheet: Memo<Sheet>,
    pub level: Memo<Result<Level, LevelError>>,
    /// Why the last file was not opened.
    pub file_trouble: RwSignal<Option<String>>,
    past: RwSignal<Vec<Version>>,
    future: RwSignal<Vec<Version>>,
    typed_at: StoredValue<Option<f64>>,
    starts_step: StoredValue<bool>,
    /// The text before a run of resizings, whose cut-off cells a larger size brings back.
    uncut: StoredValue<Option<String>>,
}

pub fn use_draft() -> Draft {
    let (now, past, future) = DESK.with(Clone::clone);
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
        file_trouble: RwSignal::new(None),
        past: past.into(),
        future: future.into(),
        typed_at: StoredValue::new(None),
        starts_step: StoredValue::new(true),
        uncut: StoredValue::new(None),
    }
}

impl Draft {
    /// Makes the next change a new step to undo. Those after it join that step.
    pub fn begin(self) {
        self.starts_step.set_value(true);
        self.typed_at.set_value(None);
    }

    pub fn change(self, edit: impl FnOnce(&str) -> String) {
        let before = self.now.get_untracked();
        let after = edit(&before.text);
        if after != before.text {
            self.step_to(before.followed_by(after));
        }
    }

    /// Takes back the step that is under way, as if it had never been.
    pub fn abandon(self) {
        if !self.starts_step.get_value() {
            self.undo();
            self.future.write().pop();
        }
    }

    pub fn resize(self, size: Size) {
        let uncut = self.uncut.get_value().unwrap_or_else(|| self.text.get_untracked());
        self.begin();
        self.change(|_| sketch::resize(&uncut, size));
        self.uncut.set_value(Some(uncut));
    }

    /// Shows another level, and leaves this one as it is. Undo leads back.
    pub fn switch_to(self, level: Version) {
        self.begin();
        self.step_to(level);
        self.begin();
    }

    pub fn begin_another(self) {
        self.switch_to(new_level());
    }

    fn step_to(self, next: Version) {
        if self.starts_step.get_value() {
            let mut past = self.past.write();
            past.push(self.now.get_untracked());
            if past.len() > HISTORY {
                past.remove(0);
            }
        }
        self.starts_step.set_value(false);
        self.future.write().clear();
        self.show(next);
    }

    pub fn typed(self, text: String) {
        if self.typed_at.get_value().is_none_or(|then| now() - then > PAUSE_MS) {
            self.begin();
        }
        self.typed_at.set_value(Some(now()));
        self.change(|_| text);
    }

    /// A file with mistakes opens, so that they can be mended; one that is not text does not.
    pub fn open(self, file: File) {
        spawn_local(async move {
            match level_text(&file).await {
                _ if self.now.is_disposed() => {}
                Ok(text) => self.switch_to(Version::new(String::new()).followed_by(text)),
                Err(cause) => {
                    self.file_trouble.set(Some(fill(text::NOT_OPENED, &[&file.name(), &cause])))
                }
            }
        });
    }

    /// The columns and rows to show: the drawing's, as far as a level may go.
    pub fn extent(self) -> (u8, u8) {
        let side = |length: usize| length.clamp(1, Size::MAX.into()) as u8;
        self.sheet.with(|sheet| (side(sheet.width), side(sheet.rows.len())))
    }

    pub fn can_undo(self) -> bool {
        !self.past.read().is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.future.read().is_empty()
    }

    pub fn undo(self) {
        self.travel(self.past, self.future);
    }

    pub fn redo(self) {
        self.travel(self.future, self.past);
    }

    fn travel(self, from: RwSignal<Vec<Version>>, to: RwSignal<Vec<Version>>) {
        let Some(then) = from.write().pop() else { return };
        let now = self.now.get_untracked();
        self.begin();
        self.show(if then.key == now.key { now.followed_by(then.text) } else { then });
        to.write().push(now);
    }

    fn show(self, version: Version) {
        version.claim_tab();
        self.uncut.set_value(None);
        self.file_trouble.set(None);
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
        _ => Ok(read.replace('\0', "")),
    }
}

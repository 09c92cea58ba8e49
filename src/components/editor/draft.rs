//! The text being edited, with its history. It is saved at every change.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::clock::now;
use crate::browser::{files, storage};
use crate::snake::{Level, LevelError, Problem, Sheet, Size};
use crate::text::{self, fill, say};

const KEY: &str = "draft";
const HISTORY: usize = 200;
/// Typing without a pause this long is undone as one step.
const PAUSE_MS: f64 = 1000.0;
const FIRST: &str = "name: My level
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

#[derive(Clone, Copy)]
pub struct Draft {
    pub text: RwSignal<String>,
    pub sheet: Memo<Sheet>,
    pub level: Memo<Result<Level, LevelError>>,
    /// Why the last file was not opened.
    pub file_trouble: RwSignal<Option<String>>,
    past: RwSignal<Vec<String>>,
    future: RwSignal<Vec<String>>,
    typed_at: StoredValue<Option<f64>>,
    starts_step: StoredValue<bool>,
}

pub fn use_draft() -> Draft {
    let text = storage::load(KEY, |text| Some(text.to_owned()));
    let text = RwSignal::new(text.unwrap_or_else(|| FIRST.into()));
    let scan = |text: &str| {
        if text.len() > Level::MAX_BYTES { Sheet::default() } else { Sheet::scan(text) }
    };
    Draft {
        text,
        sheet: Memo::new(move |_| scan(&text.read())),
        level: Memo::new(move |_| text.read().parse()),
        file_trouble: RwSignal::new(None),
        past: RwSignal::default(),
        future: RwSignal::default(),
        typed_at: StoredValue::new(None),
        starts_step: StoredValue::new(true),
    }
}

impl Draft {
    /// Makes the next change a new step to undo. Those after it join that step.
    pub fn begin(self) {
        self.starts_step.set_value(true);
        self.typed_at.set_value(None);
    }

    pub fn change(self, edit: impl FnOnce(&str) -> String) {
        let before = self.text.get_untracked();
        let after = edit(&before);
        if after == before {
            return;
        }
        if self.starts_step.get_value() {
            let mut past = self.past.write();
            past.push(before);
            if past.len() > HISTORY {
                past.remove(0);
            }
        }
        self.starts_step.set_value(false);
        self.future.write().clear();
        self.show(after);
    }

    /// Replaces the whole text, in a step of its own.
    pub fn replace(self, text: String) {
        self.begin();
        self.change(|_| text);
    }

    /// Shows a text without saving it, so that merely following a link costs no draft.
    pub fn preview(self, text: String) {
        self.past.write().push(self.text.get_untracked());
        self.begin();
        self.text.set(text);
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
                _ if self.text.is_disposed() => {}
                Ok(text) => {
                    self.file_trouble.set(None);
                    self.replace(text);
                }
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

    fn travel(self, from: RwSignal<Vec<String>>, to: RwSignal<Vec<String>>) {
        let Some(text) = from.write().pop() else { return };
        to.write().push(self.text.get_untracked());
        self.begin();
        self.show(text);
    }

    fn show(self, text: String) {
        storage::save(KEY, &text);
        self.file_trouble.set(None);
        self.text.set(text);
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

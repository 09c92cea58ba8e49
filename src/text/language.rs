//! The languages of the interface, and which one a visitor gets.

use std::cell::Cell;

use leptos::prelude::*;

/// Each language's value in addresses, its tag for `lang`, and its own name for itself,
/// in the order of the table's columns.
pub const LANGUAGES: [(&str, &str, &str); 3] =
    [("en", "en", "English"), ("zh", "zh-Hans", "简体中文"), ("es", "es", "Español")];

/// A place in [`LANGUAGES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(pub(super) usize);

thread_local! {
    /// For code that runs outside any component, such as the end of a request.
    static OF_THE_PAGE: Cell<Language> = const { Cell::new(Language(0)) };
}

impl Language {
    /// Reads a tag such as `es` or `zh-CN`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        LANGUAGES.iter().position(|(known, ..)| known.eq_ignore_ascii_case(primary)).map(Self)
    }

    /// The first of the browser's languages that we have, or else English.
    pub fn preferred() -> Self {
        let tags = window().navigator().languages();
        tags.iter().find_map(|tag| Self::from_tag(&tag.as_string()?)).unwrap_or_default()
    }

    /// Embedded games on one page may differ, so a component's context comes first.
    pub fn current() -> Self {
        use_context().unwrap_or(OF_THE_PAGE.get())
    }

    pub fn set_for_page(self) {
        OF_THE_PAGE.set(self);
    }

    pub fn value(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].1
    }
}

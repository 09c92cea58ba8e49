//! The part of the address after `#`: a path and its options.

use std::fmt;

use js_sys::{Array, decode_uri_component};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use super::listener::use_listener;
use super::public_url::public_url;

/// A link that ended a sentence often brings one of these along.
const PUNCTUATION: [char; 5] = ['.', ',', ';', '!', ')'];

/// Named values, as in `size=20x20&seed=7`. Only reading and writing their text needs a browser.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        let Ok(params) = UrlSearchParams::new_with_str(text) else { return query };
        for pair in Array::from(&params) {
            let part =
                |index| pair.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
            query.set(part(0).trim(), part(1).trim());
        }
        query
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find_map(|(known, value)| (known == name).then_some(value))
    }

    /// An empty value removes the name.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(known, _)| known != name);
        if !value.is_empty() {
            self.0.push((name.to_owned(), value.to_owned()));
        }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let params = UrlSearchParams::new().map_err(|_| fmt::Error)?;
        for (name, value) in self.pairs() {
            params.append(name, value);
        }
        f.write_str(&String::from(params.to_string()))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// Without slashes at its ends: empty for the first page.
    pub path: String,
    pub query: Query,
}

impl Address {
    pub(super) fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    pub fn parse(hash: &str) -> Self {
        let hash = hash.strip_suffix("%E3%80%82").unwrap_or(hash).trim_end_matches(PUNCTUATION);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let path = decode_uri_component(path).map_or(path.to_owned(), String::from);
        Self { path: path.trim().trim_matches(['#', '/']).to_owned(), query: Query::parse(query) }
    }

    /// A path with one option, or none if `value` is empty.
    pub fn to(path: &str, name: &str, value: &str) -> Self {
        let mut query = Query::default();
        query.set(name, value);
        Self { path: path.to_owned(), query }
    }

    /// The whole address, to give to someone else.
    pub fn link(&self) -> String {
        let mut link = format!("{}{self}", public_url());
        // Punctuation that belongs to the link must not be taken for the sentence's.
        if let Some(last) = link.bytes().last().filter(|&last| PUNCTUATION.contains(&last.into())) {
            link.pop();
            link += &format!("%{last:X}");
        }
        link
    }

    pub fn names_level(&self) -> bool {
        self.query.get("level").or(self.query.get("map")).is_some()
    }

    pub fn forget_level(&mut self) {
        self.query.set("level", "");
        self.query.set("map", "");
    }

    pub fn visit(&self) {
        let _ = window().location().set_hash(&self.to_string());
    }

    /// Shows this address without adding a step to the history.
    pub fn show(&self) {
        let Ok(history) = window().history() else { return };
        let _ = history.replace_state_with_url(
            &history.state().unwrap_or(JsValue::NULL),
            "",
            Some(&self.to_string()),
        );
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.query.0.is_empty() {
            true => write!(f, "#/{}", self.path),
            false => write!(f, "#/{}?{}", self.path, self.query),
        }
    }
}

/// The address, kept up to date.
pub fn use_address() -> RwSignal<Address> {
    let address = RwSignal::new(Address::current());
    // Unlike the signal itself, its writing half forgets the readers that went with earlier pages.
    let set_address = address.write_only();
    use_listener(&window(), "hashchange", move |_| set_address.set(Address::current()));
    address
}

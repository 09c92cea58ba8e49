//! Mounts a component in an element of its own, and reads it back.

use std::any::Any;

use gamebox::browser::address::Address;
use gamebox::components::settings::Settings;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};

pub struct Mounted {
    pub element: HtmlElement,
    _handle: Box<dyn Any>,
}

/// Effects run as microtasks, so all have run by the next task.
pub async fn settle() {
    TimeoutFuture::new(0).await;
}

pub async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> Mounted {
    let element: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    document().body().unwrap().append_child(&element).unwrap();
    let handle = leptos::mount::mount_to(element.clone(), || {
        provide_context(Settings::new(RwSignal::new(Address::default())));
        view()
    });
    settle().await;
    Mounted { element, _handle: Box::new(handle) }
}

impl Mounted {
    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.element.query_selector_all(selector).unwrap();
        (0..found.length()).map(|index| found.item(index).unwrap().unchecked_into()).collect()
    }

    pub fn one(&self, selector: &str) -> HtmlElement {
        self.all(selector).pop().unwrap_or_else(|| panic!("no {selector}"))
    }

    pub fn state(&self) -> String {
        self.one("[data-game]").get_attribute("data-state").unwrap()
    }

    pub async fn press(&self, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_code(key);
        init.set_bubbles(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        self.one("[data-game]").dispatch_event(&event).unwrap();
        settle().await;
    }

    /// Presses Space, once the game that has ended takes a restart.
    pub async fn restart(&self) {
        while !self.all(".card [aria-disabled=true]").is_empty() {
            TimeoutFuture::new(20).await;
        }
        self.press("Space").await;
    }

    /// The table's classes as a level drawing.
    pub fn picture(&self) -> String {
        let mark = |cell: &HtmlElement| match ["head", "node", "food", "wall"]
            .map(|class| cell.class_list().contains(class))
        {
            [true, true, false, false] => 'c',
            [false, true, false, false] => 's',
            [false, false, true, false] => 'f',
            [false, false, false, true] => 'x',
            [false, false, false, false] => '.',
            _ => '?',
        };
        let marks: Vec<_> = self.all("table.board td").iter().map(mark).collect();
        let rows = marks.chunks(marks.len() / self.all("table.board tr").len());
        rows.map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
    }
}

//! A view that is built anew when it changes, where Leptos would patch the old one.
//!
//! Its elements are then new, so their animations play from the start. And the compiler leaves out
//! the code to patch that kind of view, which the first page would otherwise have to download.

use leptos::prelude::*;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::no_attrs;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

/// Use it as you would `into_any`.
pub fn anew(view: impl IntoView + 'static) -> AnyView {
    // The first screen is written as HTML, natively.
    if cfg!(not(target_arch = "wasm32")) {
        return view.into_any();
    }
    Anew(Box::new(move || Built(Box::new(view.build())))).into_any()
}

struct Anew(Box<dyn FnOnce() -> Built + Send>);

struct Built(Box<dyn Mountable>);

impl Render for Anew {
    type State = Built;

    fn build(self) -> Built {
        self.0()
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

// The rest is what Leptos asks of any view.

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}

no_attrs!(Anew);

/// Only a browser ever has one.
impl RenderHtml for Anew {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}

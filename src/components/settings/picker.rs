//! Rows of small pictures to choose from. Underneath they are radio buttons and checkboxes.

use leptos::prelude::*;

use super::Settings;
use crate::components::ui::icon::Icon;

/// One value of an option.
pub struct Tile {
    value: String,
    label: String,
    picture: AnyView,
    can_return: bool,
    is_locked: bool,
    /// More about it, for whoever points at it.
    hint: Option<&'static str>,
}

impl Tile {
    pub fn new(value: &str, label: &str, picture: impl IntoView + 'static) -> Self {
        Self {
            value: value.to_owned(),
            label: label.to_owned(),
            picture: picture.into_any(),
            can_return: true,
            is_locked: false,
            hint: None,
        }
    }

    /// One that cannot be picked yet, with what it takes.
    pub fn locked(self, price: &str) -> Self {
        Self { is_locked: true, label: format!("{} {price}", self.label), ..self }
    }

    pub fn explained(self, hint: Option<&'static str>) -> Self {
        Self { hint, ..self }
    }

    /// One that shows what is in force, and cannot be picked again.
    pub fn gone_once_left(self) -> Self {
        Self { can_return: false, ..self }
    }
}

/// A picture that is a line on a 24×24 grid.
pub fn drawn(path: &'static str) -> impl IntoView {
    view! { <Icon path /> }
}

#[component]
pub fn Group(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{children()}</div>
        </fieldset>
    }
}

/// One value out of several. `value` is the one in force.
#[component]
pub fn Choice(
    name: &'static str,
    label: &'static str,
    value: Signal<String>,
    tiles: Vec<Tile>,
) -> impl IntoView {
    let settings = Settings::shared();
    let radio = move |tile: Tile| {
        let (own, chosen) = (tile.value.clone(), tile.value.clone());
        let is_on = Signal::derive(move || value.get() == own);
        pick("radio", name, tile, is_on, move || settings.choose(name, &chosen))
    };
    view! { <Group label>{tiles.into_iter().map(radio).collect_view()}</Group> }
}

/// An option with two values: the tile's own, and `off`.
#[component]
pub fn Switch(
    name: &'static str,
    off: &'static str,
    is_on: Signal<bool>,
    tile: Tile,
) -> impl IntoView {
    let (settings, on) = (Settings::shared(), tile.value.clone());
    pick("checkbox", name, tile, is_on, move || {
        settings.choose(name, if is_on.get() { off } else { &on })
    })
}

fn pick(
    kind: &'static str,
    name: &'static str,
    tile: Tile,
    is_on: Signal<bool>,
    choose: impl Fn() + 'static,
) -> impl IntoView {
    let id = format!("setting-{name}-{}", tile.value);
    view! {
        <label class="pick" title=tile.hint hidden=move || !tile.can_return && !is_on.get()>
            <input type=kind id=id name=name value=tile.value disabled=tile.is_locked prop:checked=is_on on:change=move |_| choose() />
            <span class="likeness" aria-hidden="true">{tile.picture}</span>
            <span>{tile.label}</span>
        </label>
    }
}

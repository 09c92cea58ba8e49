//! Line icons on a 24×24 grid.

use leptos::prelude::*;

pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const SOUND: &str = "M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10";
pub const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4";
pub const SETTINGS: &str = "M4 8h16M4 16h16M9 5v6M15 13v6";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const BACK: &str = "M6 6v12M18 6l-8 6 8 6z";
pub const FORWARD: &str = "M18 6v12M6 6l8 6-8 6z";
pub const XRAY: &str = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14";
pub const CLOSE: &str = "M7 7l10 10M17 7L7 17";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

//! Line icons on a 24×24 grid.

use leptos::prelude::*;

pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const SOUND: &str = "M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10";
pub const MUTED: &str = "M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4";
pub const SETTINGS: &str = "M4 8h16M4 16h16M9 5v6M15 13v6";
pub const MORE: &str = "M5 11.5v1M12 11.5v1M19 11.5v1";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const AGAIN: &str = "M19 14a7.5 7.5 0 1 1-1-6.5M19 3v5h-5";
pub const SNAKE: &str = "M4 19h11a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h5M19 5h.5";
pub const TILES: &str = "M4 4h16v16H4zM12 4v16M4 12h16M7 7h2v2H7zM15 15h2v2h-2z";
pub const DUEL: &str = "M3 19V9q0-4 4-4h4M21 5v10q0 4-4 4h-4M9 12h.5M15 12h-.5";
pub const DAILY: &str = "M4 6h16v14H4zM8 3v4M16 3v4M9 13l2 2.5 4-4.5";
pub const LEVELS: &str = "M9 4h11v16M15 20H4V4M4 14h6V9M15 9v6h5";
pub const LEARN: &str = "M12 7v13M12 7Q8 3 3 5v13q5-2 9 2 4-4 9-2V5q-5-2-9 2";
pub const EDITOR: &str = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
pub const REPLAYS: &str = "M3 5h18v14H3zM10 9v6l5-3z";
pub const CLOCK: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2";
pub const VIBRATION: &str = "M8 4h8v16H8zM4 9v6M20 9v6";
pub const BACK: &str = "M6 6v12M18 6l-8 6 8 6z";
pub const FORWARD: &str = "M18 6v12M6 6l8 6-8 6z";
pub const END: &str = "M21 6v12M3 6l7 6-7 6zM11 6l7 6-7 6z";
pub const DICE: &str = "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1";
pub const JOURNEY: &str = "M5 21V3M5 4h14l-3 4.5 3 4.5H5";
pub const RECORDS: &str = "M4 4v16h16M8 15l4-5 3 3 5-7";
pub const CLOSE: &str = "M7 7l10 10M17 7L7 17";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}

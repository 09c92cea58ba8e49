//! `#/bot`: write a bot in JavaScript.

use leptos::prelude::*;

use super::editor::BotEditor;
use crate::components::ui::document::Document;
use crate::text::{self, say};

#[component]
pub fn BotPage() -> impl IntoView {
    view! {
        <Document title=text::WRITE_A_BOT>
            <p>{say(text::BOT_INTRO)}</p>
            <BotEditor />
            <p><a href="#/learn/bot">{say(text::BOTS_IN_RUST)}</a></p>
        </Document>
    }
}

//! A server with newer rules than this page's.

use leptos::prelude::*;

use crate::components::settings::Settings;
use crate::components::ui::document::dead_end;
use crate::text::{self, say};

/// Reloads to get the server's rules. The address remembers the try, so that it cannot loop.
pub fn update(rules: u8) -> AnyView {
    let mut address = Settings::shared().address.get_untracked();
    if address.query.get("rules") != Some(&rules.to_string()) {
        address.query.set("rules", &rules.to_string());
        address.show();
        let _ = window().location().reload();
    }
    dead_end(say(text::OUTDATED))
}

//! Addresses within the journey. They keep the options of the present one, such as `speed=turn`.

use leptos::prelude::*;

use crate::browser::address::Address;
use crate::components::settings::Settings;
use crate::games::snake::stage::Stage;

fn to(path: String) -> String {
    Address { path, ..Settings::shared().address.get_untracked() }.to_string()
}

pub fn to_map() -> String {
    to("journey".into())
}

pub fn to_stage(stage: Stage) -> String {
    to(format!("journey/{}", stage.number()))
}

pub fn to_hint(stage: Stage) -> String {
    to(format!("journey/{}/hint", stage.number()))
}

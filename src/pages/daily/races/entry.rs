//! Hands in a member's moves as they are made, and again if they may have been lost on the way.

use leptos::prelude::*;

use super::visit::{Racer, Races, Stage, tab_key};
use crate::browser::tab;
use crate::rules::race::api::{MOST_LETTERS, Request};

pub fn use_entry(races: Races) {
    let is_up = Memo::new(move |_| races.stage.get() == Stage::TimeUp);
    Effect::new(move || {
        let (Some(heat), Some(racer)) = (races.heat.get(), races.racers.read().first().cloned())
        else {
            return;
        };
        let Racer { runner, known: mut sent, member, .. } = racer;
        let (key, socket) = (tab_key(&heat.id, &member), races.connection.socket_number());
        Effect::new(move || {
            let runner = runner.read();
            tab::save(&key, runner.log());
            // On another socket, the next view says where to go on from.
            while sent < runner.log().len() && socket == races.connection.socket_number() {
                let letters: String = runner.log()[sent..].chars().take(MOST_LETTERS).collect();
                let from = sent;
                sent += letters.len();
                races.ask(Request::Moves { race: heat.id.clone(), from, letters });
            }
            if is_up.get() && sent == runner.log().len() {
                races.ask(Request::Done);
            }
        });
    });
}

//! `#/join`: type the short code of a group or a room.

use gloo_net::http::Method;
use js_sys::encode_uri_component;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use crate::browser::address::Address;
use crate::browser::focus::focus;
use crate::components::ui::document::Document;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::{Failure, call};
use crate::rules::daily::groups::Destination;
use crate::text::{self, fill, say};

#[component]
pub fn JoinPage() -> impl IntoView {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        error.set(None);
        let code = typed.get();
        spawn_local(async move {
            match (follow(&code).await, error.is_disposed()) {
                (_, true) => {}
                (Ok(address), _) => address.visit(),
                (Err(message), _) => error.set(Some(message)),
            }
        });
    };
    Effect::new(|| focus("#class-code"));
    view! {
        <div class="daily">
            <Document title=text::JOIN_WITH_CODE>
                <form class="panel" on:submit=submit>
                    <label for="class-code">{say(text::CLASS_CODE)}</label>
                    <div class="row opener">
                        <input id="class-code" maxlength="24" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" aria-describedby="about-code" bind:value=typed />
                        <button class="primary">{say(text::JOIN_GROUP)}</button>
                    </div>
                    <p class="help" id="about-code">{say(text::ABOUT_CODES)}</p>
                    {move || error.get().map(complaint)}
                </form>
            </Document>
        </div>
    }
}

/// Where a code leads, or else what to tell whoever typed it.
async fn follow(typed: &str) -> Result<Address, String> {
    let code: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    if code.is_empty() {
        return Err(say(text::NO_SUCH_CODE).into());
    }
    match call(Method::GET, &format!("codes/{}", encode_uri_component(&code)), None).await {
        Ok(Destination::Group(id)) => Ok(Address::to("daily", "group", &id)),
        Ok(Destination::Room(id)) => Ok(Address::to(&format!("room/{id}"), "", "")),
        Err(Failure::Refused { .. }) => Err(say(text::NO_SUCH_CODE).into()),
        Err(Failure::Later { seconds: Some(wait) }) => Err(fill(text::TOO_MANY_CODES, &[&wait])),
        Err(Failure::NoServer) => Err(say(text::CODES_NEED_SERVER).into()),
        Err(failure) => Err(failure.message()),
    }
}

//! A whole group on one screen, large enough for a projector: the way in, and its days, races and work.

use leptos::prelude::*;

use super::days::{Days, OtherDays};
use super::makers_link::{Claim, MakersLink, OWNER};
use super::manage::Manage;
use super::requests::{message, path, use_week};
use super::saved::SavedGroup;
use super::work::WorkTable;
use crate::browser::address::Address;
use crate::browser::wake_lock::use_wake_lock;
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::document::PageTitle;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::{json, use_live_answer};
use crate::pages::daily::outbox::Outbox;
use crate::pages::daily::profile::Profile;
use crate::pages::daily::races::{LiveRace, RaceResults, StartRace, use_races};
use crate::pages::online::{TypedCode, is_reachable, new_secret, qr_code};
use crate::rules::daily::api::Today;
use crate::rules::daily::groups::Proof;
use crate::rules::daily::parse_day;
use crate::text::{self, Phrase, say};

/// The option of a group's address that chooses what its page shows.
const VIEW: &str = "view";

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Days,
    Races,
    Work,
}

/// Each with its value in the address, and its name.
const TABS: [(Tab, &str, Phrase); 3] = [
    (Tab::Days, "daily", text::DAILY),
    (Tab::Races, "races", text::RACES),
    (Tab::Work, "work", text::CLASS_WORK),
];

#[component]
pub fn GroupPage(id: String) -> impl IntoView {
    use_wake_lock();
    // A screen that is left on follows the days.
    let answer = use_live_answer::<Today>(|| "daily".into());
    let today = Memo::new(move |_| Some(answer.get()?.map(|today| today.day)));
    let address = Settings::shared().address;
    let asked = Memo::new(move |_| {
        address.read().query.get("day").filter(|day| parse_day(day).is_ok()).map(str::to_owned)
    });
    let secret = Memo::new(move |_| address.read().query.get(OWNER).map(str::to_owned));
    let Outbox { profile, .. } = expect_context();
    let page = move || match today.get() {
        _ if let Some(secret) = secret.get() => view! { <Claim secret /> }.into_any(),
        None => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
        Some(Err(failure)) => error_page(message(&failure)),
        Some(Ok(today)) => {
            let day = asked.get().filter(|day| *day < today).unwrap_or(today.clone());
            view! { <Screen profile=profile.get() id=id.to_lowercase() day today /> }.into_any()
        }
    };
    view! { <PageTitle title=text::DAILY /> {page} }
}

fn error_page(message: String) -> AnyView {
    view! {
        <div class="message">{complaint(message)} <a class="button primary" href="#/daily">{say(text::TODAYS_CHALLENGE)}</a></div>
    }
    .into_any()
}

#[component]
fn Screen(profile: Profile, id: String, day: String, today: String) -> impl IntoView {
    let (saved, changed) = (SavedGroup::load(profile, &id).unwrap_or_default(), Trigger::new());
    let is_today = day == today;
    let races = use_races(&id, saved.owner.clone().unwrap_or_else(new_secret), None);
    let (id, day) = (StoredValue::new(id), StoredValue::new(day));
    let (you, owner) = (StoredValue::new(saved.member), StoredValue::new(saved.owner));
    let is_maker = owner.read_value().is_some();
    // Someone who is ready to race has usually just joined.
    let ready = Memo::new(move |_| races.ready());
    let answer = use_week(profile, id.get_value(), move || {
        changed.track();
        ready.get();
        day.get_value()
    });
    let week = Signal::derive(move || answer.get()?.ok());
    let title = Memo::new(move |_| Some(answer.get()?.map(|week| week.name)));
    let is_racing = Memo::new(move |_| races.heat.read().is_some());
    let tab = use_tab(is_maker, is_racing, Signal::derive(move || races.has_current_results()));

    let tab_link = move |(own, value, name): (Tab, &str, Phrase)| {
        let href = Address::to(&format!("group/{}", id.get_value()), VIEW, value).to_string();
        let is_current = move || (tab.get() == own).then_some("page");
        let link = view! { <a class="button" href=href aria-current=is_current>{say(name)}</a> };
        (is_maker || own != Tab::Work).then_some(link)
    };
    let empty = move || {
        let link =
            |owner| view! { <div class="panel"><MakersLink id=id.get_value() owner /></div> };
        view! { <p>{say(text::NO_MEMBERS)}</p> {owner.get_value().map(link)} }
    };
    let results = move || match (tab.get(), owner.get_value()) {
        (Tab::Races, _) => view! { <RaceResults races you=you.get_value() /> }.into_any(),
        (Tab::Work, Some(owner)) => view! { <WorkTable id=id.get_value() owner /> }.into_any(),
        _ => view! { <Days week day is_today you empty /> }.into_any(),
    };
    let way_in = move || view! { <WayIn id=id.get_value() owner=owner.get_value() is_open=Signal::derive(move || week.get().is_none_or(|week| week.open)) /> };
    let race_controls = move || {
        match is_maker {
        true => view! { <StartRace races /> }.into_any(),
        false => view! { <p class="help" role="status" prop:textContent=move || races.trouble().map_or("", say)></p> }.into_any(),
    }
    };
    // `main` stays when midnight brings another day's screen.
    let full_screen = |_| {
        if let Ok(Some(main)) = document().query_selector("main") {
            let _ = main.request_fullscreen();
        }
    };
    move || {
        match title.get() {
        None => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
        Some(Err(failure)) => error_page(message(&failure)),
        Some(Ok(title)) if is_racing.get() => view! { <LiveRace races title is_maker way_in /> }.into_any(),
        Some(Ok(title)) => view! {
            <div class="document projector">
                <div class="heading">
                    <h2><bdi>{title}</bdi></h2>
                    <nav class="row" aria-label=say(text::GROUPS_PAGES)>{TABS.map(tab_link)}</nav>
                </div>
                <div class="side">{way_in()} {race_controls()}</div>
                <div class="results">{results}</div>
                <div class="row chores">
                    <Show when=move || tab.get() == Tab::Days>
                        <OtherDays id=id.get_value() day=day.get_value() is_today />
                    </Show>
                    {document().fullscreen_enabled().then(|| view! { <button on:click=full_screen>{say(text::FULL_SCREEN)}</button> })}
                </div>
                {owner.get_value().map(|owner| view! { <Manage profile id=id.get_value() owner week changed /> })}
            </div>
        }
        .into_any(),
    }
    }
}

/// The tab that the address asks for, or else the races while a lesson has had any.
fn use_tab(is_maker: bool, is_racing: Memo<bool>, has_results: Signal<bool>) -> Memo<Tab> {
    let address = Settings::shared().address;
    // Whatever was shown before a race, its podium comes after it.
    Effect::new(move || {
        if is_racing.get() {
            address.update(|address| {
                address.query.set(VIEW, "races");
                address.show();
            });
        }
    });
    Memo::new(move |_| {
        let query = &address.read().query;
        match TABS.iter().find(|(_, value, _)| query.get(VIEW) == Some(value)) {
            Some(&(tab, ..)) if is_maker || tab != Tab::Work => tab,
            _ if has_results.get() && query.get("day").is_none() => Tab::Races,
            _ => Tab::Days,
        }
    })
}

/// The group's link to scan or copy, and for its maker a code to type.
#[component]
fn WayIn(id: String, owner: Option<String>, is_open: Signal<bool>) -> impl IntoView {
    let invitation = Address::to("daily", "group", &id);
    let link = invitation.link();
    let scan = is_reachable(&link).then_some(text::SCAN_TO_JOIN);
    let caption = move || if is_open.get() { scan } else { Some(text::JOINING_IS_CLOSED) };
    let code = owner.map(|secret| {
        view! { <TypedCode path=format!("api/{}", path(&id, "/code")) body=json(&Proof { secret }) /> }
    });
    view! {
        <div class="way-in">
            {qr_code(&link)}
            <p prop:textContent=move || caption().map_or("", say)></p>
            {code}
            <div class="row">
                <CopyButton label=text::COPY_LINK content=link />
                <a class="button" href=invitation.to_string()>{say(text::JOIN_AND_PLAY)}</a>
            </div>
        </div>
    }
}

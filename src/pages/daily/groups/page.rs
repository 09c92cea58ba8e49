//! A whole group on one screen, large enough for a projector: its link, a day and that day's week.

use jiff::ToSpan;
use leptos::html::Div;
use leptos::prelude::*;

use super::makers_link::{Claim, MakersLink, OWNER};
use super::manage::Manage;
use super::qr::qr_code;
use super::ranking::Ranking;
use super::requests::{message, use_week};
use super::saved::SavedGroup;
use crate::browser::address::Address;
use crate::browser::wake_lock::use_wake_lock;
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::document::PageTitle;
use crate::components::ui::notice::complaint;
use crate::pages::daily::client::use_live_answer;
use crate::pages::daily::outbox::Outbox;
use crate::pages::daily::profile::Profile;
use crate::rules::daily::api::Today;
use crate::rules::daily::parse_day;
use crate::text::{self, fill, say};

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
    let (id, day) = (StoredValue::new(id), StoredValue::new(day));
    let (you, owner) = (StoredValue::new(saved.member), StoredValue::new(saved.owner));
    let answer = use_week(profile, id.get_value(), move || {
        changed.track();
        day.get_value()
    });
    let week = Signal::derive(move || answer.get()?.ok());
    let by_week = RwSignal::new(false);
    let day_title = if is_today { text::TODAY } else { text::THAT_DAY };
    let facts = move || {
        let week = week.get()?;
        let played = week.members.iter().filter(|member| member.rank.is_some()).count();
        let count = fill(text::HAVE_PLAYED, &[&played, &week.members.len()]);
        let span = format!("{} – {}", week.days.first()?, week.days.last()?);
        Some(
            view! { <b>{day.get_value()}</b> <span>{count}</span> <span>{fill(text::WEEK_OF, &[&span])}</span> },
        )
    };
    let boards = move || {
        let week = week.get()?;
        Some(if week.members.is_empty() {
            let link =
                |owner| view! { <div class="panel"><MakersLink id=id.get_value() owner /></div> };
            view! { <p>{say(text::NO_MEMBERS)}</p> {owner.get_value().map(link)} }.into_any()
        } else {
            view! { <Ranking week day=day.get_value() day_title by_week=by_week.get() you=you.get_value() /> }.into_any()
        })
    };
    let order = move |words, is_week: bool| {
        let is_pressed = move || (by_week.get() == is_week).to_string();
        view! { <button aria-pressed=is_pressed on:click=move |_| by_week.set(is_week)>{say(words)}</button> }
    };
    let is_closed = move || week.get().is_some_and(|week| !week.open);
    let title = Memo::new(move |_| Some(answer.get()?.map(|week| week.name)));
    let (invitation, element) =
        (Address::to("daily", "group", &id.read_value()), NodeRef::<Div>::new());
    let to_day = move |words, days: i32| {
        let other = parse_day(&day.read_value()).ok()?.checked_add(days.days()).ok()?;
        let address = Address::to(&format!("group/{}", id.get_value()), "day", &other.to_string());
        Some(view! { <a class="button" href=address.to_string()>{say(words)}</a> })
    };
    // The parent stays when midnight brings another day's screen.
    let full_screen = move |_| {
        drop(
            element
                .get()
                .and_then(|element| element.parent_element())
                .map(|parent| parent.request_fullscreen()),
        )
    };
    move || {
        match title.get() {
        None => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
        Some(Err(failure)) => error_page(message(&failure)),
        Some(Ok(title)) => view! {
            <div class="document projector" node_ref=element>
                <h2><bdi>{title}</bdi></h2>
                <div class="way-in">
                    {qr_code(&invitation.link())}
                    <p prop:textContent=move || say(if is_closed() { text::JOINING_IS_CLOSED } else { text::SCAN_TO_JOIN })></p>
                    <div class="row">
                        <CopyButton label=text::COPY_LINK content=invitation.link() />
                        <a class="button primary" href=invitation.to_string()>{say(text::JOIN_AND_PLAY)}</a>
                    </div>
                </div>
                <div class="results">
                    <div class="heading">
                        <p class="facts">{facts}</p>
                        <div class="row" role="group" aria-label=say(text::RANK_BY)>{order(day_title, false)} {order(text::WEEK, true)}</div>
                    </div>
                    {boards}
                </div>
                <div class="row chores">
                    {to_day(text::WEEK_BEFORE, -7)}
                    {to_day(text::DAY_BEFORE, -1)}
                    {(!is_today).then(|| (to_day(text::DAY_AFTER, 1), to_day(text::WEEK_AFTER, 7)))}
                    {document().fullscreen_enabled().then(|| view! { <button on:click=full_screen>{say(text::FULL_SCREEN)}</button> })}
                </div>
                {owner.get_value().map(|owner| view! { <Manage profile id=id.get_value() owner week changed /> })}
            </div>
        }
        .into_any(),
    }
    }
}

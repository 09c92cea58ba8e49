//! The maker's table of who has done what, with the way to each bot's games.

use leptos::prelude::*;

use super::requests::{bot_games, message, work};
use crate::browser::focus::focus;
use crate::components::round::share::replay_address;
use crate::components::ui::document::loading;
use crate::components::ui::notice::complaint;
use crate::fragment::TOUR;
use crate::pages::book::{Listed, with_pages};
use crate::pages::daily::client::use_live;
use crate::pages::daily::table::{member_lines, name_of};
use crate::rules::bot::mean_text;
use crate::rules::daily::api::StandingsRow;
use crate::rules::daily::work::{BotGame, GroupWork, Work};
use crate::text::{self, fill, say};

/// The group's id and its maker's secret.
type Keys = StoredValue<(String, String)>;

#[component]
pub fn WorkTable(id: String, owner: String) -> impl IntoView {
    let keys = StoredValue::new((id, owner));
    let answer = use_live(move || async move {
        let (id, owner) = keys.get_value();
        work(&id, owner).await
    });
    let watched = RwSignal::new(None);
    let table = with_pages(TOUR, move |lessons| {
        let table = move || match answer.get() {
            None => loading(),
            Some(Err(failure)) => complaint(message(&failure)),
            Some(Ok(work)) => table(&work, &lessons, watched).into_any(),
        };
        table.into_any()
    });
    view! {
        <p class="help">{say(text::ABOUT_WORK)}</p>
        {move || watched.get().map(|work| view! { <BotGames keys work /> })}
        {table}
    }
}

fn table(
    all: &GroupWork,
    lessons: &[Listed],
    watched: RwSignal<Option<Work>>,
) -> impl IntoView + use<> {
    let names = all.members.iter().map(|work| (&*work.member, &*work.name, 0, 0));
    let row = |(work, line): (&Work, StandingsRow)| {
        let done = (1..).zip(lessons).filter(|(_, lesson)| work.lessons.contains(&lesson.slug));
        let done = done.map(|(number, lesson): (u32, _)| view! { <abbr title=lesson.title.clone()>{number}</abbr> " " });
        let tasks = work.tasks.iter().map(|task| view! { <code>{task.clone()}</code> " " });
        let bot = work.bot_total.map(|total| {
            let mean = mean_text(total, say(text::DECIMAL_MARK));
            let (label, work) = (fill(text::WATCH_BOT_OF, &[&mean, &work.name]), work.clone());
            view! { <button aria-label=label on:click=move |_| watched.set(Some(work.clone()))>{mean}</button> }
        });
        view! {
            <tr>
                <th scope="row">{name_of(&line)}</th>
                <td>{done.collect_view()}</td>
                <td translate="no">{tasks.collect_view()}</td>
                <td>{bot}</td>
            </tr>
        }
    };
    let heads = [text::NAME, text::LESSONS, text::TASKS, text::BOTS_MEAN];
    view! {
        <table class="standings work">
            <thead><tr>{heads.map(|head| view! { <th>{say(head)}</th> })}</tr></thead>
            <tbody>{all.members.iter().zip(member_lines(names, None)).map(row).collect_view()}</tbody>
        </table>
    }
}

/// A link to the replay of each of one member's bot's games.
#[component]
fn BotGames(keys: Keys, work: Work) -> impl IntoView {
    let answer = LocalResource::new(move || {
        let ((id, owner), member) = (keys.get_value(), work.member.clone());
        async move { bot_games(&id, &member, owner).await }
    });
    let link = |BotGame { seed, score, replay }| {
        let (href, label) = (replay_address(&replay), fill(text::SEED_SCORED, &[&seed, &score]));
        view! { <a class="button" href=href.to_string() aria-label=label>{score}</a> }
    };
    let games = move || {
        Some(match answer.get()? {
            Ok(bot) => {
                request_animation_frame(|| focus(".bot-games a"));
                bot.games.into_iter().map(link).collect_view().into_any()
            }
            Err(failure) => complaint(message(&failure)),
        })
    };
    view! {
        <section class="bot-games">
            <h3>{fill(text::BOT_GAMES_OF, &[&work.name])}</h3>
            <div class="row">{games}</div>
        </section>
    }
}

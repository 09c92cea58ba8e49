//! The work that members send to their group.

use gamebox::engine::Game;
use gamebox::rules::bot::{SEEDS, Trial};
use gamebox::rules::daily::week_as_csv;
use gamebox::rules::daily::work::{BotGames, GroupWork};
use gamebox::snake::{Greedy, Pilot, write_moves};
use serde_json::{Value, json};

use crate::http::{Answer, player};
use crate::world::{DAY, World, assert_refused, count};

/// Greedy's log and score for each seed.
fn greedy_games() -> (Vec<String>, Vec<u32>) {
    let play = |seed| {
        let mut trial = Trial::new(seed);
        while trial.goes_on() {
            trial.step(Greedy.steer(trial.game()));
        }
        (write_moves(trial.recording().replay().moves()), trial.game().score())
    };
    SEEDS.map(play).unzip()
}

fn put(world: &World, group: &str, number: u32, finished: Value, bot: Value) -> Answer {
    let body = json!({ "player": player(number), "finished": finished, "bot": bot, "mean": 97 });
    world.send(&format!("PUT /api/groups/{group}/work"), body)
}

fn table(world: &World, [group, owner]: &[String; 2]) -> GroupWork {
    let answer = world.send(&format!("POST /api/groups/{group}/work"), json!({ "secret": owner }));
    serde_json::from_value(answer.body).unwrap()
}

#[test]
fn the_maker_alone_sees_a_verified_bot_and_its_games_and_they_go_with_the_member() {
    let world = World::new();
    let keys @ [group, owner] = &world.clients[0].found("Class");
    let ([_, ana], (logs, scores)) = (
        [(2, "Zed"), (1, "Ana")].map(|(number, name)| world.join(group, number, name)),
        greedy_games(),
    );
    assert_eq!(put(&world, group, 1, json!(["clock", "food"]), json!(logs)).status, 200);
    // Lessons are added to the earlier ones, and leave the bot as it was.
    assert_eq!(put(&world, group, 1, json!(["food", "task.css"]), Value::Null).status, 200);

    let (work, total) = (table(&world, keys), scores.iter().sum::<u32>());
    assert_eq!((work.members[0].bot_total, work.members[1].is_empty()), (Some(total), true));
    let games = format!("POST /api/groups/{group}/work/{ana}");
    let BotGames { games: shown } =
        serde_json::from_value(world.send(&games, json!({ "secret": owner })).body).unwrap();
    assert_eq!(shown.iter().map(|game| game.score).collect::<Vec<_>>(), scores);
    let csv = week_as_csv(&world.week(group, DAY), &work, b';').unwrap();
    let mean = format!("{:.2}", f64::from(total) / 20.0).replace('.', ",");
    assert!(csv.contains(&format!(";\"\";\"{mean}\";2;1;\"clock food\";\"css\"\r\n")), "{csv}");

    for line in [games.clone(), format!("POST /api/groups/{group}/work")] {
        assert_refused(
            world.send(&line, json!({ "secret": player(1) })),
            403,
            "only the group's maker",
        );
    }
    let [other, its_owner] = world.clients[0].found("Other");
    let across = format!("POST /api/groups/{other}/work/{ana}");
    assert_refused(world.send(&across, json!({ "secret": its_owner })), 404, "no bot");
    world
        .send(&format!("DELETE /api/groups/{group}/members/{ana}"), json!({ "secret": player(1) }));
    assert_eq!(count(&world.scratch.url, "work"), 0);
}

#[test]
fn work_that_is_not_sound_is_refused_and_changes_nothing() {
    let world = World::new();
    let keys @ [group, _] = &world.clients[0].found("Class");
    world.join(group, 1, "Ana");
    let (logs, _) = greedy_games();
    assert_refused(put(&world, group, 2, json!([]), json!(logs)), 403, "not in the group");
    assert_refused(put(&world, group, 1, json!([]), json!(logs[1..])), 422, "has 20 logs");
    for (log, cause) in [
        (format!("{}R", logs[4]), "seed 5: the log and its game do not end together"),
        (logs[4][..3].to_owned(), "seed 5: the log and its game do not end together"),
        ("alert(1)".to_owned(), "seed 5: line 1, column 1"),
    ] {
        let mut logs = logs.clone();
        logs[4] = log;
        assert_refused(put(&world, group, 1, json!(["food"]), json!(logs)), 422, cause);
    }
    for names in [json!(["=cmd()"]), json!(["a b"]), json!([""]), json!(vec!["food"; 101])] {
        assert_refused(
            put(&world, group, 1, names, Value::Null),
            422,
            "\"finished\" takes 100 names",
        );
    }
    assert!(table(&world, keys).members[0].is_empty());
}

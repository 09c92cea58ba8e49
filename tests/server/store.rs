//! Ranks, removal and schemas.

use gamebox::engine::Random;
use gamebox::server::store::{Database, NewEntry, Schema};

use crate::world::{DAY, Scratch, World, assert_refused, execute};

#[test]
fn ranks_agree_with_sorting_before_and_after_removals() {
    let world = World::new();
    let mut random = Random::new(1);
    let edges = [0, 63, 64, 65, 4095, 4096, 4160, 262_143];
    let attempts: Vec<_> = (0..120).map(|player| world.begin(player, "A").attempt).collect();
    world.runtime.block_on(async {
        let mut sorted = Vec::new();
        for (order, attempt) in attempts.iter().enumerate() {
            let (score, ticks) = (random.below(3), edges[random.below(8) as usize]);
            let (attempt, day, id) = (attempt.clone(), DAY.to_owned(), order.to_string());
            let entry =
                NewEntry { attempt, day, id, score, ticks, log: "".into(), replay: "".into() };
            world.stores[order % 2].finish(entry).await.unwrap();
            sorted.push((std::cmp::Reverse(score), ticks, order));
        }
        sorted.sort();
        let store = &world.stores[0];
        for _ in 0..3 {
            let leaders = store.leaders(DAY, 1000).await.unwrap();
            assert_eq!(leaders.len(), sorted.len());
            for ((rank, &(_, _, order)), leader) in (1..).zip(&sorted).zip(leaders) {
                assert_eq!(
                    store.finished(&attempts[order]).await.unwrap().unwrap().placing.rank,
                    rank
                );
                assert_eq!(leader.id, order.to_string());
                let around = store.around(DAY, &attempts[order]).await.unwrap().unwrap();
                let score = sorted[rank as usize - 1].0;
                assert_eq!(
                    around.below as usize,
                    sorted.iter().filter(|other| other.0 > score).count()
                );
                assert_eq!(
                    around.entries.len(),
                    (1..=sorted.len() as u32).filter(|other| other.abs_diff(rank) <= 2).count()
                );
                for (rank, neighbour) in around.entries {
                    assert_eq!(neighbour.id, sorted[rank as usize - 1].2.to_string());
                }
            }
            for _ in 0..20 {
                let (_, _, order) = sorted.remove(random.below(sorted.len() as u32) as usize);
                assert!(store.remove(DAY, &order.to_string()).await.unwrap());
                assert!(!store.remove(DAY, &order.to_string()).await.unwrap());
            }
        }
    });
}

#[test]
fn a_removed_player_does_not_come_back() {
    let world = World::new();
    let attempt = world.begin(1, "Rude");
    world.submit(&attempt, "");
    let id = world.runtime.block_on(world.stores[0].leaders(DAY, 1)).unwrap().remove(0).id;
    assert!(world.runtime.block_on(world.stores[0].remove(DAY, &id)).unwrap());
    assert_refused(world.submit(&attempt, ""), 403, "removed");
    assert_refused(world.enrol(1, "Rude"), 409, "already played");
    assert_eq!(world.top(DAY).entries, []);
}

#[test]
fn a_newer_schema_is_refused() {
    let world = World::new();
    execute(&world.scratch.url, "UPDATE _sqlx_migrations SET version = 999 WHERE version = 4");
    let database = Database::from_url(&world.scratch.url).unwrap();
    let error = world.runtime.block_on(database.open(Schema::Upgrade)).err().unwrap();
    assert!(error.to_string().contains("newer gamebox has moved it to schema 999"), "{error}");
}

#[test]
fn instances_that_start_together_all_open_a_new_database() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    for _ in 0..40 {
        let scratch = Scratch::sqlite();
        let database = Database::from_url(&scratch.url).unwrap();
        let open = async || database.open(Schema::Upgrade).await.unwrap().close().await;
        runtime.block_on(async { tokio::join!(open(), open(), open(), open()) });
    }
}

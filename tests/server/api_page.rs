//! The examples of docs/api.md are what the server does.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::http::player;
use crate::world::{World, execute};

type Words = BTreeMap<String, String>;

/// A word in capitals takes any text, and stands for it from then on. A list may be cut short.
fn agrees(shown: &Value, real: &Value, words: &mut Words) -> bool {
    match (shown, real) {
        (Value::String(word), Value::String(text))
            if word.bytes().all(|letter| letter.is_ascii_uppercase()) =>
        {
            words.insert(word.clone(), text.clone());
            true
        }
        (Value::Array(shown), Value::Array(real)) if (1..=real.len()).contains(&shown.len()) => {
            shown.iter().zip(real).all(|(shown, real)| agrees(shown, real, words))
        }
        (Value::Object(shown), Value::Object(real)) => {
            shown.keys().eq(real.keys())
                && shown.values().zip(real.values()).all(|(shown, real)| agrees(shown, real, words))
        }
        _ => shown == real,
    }
}

#[test]
fn each_example_gets_the_answer_that_it_shows() {
    let (world, mut words) = (World::with_corridor(), Words::from([("PLAYER".into(), player(1))]));
    execute(&world.scratch.url, "UPDATE days SET tick_ms = 180");
    let examples: Vec<_> = include_str!("../../docs/api.md").split("```http\n").skip(1).collect();
    assert!(examples.len() > 20);
    for example in examples {
        let (request, rest) = example.split_once("\n\n").unwrap();
        let (status, shown) = rest.lines().next().unwrap().split_once(' ').unwrap();
        if request == "GET /api/daily/days" {
            world.set_time("2031-03-11T12:00:00Z");
        }
        let request =
            words.iter().fold(request.to_owned(), |text, (word, real)| text.replace(word, real));
        let (line, body) = request.split_once('\n').unwrap_or((&request, ""));
        let answer = world.clients[0].send(line, &[], body).unwrap();
        let is_as_shown = agrees(&shown.parse().unwrap(), &answer.body, &mut words);
        assert!(answer.status.to_string() == status && is_as_shown, "{line}: {}", answer.body);
    }
}

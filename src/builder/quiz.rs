//! A lesson's question: a paragraph, then a task list with a quotation under each answer.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Outcome;
use super::html::{blocks, from_events};
use super::words::Words;

/// Whether this block is a list of answers.
pub fn is_answers(block: &[Event]) -> bool {
    block.iter().any(|event| matches!(event, Event::TaskListMarker(_)))
}

/// Radio buttons, each followed by the explanation that the styles show once it is chosen.
/// No other question on the page may have the same `name`.
pub fn render(name: &str, question: &[Event], answers: &[Event], words: &Words) -> Outcome<String> {
    let ([Event::Start(Tag::Paragraph), ..], [Event::Start(Tag::List(_)), items @ .., _]) =
        (question, answers)
    else {
        return Err("a question is a paragraph with a task list straight after it".into());
    };
    let right = items.iter().filter(|event| is_tick(event)).count();
    if right != 1 {
        return Err(format!("the question has {right} right answers; tick exactly one with [x]"));
    }
    let answers =
        blocks(items).map(|item| answer(name, item, words)).collect::<Outcome<String>>()?;
    let question = inline(question);
    Ok(format!("<fieldset class=\"quiz\"><legend>{question}</legend>\n{answers}</fieldset>\n"))
}

fn is_tick(event: &Event) -> bool {
    matches!(event, Event::TaskListMarker(true))
}

fn answer(name: &str, item: &[Event], words: &Words) -> Outcome<String> {
    let quote = item.iter().position(|event| matches!(event, Event::Start(Tag::BlockQuote(_))));
    let (answer, why) = item.split_at(quote.unwrap_or(item.len()));
    let (answer, why) = (inline(answer), inline(why));
    if why.is_empty() {
        return Err(format!("the answer “{answer}” has no `> explanation` under it"));
    }
    let (mark, verdict) =
        if item.iter().any(is_tick) { (" data-correct", words.right) } else { ("", words.wrong) };
    Ok(format!(
        "<label><input type=\"radio\" name=\"{name}\"{mark}> <span>{answer}</span></label>\
         <p class=\"why\">{verdict} {why}</p>\n"
    ))
}

/// The words alone, since a label or a legend may not hold blocks.
fn inline(events: &[Event]) -> String {
    let is_frame = |event: &Event| {
        matches!(
            event,
            Event::Start(Tag::Paragraph | Tag::Item | Tag::BlockQuote(_))
                | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::BlockQuote(_))
                | Event::TaskListMarker(_)
        )
    };
    from_events(events.iter().filter(|event| !is_frame(event)).cloned()).trim().to_owned()
}

//! The piece in which the reader writes the CSS of `.food` and `.node`.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::css::supports;
use web_sys::{Element, HtmlElement, ShadowRootInit, ShadowRootMode};

use super::demo::{DemoControls, demo_game};
use super::parts::{figure, finding, read};
use super::piece::{Challenge, Piece};
use crate::browser::listener::hold;
use crate::components::ui::notice::complaint;
use crate::components::{GameBox, Signals};
use crate::pages::learn::task::Task;
use crate::rules::snake::Size;
use crate::text::{self, fill};

/// An empty grid. All the rest of the look is the reader's.
const GRID: &str = ":where(.field) { width: calc(100% * var(--columns) / max(var(--columns), var(--rows)));
        aspect-ratio: var(--columns) / var(--rows); margin: auto }
    :where(table) { width: 100%; height: 100%; table-layout: fixed; border-spacing: 0; background: #fff }
    :where(td) { padding: 0; box-shadow: inset 0 0 0 1px #ddd }
    :where(td > *) { display: none }";

pub const STYLING: Piece = Piece {
    fields: &[
        (text::SIZE, "10x10"),
        (text::CSS, ".food {\n  background: red;\n}\n.node {\n  background: green;\n}"),
    ],
    run: |inputs| {
        let size: Size = read(text::SIZE, &inputs[0])?;
        let live = demo_game(size);
        let found = fill(text::ROWS_OF_CELLS, &[&size.height(), &size.width(), &size.area()]);
        let styled = view! { <Styled size signals=live.signals.core css=inputs[1].clone() /> };
        let skipped = first_skipped(&inputs[1]).map(complaint);
        Ok((skipped, finding(found), view! { <DemoControls live /> }, figure("", styled))
            .into_any())
    },
    challenge: Some(Challenge {
        task: Task { name: "css", goal: text::TASK_CSS, hint: text::HINT_CSS },
        solution: ".food {\n  background: red;\n  border-radius: 50%;\n}\n\
                   .node {\n  background: green;\n}\n.head {\n  background: black;\n}",
        check: |inputs| is_solved(&inputs[1]).unwrap_or(false),
    }),
};

/// The real components, in a shadow root, where neither our styles nor the reader's can cross.
#[component]
fn Styled(size: Size, signals: Signals, css: String) -> impl IntoView {
    let host = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let inside = shadow_with(&*host.get()?, &css)?;
        let Signals { board, food, snake } = signals;
        let (board, food, snake) = (board.read_only(), food.read_only(), snake.read_only());
        hold(leptos::mount::mount_to(inside, move || view! { <GameBox size board food snake /> }));
        Some(())
    });
    // An element can be given a shadow root only once. Leptos reuses the elements of a plain view
    // from one run to the next, but never those that a closure made.
    move || view! { <div class="styled"><div node_ref=host></div></div> }
}

/// Gives `host` a shadow root with these styles, and returns an element in it to draw into.
fn shadow_with(host: &Element, css: &str) -> Option<HtmlElement> {
    let root = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).ok()?;
    let style = document().create_element("style").ok()?;
    style.set_text_content(Some(&[GRID, css].join("\n")));
    root.append_child(&style).ok()?;
    Some(root.append_child(&document().create_element("div").ok()?.into()).ok()?.unchecked_into())
}

/// A browser skips a declaration that it cannot read, and says nothing.
fn first_skipped(css: &str) -> Option<String> {
    let mut number = 1;
    for piece in without_comments(css).split_inclusive(['{', '}', ';']) {
        let declaration = piece.trim_start().trim_end_matches(['}', ';']).trim_end();
        let is_selector = piece.ends_with('{');
        // After a forgotten `;` two declarations are one piece, which the browser cannot read either.
        if !is_selector && !declaration.is_empty() && !supports(declaration).unwrap_or(false) {
            let blank = piece.len() - piece.trim_start().len();
            number += piece[..blank].matches('\n').count();
            return Some(fill(
                text::ON_LINE,
                &[&number, &fill(text::CSS_SKIPPED, &[&declaration])],
            ));
        }
        number += piece.matches('\n').count();
    }
    None
}

/// Of a comment only the line breaks stay, so that lines keep their numbers.
fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (comment, after) = piece.split_once("*/").unwrap_or((piece, ""));
        bare.extend(comment.matches('\n').chain([after]));
    }
    bare
}

/// Asks the browser how it would draw a food, a head and a piece of the body.
fn is_solved(css: &str) -> Option<bool> {
    let host = document().create_element("div").ok()?;
    let inside = shadow_with(&host, css)?;
    inside.set_inner_html(
        "<table class=board><tr><td class=food><td class='node head'><td class=node><td class=floor>",
    );
    let style = |selector: &str, property: &str| {
        let cell = inside.query_selector(selector).ok()??;
        window().get_computed_style(&cell).ok()??.get_property_value(property).ok()
    };
    let paint = |cell| ["background-color", "background-image"].map(|name| style(cell, name));
    let is_painted = |cell| paint(cell) != paint(".floor");
    let is_rounded = |corner| {
        style(".food", &format!("border-{corner}-radius"))
            .is_some_and(|radii| radii.split(' ').all(is_half_a_cell))
    };
    document().body()?.append_child(&host).ok()?;
    let is_round =
        ["top-left", "top-right", "bottom-left", "bottom-right"].into_iter().all(is_rounded)
            || style(".food", "clip-path").is_some_and(|shape| shape.starts_with("circle"));
    let has_head = paint(".head") != paint(".node:not(.head)") && is_painted(".head");
    let is_solved = is_round && is_painted(".food") && has_head;
    host.remove();
    Some(is_solved)
}

/// Any less leaves straight sides. A cell of the piece's board is at most 28 pixels wide.
fn is_half_a_cell(radius: &str) -> bool {
    let is_at_least = |unit, least: f32| {
        radius
            .strip_suffix(unit)
            .is_some_and(|number| number.parse().is_ok_and(|number: f32| number >= least))
    };
    is_at_least("%", 50.0) || is_at_least("px", 14.0)
}

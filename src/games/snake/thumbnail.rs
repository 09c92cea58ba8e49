//! A small still picture of a game's start.

use leptos::prelude::*;

use crate::rules::engine::Game;
use crate::rules::snake::{Cell, GameBox, Setup};

#[component]
pub fn Thumbnail(setup: Setup) -> impl IntoView {
    let game = GameBox::new(&setup);
    let (width, height) = (game.board().size().width(), game.board().size().height());
    let square = |cell: Cell| format!("M{cell}h1v1h-1z");
    view! {
        <svg class="thumbnail" viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            <rect class="ground" width=width height=height />
            <path class="walls" d=String::from_iter(game.board().walls().iter().map(square)) />
            <path class="foods" d=String::from_iter(game.food().cells().iter().map(dot)) />
            <path class="toadstool" d=game.board().poison().map(dot) />
            <path class="line" d=line_through(game.snake().nodes().map(|node| node.cell)) />
        </svg>
    }
}

fn dot(cell: Cell) -> String {
    format!("M{}.5 {}.5h0", cell.column, cell.row)
}

/// A path through the middle of each cell, lifted where it crosses an edge or a portal.
pub fn line_through(cells: impl Iterator<Item = Cell>) -> String {
    let mut path = String::new();
    let mut before: Option<Cell> = None;
    for cell in cells {
        path += &match before.filter(|other| other.steps_to(cell) == 1) {
            Some(_) => format!("L{}.5 {}.5", cell.column, cell.row),
            None => dot(cell),
        };
        before = Some(cell);
    }
    path
}

//! The elements inside a cell of the snake. Most cells have none, and are drawn by their classes alone.

use leptos::prelude::*;

use super::ends::{Face, Tip};
use super::glide::{Glide, Tube, degrees, quarter_turn};
use super::piece::Piece;
use crate::rules::snake::Direction;

#[component]
pub fn Details(piece: Piece) -> impl IntoView {
    let is_plain = !piece.is_head() && !piece.is_tail() && piece.tube.is_none();
    if is_plain && piece.joints().all(|joint| !joint.is_gate) {
        return None;
    }
    // Leptos reuses the elements of a plain view, but never those that a closure made.
    // A new element plays its animation from the start.
    Some(move || details(piece))
}

fn details(piece: Piece) -> Vec<AnyView> {
    let gates = piece.joints().filter(|joint| joint.is_gate);
    let mut details: Vec<_> = gates.map(|joint| gate("gate", joint.side, (0, 0))).collect();
    if let Some(Glide { leads: false, pointed, crossing: Some(crossing), .. }) = piece.glide
        && crossing.is_gate
    {
        details.push(gate("gate closing-up", pointed, (0, 0)));
        details.push(gate(
            "gate closing-up",
            pointed.opposite(),
            one_further(crossing.shift, pointed),
        ));
    }
    details.extend(piece.tube.map(tube));
    if piece.is_head() || piece.is_tail() {
        details.push(end(piece, false));
        if piece.glide.is_some_and(|glide| glide.crossing.is_some()) {
            details.push(end(piece, true));
        }
    }
    details
}

/// The hole that the body goes into, on its way through a portal. It closes up behind the tail.
fn gate(class: &'static str, side: Direction, shift: (i8, i8)) -> AnyView {
    view! { <i class=class style=place(side, shift)></i> }.into_any()
}

/// The style that turns an element, and moves it by columns and rows.
fn place(way: Direction, (across, down): (i8, i8)) -> String {
    format!("--way:{}deg;translate:{across}00% {down}00%", degrees(way))
}

fn one_further((across, down): (i8, i8), way: Direction) -> (i8, i8) {
    (across + way.offset().0, down + way.offset().1)
}

fn tube(Tube { fills, opening, other }: Tube) -> AnyView {
    let motion = if fills { "filling" } else { "emptying" };
    let class = format!("tube {motion} joins-{} joins-{}", opening.name(), other.name());
    let swing = quarter_turn(other, opening.opposite());
    let (across, down) = if swing == 0 { opening.offset() } else { (0, 0) };
    let style = format!("--away:translate({across}00%,{down}00%) rotate({}deg)", 90 * swing);
    view! { <i class=class style=style></i> }.into_any()
}

/// The head or the tail's tip. It is drawn pointing to the right, and the styles turn it.
/// A twin leaves by one edge or portal, as the real end comes in by another.
fn end(piece: Piece, is_twin: bool) -> AnyView {
    let (mut class, mut way, mut shift, mut swing) =
        (String::from("end"), piece.outwards(), (0, 0), 0);
    if let Some(glide) = piece.glide {
        let is_at_gate = glide.crossing.is_some_and(|crossing| crossing.is_gate);
        if is_at_gate || glide.is_new {
            class += if is_twin { " shrinking" } else { " growing" };
        }
        if let Some(crossing) = glide.crossing.filter(|_| is_twin) {
            shift = crossing.shift;
        }
        // A head that comes out of a portal, and a tail that goes into one, stay at its hole.
        if !is_at_gate || glide.leads == is_twin {
            swing = quarter_turn(way, glide.pointed);
            class += if glide.leads { " leading" } else { " following" };
            class += if swing == 0 { "" } else { " swinging" };
        } else if is_twin {
            (way, shift) = (glide.pointed, one_further(shift, glide.pointed));
        }
    }
    let style = format!("{};--swing:{swing}", place(way, shift));
    let art = if piece.is_head() {
        view! { <Face is_alone=piece.is_tail() /> }.into_any()
    } else {
        view! { <Tip /> }.into_any()
    };
    view! { <svg class=class style=style viewBox="-50 -50 100 100" aria-hidden="true">{art}</svg> }
        .into_any()
}

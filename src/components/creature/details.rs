//! The elements inside a cell of the snake. Most cells have none, and are drawn by their classes alone.

use leptos::prelude::*;

use super::ends::{Face, Tip};
use super::glide::{Tube, quarter_turn};
use super::piece::{Joint, Piece};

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
    let mut details: Vec<_> = piece.joints().filter(|joint| joint.is_gate).map(gate).collect();
    details.extend(piece.tube.map(tube));
    if piece.is_head() || piece.is_tail() {
        details.push(end(piece, None));
        if let Some(crossing) = piece.glide.and_then(|glide| glide.crossing) {
            details.push(end(piece, Some(crossing.shift)));
        }
    }
    details
}

/// The hole that the body goes into, on its way through a portal.
fn gate(joint: Joint) -> AnyView {
    view! { <i class="gate" style=format!("--way:{}deg", joint.side as u16 * 90)></i> }.into_any()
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
/// With a `shift` it is the twin that leaves by one edge or portal, as the real one comes in by another.
fn end(piece: Piece, shift: Option<(i8, i8)>) -> AnyView {
    let mut class = String::from("end");
    let mut style = format!("--way:{}deg", piece.outwards() as u16 * 90);
    if let Some(glide) = piece.glide {
        class += if glide.leads { " leading" } else { " following" };
        let swing = quarter_turn(piece.outwards(), glide.pointed);
        if swing != 0 {
            class += " swinging";
            style += &format!(";--swing:{swing}");
        }
        if glide.crossing.is_some_and(|crossing| crossing.is_gate) {
            class += if shift.is_some() { " shrinking" } else { " growing" };
        }
    }
    if let Some((across, down)) = shift {
        style += &format!(";translate:{across}00% {down}00%");
    }
    let art = if piece.is_head() {
        view! { <Face is_alone=piece.is_tail() /> }.into_any()
    } else {
        view! { <Tip /> }.into_any()
    };
    view! { <svg class=class style=style viewBox="-50 -50 100 100" aria-hidden="true">{art}</svg> }
        .into_any()
}

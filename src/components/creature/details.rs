//! The elements inside a cell of the snake. Most cells have none, and are drawn by their classes alone.

use leptos::prelude::*;

use super::ends::{Face, Tip};
use super::glide::{Tube, degrees, quarter_turn};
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
        details.push(end(piece, false));
        if piece.glide.is_some_and(|glide| glide.crossing.is_some()) {
            details.push(end(piece, true));
        }
    }
    details
}

/// The hole that the body goes into, on its way through a portal.
fn gate(joint: Joint) -> AnyView {
    view! { <i class="gate" style=format!("--way:{}deg", degrees(joint.side))></i> }.into_any()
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
    let (mut class, mut style, mut way) = (String::from("end"), String::new(), piece.outwards());
    if let Some(glide) = piece.glide {
        let (mut across, mut down) = glide.crossing.map_or((0, 0), |crossing| crossing.shift);
        let is_at_gate = glide.crossing.is_some_and(|crossing| crossing.is_gate);
        if is_at_gate {
            class += if is_twin { " shrinking" } else { " growing" };
        }
        // A head that comes out of a portal, and a tail that goes into one, stay at its hole.
        if !is_at_gate || glide.leads == is_twin {
            class += if glide.leads { " leading" } else { " following" };
            let swing = quarter_turn(way, glide.pointed);
            if swing != 0 {
                class += " swinging";
                style += &format!("--swing:{swing};");
            }
        } else if is_twin {
            way = glide.pointed;
            (across, down) = (across + way.offset().0, down + way.offset().1);
        }
        if is_twin {
            style += &format!("translate:{across}00% {down}00%;");
        }
    }
    style += &format!("--way:{}deg", degrees(way));
    let art = if piece.is_head() {
        view! { <Face is_alone=piece.is_tail() /> }.into_any()
    } else {
        view! { <Tip /> }.into_any()
    };
    view! { <svg class=class style=style viewBox="-50 -50 100 100" aria-hidden="true">{art}</svg> }
        .into_any()
}

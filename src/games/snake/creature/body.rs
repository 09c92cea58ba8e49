//! Paints the body: a ribbon along the spine that tapers, and swells round each meal.

use super::head;
use super::pose::{ASLEEP, Colours, DIGESTION, Pose};
use super::role::Role;
use super::spine::{Spine, Spot, is_apart};
use crate::browser::canvas::{Pen, Point};

/// Half the body's width, behind the head and before the tail's tip begins.
const AT_NECK: f64 = 0.33;
const AT_TAIL: f64 = 0.23;
/// The length over which the tail draws to its point, and half the width of that.
const TIP: f64 = 1.1;
const AT_TIP: f64 = 0.075;
/// The underside shows this far below the back, so that the creature seems to lie on the board.
const THICKNESS: f64 = 0.07;
/// From one marking on its back to the next.
const MARKINGS: f64 = 0.62;
/// A longer snake has small cells, and gets less detail.
const LONG: usize = 200;
/// Its size, where the first is 1.
const SECOND_HEAD: f64 = 0.85;
const GATE: &str = "#1c1040";
const GATE_RIM: &str = "#9d6bff";

/// The whole creature.
pub fn paint(pen: &Pen, spine: Spine, pose: &Pose, colours: &Colours, role: impl Role) {
    let (ribbons, asleep) = (ribbons(spine, pose), ASLEEP);
    let tips = if pose.tip > pose.neck || pose.is_two_headed {
        spine.copies(pose.tip)
    } else {
        Vec::new()
    };
    let mut heads = Vec::new();
    if pose.is_two_headed {
        heads.extend(tips.iter().map(|tip| (tip.scaled(-SECOND_HEAD), &asleep)));
    }
    heads.extend(necks(spine, pose.neck).into_iter().map(|neck| (neck.turned(pose.lean), pose)));
    pen.clear();
    gates(pen, spine);
    for (drop, colour) in [(THICKNESS, &colours.belly), (0.0, &colours.skin)] {
        pen.place((0.0, drop - THICKNESS / 2.0), (1.0, 0.0));
        ribbons.iter().for_each(|ribbon| pen.line(ribbon));
        pen.fill(colour);
        tips.iter().for_each(|tip| pen.disc(tip.at, girth(pose, pose.tip)));
        if !tips.is_empty() {
            spine
                .copies(pose.neck)
                .iter()
                .for_each(|neck| pen.disc(neck.at, girth(pose, pose.neck)));
        }
        pen.fill(colour);
        for (head, face) in &heads {
            pen.place((head.at.0, head.at.1 + drop - THICKNESS / 2.0), head.facing);
            head::outline(pen, face);
        }
        pen.fill(colour);
    }
    pen.place((0.0, -THICKNESS), (1.0, 0.0));
    markings(pen, spine, pose, role);
    for (head, face) in &heads {
        pen.place((head.at.0, head.at.1 - THICKNESS / 2.0), head.facing);
        head::face(pen, face, colours);
    }
}

/// Where the head is drawn. In a portal it shrinks into one gate as it grows out of the other.
fn necks(spine: Spine, depth: f64) -> Vec<Spot> {
    if depth > 0.0 && spine.has_gate(0) {
        vec![spine.at(depth).scaled(depth.sqrt()), spine.at(0.0).scaled(1.0 - depth)]
    } else {
        spine.copies(depth)
    }
}

/// A hole on each side of every portal that the body is still passing through.
fn gates(pen: &Pen, spine: Spine) {
    for index in (0..spine.snake.length()).filter(|&index| spine.has_gate(index)) {
        for gate in [spine.within(index, 0.0), spine.within(index + 1, 1.0)] {
            for (colour, rim) in [(GATE_RIM, 0.08), (GATE, 0.0)] {
                pen.place(gate.at, gate.facing);
                pen.oval((0.0, 0.0), 0.2 + rim, 0.43 + rim);
                pen.fill(colour);
            }
        }
    }
}

/// Half the body's width at a depth.
fn girth(pose: &Pose, depth: f64) -> f64 {
    let length = (pose.tip - pose.neck).max(0.01);
    let mut girth = AT_NECK + (AT_TAIL - AT_NECK) * (depth - pose.neck) / length.max(5.0);
    for &bulge in &pose.bulges {
        let nearness = 1.0 - ((depth - bulge) / 0.85).powi(2);
        let left = 1.0 - bulge / f64::from(DIGESTION);
        if nearness > 0.0 && left > 0.0 {
            girth = (girth + 0.19 * nearness * nearness * left).min(0.495);
        }
    }
    if pose.is_two_headed {
        return girth;
    }
    let sharpness = (1.0 - (pose.tip - depth) / TIP.min(length)).max(0.0);
    girth + (AT_TIP - girth) * sharpness * sharpness
}

/// The outline of each stretch of the body. A new one begins wherever it crosses an edge or a portal.
fn ribbons(spine: Spine, pose: &Pose) -> Vec<Vec<Point>> {
    let mut stretches: Vec<Vec<(Spot, f64)>> = Vec::new();
    for index in 0..=spine.snake.length() {
        let entry = index as f64;
        let (from, to) = (pose.neck.max(entry - 1.0), pose.tip.min(entry));
        if from >= to {
            continue;
        }
        // Away from the ends, the width hardly changes within a cell.
        let is_plain = index > DIGESTION as usize && entry < pose.tip - TIP;
        let pieces = match spine.bend(index) == 0.0 {
            true if is_plain => 1,
            false if spine.snake.length() > LONG => 3,
            _ => 8,
        };
        for piece in 0..=pieces {
            let depth = from + (to - from) * f64::from(piece) / f64::from(pieces);
            let spot = spine.within(index, entry - depth);
            let is_at_gate = piece == 0 && index > 0 && spine.has_gate(index - 1);
            let is_joined = |last: &(Spot, f64)| !is_at_gate && !is_apart(last.0.at, spot.at);
            match stretches.last_mut() {
                Some(stretch) if stretch.last().is_some_and(is_joined) => {
                    stretch.push((spot, girth(pose, depth)));
                }
                _ => stretches.push(vec![(spot, girth(pose, depth))]),
            }
        }
    }
    stretches.iter().map(|stretch| outline(stretch)).collect()
}

/// Down one side and up the other.
fn outline(stretch: &[(Spot, f64)]) -> Vec<Point> {
    let mut points = vec![(0.0, 0.0); 2 * stretch.len()];
    for (index, &(spot, girth)) in stretch.iter().enumerate() {
        // Each end goes on a little, so that no gap shows where it meets the board's edge.
        let more = if index == 0 { THICKNESS } else { 0.0 };
        let less = if index + 1 == stretch.len() && girth > 1.5 * AT_TIP { THICKNESS } else { 0.0 };
        points[index] = spot.offset(more - less, girth);
        points[2 * stretch.len() - 1 - index] = spot.offset(more - less, -girth);
    }
    points
}

/// Pale marks down its back. They move with it, so that even a long straight body is seen to slide.
fn markings(pen: &Pen, spine: Spine, pose: &Pose, role: impl Role) {
    let last = pose.tip.min(LONG as f64);
    let mut depth = pose.neck + MARKINGS / 2.0;
    while depth < last {
        // One that is about to appear at the tail grows from nothing.
        let girth = girth(pose, depth) * ((last - depth) / 0.7).min(1.0);
        spine.copies(depth).into_iter().for_each(|spot| role.mark(pen, spot, girth));
        depth += MARKINGS;
    }
    pen.fill(role.marking());
}

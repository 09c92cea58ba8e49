//! Paints the head. The pen's origin is at the neck, and its x axis runs to the nose, one cell away.

use super::pose::{Colours, Eyes, Pose};
use crate::browser::canvas::Pen;

const GULLET: &str = "#4a0f1c";
const TONGUE: &str = "#f2546b";
/// Each eye is this far ahead of the neck, and this far to its side.
const EYE: (f64, f64) = (0.3, 0.25);

/// The skull, the snout and the brows, for the caller to fill.
pub fn outline(pen: &Pen, pose: &Pose) {
    pen.oval((0.36, 0.0), 0.46, 0.43);
    pen.oval((0.6 + 0.04 * pose.mouth, 0.0), 0.36 + 0.04 * pose.mouth, 0.33 + 0.13 * pose.mouth);
    for side in [-1.0, 1.0] {
        pen.disc((EYE.0, EYE.1 * side), 0.24);
    }
}

pub fn face(pen: &Pen, pose: &Pose, colours: &Colours) {
    mouth(pen, pose, colours);
    for side in [-1.0, 1.0] {
        pen.disc((0.82 - 0.27 * pose.mouth, 0.09 * side), 0.03);
        pen.fill(&colours.belly);
        eye(pen, side, pose, colours);
    }
}

fn mouth(pen: &Pen, pose: &Pose, colours: &Colours) {
    if pose.tongue > 0.05 {
        let fork = 0.92 + 0.3 * pose.tongue;
        for side in [-1.0, 1.0] {
            pen.line(&[(0.94, 0.0), (fork, 0.0), (fork + 0.1 * pose.tongue, 0.07 * side)]);
        }
        pen.stroke(TONGUE, 0.06);
    }
    let open = pose.mouth;
    if open > 0.05 {
        pen.oval((0.62 + 0.04 * open, 0.0), 0.28 + 0.04 * open, 0.25 + 0.14 * open);
        pen.fill(GULLET);
        pen.oval((0.7, 0.0), 0.18, 0.13);
        pen.fill(TONGUE);
        for side in [-1.0, 1.0] {
            let root = 0.8 - 0.24 * open;
            pen.line(&[
                (root, 0.12 * side),
                (root + 0.2 * open, 0.19 * side),
                (root - 0.06, 0.27 * side),
            ]);
        }
        pen.fill("#fff");
        // The upper jaw draws back, and shows all that.
        pen.oval((0.6 - 0.24 * open, 0.0), 0.36 - 0.08 * open, 0.33 + 0.06 * open);
        pen.fill(&colours.skin);
    }
}

fn eye(pen: &Pen, side: f64, pose: &Pose, colours: &Colours) {
    let (x, y) = (EYE.0, EYE.1 * side);
    if matches!(pose.eyes, Eyes::Open | Eyes::Dazed) {
        pen.disc((x, y), 0.185);
        pen.fill(&colours.eye);
    }
    match pose.eyes {
        Eyes::Open => {
            let pupil = (x + 0.075 * pose.gaze.0, y + 0.075 * pose.gaze.1);
            pen.disc(pupil, 0.1);
            pen.fill(&colours.pupil);
            pen.disc((pupil.0 - 0.03, pupil.1 - 0.03), 0.03);
            return pen.fill(&colours.eye);
        }
        Eyes::Shut => pen.line(&[(x, y - 0.13), (x + 0.06, y), (x, y + 0.13)]),
        Eyes::Happy => pen.line(&[
            (x + 0.06, y - 0.13),
            (x - 0.04, y - 0.07),
            (x - 0.04, y + 0.07),
            (x + 0.06, y + 0.13),
        ]),
        Eyes::Dazed => {
            pen.line(&[(x - 0.08, y - 0.08), (x + 0.08, y + 0.08)]);
            pen.line(&[(x - 0.08, y + 0.08), (x + 0.08, y - 0.08)]);
        }
    }
    pen.stroke(&colours.pupil, 0.06);
}

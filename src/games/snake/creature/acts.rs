//! Short acts that the creature puts on. Each changes a pose by how far the act has got.

use std::f64::consts::PI;

use js_sys::Math::sin;

use super::pose::{DIGESTION, Eyes, Pose};
use super::role::Subject;
use super::spine::side;

pub const RECOIL_MS: f64 = 420.0;
pub const DANCE_MS: f64 = 1500.0;
const FIDGET_MS: f64 = 2900.0;

/// In each stretch of time it blinks once, and flicks its tongue once.
pub fn fidget(pose: &mut Pose, now: f64) {
    let time = now - (now / FIDGET_MS).floor() * FIDGET_MS;
    if time < 130.0 {
        pose.eyes = Eyes::Shut;
    } else if (1400.0..1750.0).contains(&time) && pose.mouth < 0.1 {
        pose.tongue = sin((time - 1400.0) / 350.0 * PI);
    }
}

/// The nose touches, the head springs back, and it settles a little short. `done` goes from 0 to 1.
pub fn recoil(pose: &mut Pose, subject: &Subject, bend: f64, done: f64) {
    let done = done.min(1.0);
    let bump = (done / 0.12).min(1.0);
    let spring = sin(((done - 0.12) / 0.88).max(0.0) * PI * 0.8);
    let blow = subject.blow.map_or(0.0, |way| side(subject.snake.head().entered, way));
    // After a blow from the side it is the cheek that springs back.
    pose.neck = if blow == 0.0 { 0.62 * spring - 0.12 * bump } else { 0.15 * spring };
    pose.lean += blow * (0.35 * bump - 0.6 * spring) + 0.15 * sin(done * 4.0 * PI) * (1.0 - done);
    // It keeps facing the same way while its neck backs into a bend.
    pose.lean += bend * pose.neck.max(0.0) * PI / 2.0;
    pose.eyes = if bump < 1.0 { Eyes::Shut } else { Eyes::Dazed };
    pose.tongue = 0.55 * done;
}

/// It sways and beams, while ripples run down its body. `done` goes from 0 to 1.
pub fn dance(pose: &mut Pose, done: f64) {
    let done = done.min(1.0);
    pose.lean = 0.3 * sin(done * 6.0 * PI) * (1.0 - done);
    (pose.eyes, pose.mouth) = (Eyes::Happy, 0.6);
    let front = done * f64::from(DIGESTION + 9);
    pose.bulges = vec![front - 0.5, front - 3.5, front - 6.5, front - 9.0];
}

//! What the creature has lately been through, and the pose that this gives it at each moment.

use std::f64::consts::PI;

use js_sys::Math::sin;

use super::acts::{DANCE_MS, RECOIL_MS, dance, fidget, recoil};
use super::pose::{DIGESTION, Eyes, Pose};
use super::role::Subject;
use super::spine::{Spine, Spot, side};
use crate::browser::canvas::Point;
use crate::rules::engine::Status;
use crate::rules::snake::{Direction, Event, Snake};

/// How far the head turns towards a turn that is still to be made, in radians.
const LEAN: f64 = 0.5;
/// The time in which the eyes, the mouth and the lean go most of the way to where they are wanted.
const EASE_MS: f64 = 45.0;
/// The mouth opens for food that is this near, in cells.
const APPETITE: f64 = 2.7;

pub struct Actor {
    /// The game's tick and the way that the tail came, as last seen.
    seen: (u32, Direction),
    /// When the last tick came, and how long its glide takes: 0 if there is none.
    ticked_at: f64,
    glide: f64,
    /// The way into the cell that the tail has just left; `None` if it left none.
    trail: Option<Direction>,
    /// A snake that has turned round first ends its glide the way that it was going.
    unflipped: Option<Snake>,
    /// The steps since each meal, the latest last.
    meals: Vec<u32>,
    /// The turn that waits for its tick.
    turn: Option<Direction>,
    /// The lean at the last tick, which fades as the bend itself turns the head.
    leant: f64,
    lean: f64,
    gaze: Point,
    mouth: f64,
    busy_until: f64,
}

impl Actor {
    /// One that has been through nothing, and is at rest.
    pub fn new(subject: &Subject) -> Self {
        Self {
            seen: seen(subject),
            ticked_at: f64::MIN,
            glide: 0.0,
            trail: None,
            unflipped: None,
            meals: Vec::new(),
            turn: None,
            leant: 0.0,
            lean: 0.0,
            gaze: (1.0, 0.0),
            mouth: 0.0,
            busy_until: f64::MIN,
        }
    }

    /// Takes note of the game and its latest event, at the time `now`. A step glides for `glide` ms.
    pub fn notice(&mut self, subject: &Subject, event: Option<Event>, glide: f64, now: f64) {
        match event {
            Some(event) if subject.ticks == self.seen.0 + 1 => {
                self.tick(subject, event, glide, now)
            }
            // A guess at another player's step has been corrected, and the glide goes on.
            _ if subject.ticks == self.seen.0 && now < self.ticked_at + self.glide => {
                self.seen = seen(subject)
            }
            // It was loaded, or has gone on by several ticks at once.
            _ => *self = Self::new(subject),
        }
    }

    /// Takes note of the turn that waits for its tick.
    pub fn intend(&mut self, turn: Option<Direction>, now: f64) {
        if turn != self.turn {
            self.turn = turn;
            self.busy_until = self.busy_until.max(now + 3.0 * EASE_MS);
        }
    }

    fn tick(&mut self, subject: &Subject, event: Event, glide: f64, now: f64) {
        let (_, tail) = std::mem::replace(&mut self.seen, seen(subject));
        // In a turn-based game the keys may come faster than that.
        self.glide = glide.min((now - self.ticked_at).max(16.0));
        self.ticked_at = now;
        self.finish_flip();
        self.unflipped = subject.has_flipped.then(|| subject.snake.reversed());
        if let Event::Moved { left, .. } | Event::Ate { left, .. } = event {
            // A tail that has come through a portal leaves no trail.
            let end = self.spine(subject).snake.tail();
            let is_beside = |&left: &_| subject.board.beside(left, end.entered) == Some(end.cell);
            self.trail = left.filter(is_beside).map(|_| tail);
            (self.leant, self.lean) = (self.lean, 0.0);
            self.meals.retain_mut(|steps| {
                *steps += 1;
                *steps < DIGESTION
            });
            if let Event::Ate { .. } = event {
                self.meals.push(0);
            }
        } else {
            self.glide = 0.0;
        }
        let scene = match subject.status {
            Status::Running => EASE_MS,
            Status::Over => RECOIL_MS,
            Status::Won => DANCE_MS,
        };
        self.busy_until = now + self.glide + scene;
    }

    fn finish_flip(&mut self) {
        if self.unflipped.take().is_some() {
            self.trail = None;
            self.meals.clear();
        }
    }

    /// Cuts short whatever it is in the middle of.
    pub fn settle(&mut self) {
        (self.glide, self.busy_until) = (0.0, f64::MIN);
    }

    /// Whether the picture is still changing.
    pub fn is_busy(&self, now: f64) -> bool {
        now < self.busy_until
    }

    pub fn spine<'game>(&'game self, subject: &Subject<'game>) -> Spine<'game> {
        let snake = self.unflipped.as_ref().unwrap_or(subject.snake);
        Spine { snake, board: subject.board, trail: self.trail.unwrap_or(snake.tail().entered) }
    }

    /// The pose at the time `now`, which is `passed` milliseconds after the picture before.
    pub fn pose(&mut self, subject: &Subject, now: f64, passed: f64) -> Pose {
        let since = now - self.ticked_at;
        // The share of the step that is still to be glided.
        let behind = if since < self.glide { 1.0 - since / self.glide } else { 0.0 };
        if behind == 0.0 {
            self.finish_flip();
        }
        let pace = if self.is_busy(now) { passed / (passed + EASE_MS) } else { 1.0 };
        self.attend(subject, behind, pace);
        let bend = self.spine(subject).bend(1);
        let is_two_headed = subject.flips && subject.snake.length() > 1;
        let shortfall = if is_two_headed { 2.0 } else { 1.2 };
        let mut pose = Pose {
            is_two_headed,
            neck: behind,
            tip: subject.snake.length() as f64 - shortfall + self.trail.map_or(0.0, |_| behind),
            bulges: self.meals.iter().map(|&steps| f64::from(steps) - 0.5).collect(),
            // The head leads into a bend, or its nose would brush whatever is outside.
            lean: self.lean
                + self.leant * behind
                + (0.45 * bend - 0.6 * self.leant) * sin(behind * PI),
            eyes: Eyes::Open,
            gaze: self.gaze,
            mouth: self.mouth,
            tongue: 0.0,
        };
        match subject.status {
            Status::Running if self.is_busy(now) => fidget(&mut pose, now),
            Status::Over if behind == 0.0 => {
                recoil(&mut pose, subject, bend, (since - self.glide) / RECOIL_MS)
            }
            Status::Won if behind == 0.0 => dance(&mut pose, (since - self.glide) / DANCE_MS),
            _ => {}
        }
        pose
    }

    /// Moves the lean, the eyes and the mouth by the share `pace` towards where they are wanted.
    fn attend(&mut self, subject: &Subject, behind: f64, pace: f64) {
        let ease = |value: &mut f64, wanted: f64| *value += (wanted - *value) * pace;
        let side = self.turn.map_or(0.0, |turn| side(subject.snake.head().entered, turn));
        ease(&mut self.lean, side * LEAN);

        let spine = self.spine(subject);
        let neck = spine.at(behind).turned(self.lean);
        let head = Spot { at: neck.offset(0.5, 0.0), ..neck };
        // With no food left it looks far ahead.
        let (mut ahead, mut right, mut far) = (99.0, 0.0, 99.0);
        for food in subject.food.iter() {
            let (x, y) = head.sees(spine.towards(food, head.at));
            let distance = (x * x + y * y).sqrt().max(0.1);
            if distance < far {
                (ahead, right, far) = (x, y, distance);
            }
        }
        let is_swallowing = self.meals.last() == Some(&0) && behind > 0.3;
        let gaze = match is_swallowing {
            true => (1.0, 0.0),
            false if side != 0.0 => (0.3, side * 0.95),
            false => (ahead / far, right / far),
        };
        ease(&mut self.gaze.0, gaze.0);
        ease(&mut self.gaze.1, gaze.1);
        let is_hungry = far < APPETITE && ahead > -0.3 && subject.status == Status::Running;
        ease(&mut self.mouth, if is_swallowing || is_hungry { 1.0 } else { 0.0 });
    }
}

fn seen(subject: &Subject) -> (u32, Direction) {
    (subject.ticks, subject.snake.tail().entered)
}

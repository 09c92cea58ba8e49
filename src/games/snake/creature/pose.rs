//! How the creature holds itself in one picture.

use crate::browser::canvas::Point;

/// A meal shows for this many steps.
pub const DIGESTION: u32 = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Eyes {
    Open,
    Shut,
    Dazed,
    Happy,
}

/// Depths are explained in `spine.rs`.
pub struct Pose {
    /// The depth at which the head joins the body, and that of the tail's tip.
    pub neck: f64,
    pub tip: f64,
    /// Whether a second head sleeps at the tip, as it does where a meal turns the snake round.
    pub is_two_headed: bool,
    /// The depth of each swallowed meal.
    pub bulges: Vec<f64>,
    /// How far the head is turned to the right, in radians.
    pub lean: f64,
    pub eyes: Eyes,
    /// Where the pupils are: ahead and to the right, each from −1 to 1.
    pub gaze: Point,
    /// How far each is open or out, from 0 to 1.
    pub mouth: f64,
    pub tongue: f64,
}

/// The face of a second head.
pub const ASLEEP: Pose = Pose {
    neck: 0.0,
    tip: 0.0,
    is_two_headed: false,
    bulges: Vec::new(),
    lean: 0.0,
    eyes: Eyes::Shut,
    gaze: (0.0, 0.0),
    mouth: 0.0,
    tongue: 0.0,
};

/// From the styles.
pub struct Colours {
    pub skin: String,
    pub belly: String,
    pub eye: String,
    pub pupil: String,
}

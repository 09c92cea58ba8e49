//! What a stage's first card says: its own idea, or else the older modes. The newer ones
//! introduce themselves in any game.

use crate::games::snake::stage::Stage;
use crate::rules::snake::{Edges, Modes, OnBlock, Pace};
use crate::text::{self, Phrase, say, stage_tip};

pub fn tips(stage: Stage) -> Vec<&'static str> {
    let own = stage.setup().and_then(|setup| stage_tip(setup.level.name()));
    own.map_or_else(|| of_modes(stage).into_iter().map(say).collect(), |tip| vec![tip])
}

fn of_modes(stage: Stage) -> Vec<Phrase> {
    let so_far = Stage::all().take(stage.number()).filter_map(Stage::setup);
    let mut before: Vec<Modes> = so_far.map(|setup| setup.modes).collect();
    let modes = before.pop().unwrap_or_default();
    let mut tips = Vec::new();
    if modes.on_block == OnBlock::Wait {
        tips.push(text::TIP_PEACEFUL);
    } else if before.last().is_some_and(|last| last.on_block == OnBlock::Wait) {
        tips.push(text::TIP_DEADLY);
    }
    if modes.edges == Edges::Wrap && before.iter().all(|earlier| earlier.edges == Edges::Wall) {
        tips.push(text::TIP_WRAP);
    }
    if modes.pace == Pace::Rising {
        tips.push(text::TIP_SPEED_UP);
    }
    tips
}

//! The modes in the settings dialog. One that is missing here is shown as it is spelled.

use super::phrase::{Phrase, say_spelled};

/// A mode's spelling, or a value's, and its words.
const WORDS: &[(&str, Phrase)] = &[
    ("edges", Phrase::new(&["Edges", "边界", "Bordes"])),
    ("wall", Phrase::new(&["Walls", "墙", "Paredes"])),
    ("wrap", Phrase::new(&["Wrap around", "可穿越", "Abiertos"])),
    ("foods", Phrase::new(&["Foods", "食物", "Comidas"])),
    ("1", Phrase::new(&["One", "一个", "Una"])),
    ("3", Phrase::new(&["Three", "三个", "Tres"])),
    ("5", Phrase::new(&["Five", "五个", "Cinco"])),
    ("speed-up", Phrase::new(&["Speed-up", "加速", "Acelerar"])),
    ("peaceful", Phrase::new(&["Peaceful", "和平模式", "Pacífico"])),
    ("portals", Phrase::new(&["Portals", "传送门", "Portales"])),
    ("flip", Phrase::new(&["Flip", "掉头", "Del revés"])),
    ("runaway", Phrase::new(&["Runaway", "逃跑", "Huida"])),
    ("bricks", Phrase::new(&["Bricks", "砖块", "Ladrillos"])),
    ("poison", Phrase::new(&["Poison", "毒蘑菇", "Veneno"])),
    ("dark", Phrase::new(&["Darkness", "黑暗", "A oscuras"])),
    ("off", Phrase::new(&["Off", "关", "No"])),
    ("on", Phrase::new(&["On", "开", "Sí"])),
];

/// A mode's name, or one of its values, in the player's language.
pub fn mode_word(spelling: &'static str) -> &'static str {
    say_spelled(WORDS, spelling)
}

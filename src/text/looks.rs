//! The snake's colours and the fruits. One that is missing here is shown as it is spelled.

use super::phrase::{Phrase, say_spelled};

const WORDS: &[(&str, Phrase)] = &[
    ("green", Phrase::new(&["Green", "绿色", "Verde"])),
    ("blue", Phrase::new(&["Blue", "蓝色", "Azul"])),
    ("purple", Phrase::new(&["Purple", "紫色", "Morado"])),
    ("amber", Phrase::new(&["Amber", "琥珀色", "Ámbar"])),
    ("pink", Phrase::new(&["Pink", "粉色", "Rosa"])),
    ("teal", Phrase::new(&["Teal", "青色", "Turquesa"])),
    ("ruby", Phrase::new(&["Ruby", "宝石红", "Rubí"])),
    ("gold", Phrase::new(&["Gold", "金色", "Oro"])),
    ("apple", Phrase::new(&["Apple", "苹果", "Manzana"])),
    ("cherries", Phrase::new(&["Cherries", "樱桃", "Cerezas"])),
    ("orange", Phrase::new(&["Orange", "橙子", "Naranja"])),
    ("berry", Phrase::new(&["Berry", "草莓", "Fresa"])),
    ("grapes", Phrase::new(&["Grapes", "葡萄", "Uvas"])),
    ("banana", Phrase::new(&["Banana", "香蕉", "Plátano"])),
    ("melon", Phrase::new(&["Melon", "西瓜", "Sandía"])),
    ("starfruit", Phrase::new(&["Starfruit", "杨桃", "Carambola"])),
];

pub fn look_word(spelling: &'static str) -> &'static str {
    say_spelled(WORDS, spelling)
}

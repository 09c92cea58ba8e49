//! The names of the journey's worlds and stages. One that is missing here is shown as it is written.

use super::phrase::{Phrase, say_spelled, say_translated};

const WORLDS: &[(&str, Phrase)] = &[
    ("meadow", Phrase::new(&["The Meadow", "草地", "La pradera"])),
    ("quarry", Phrase::new(&["The Quarry", "采石场", "La cantera"])),
    ("lagoon", Phrase::new(&["The Lagoon", "潟湖", "La laguna"])),
    ("glacier", Phrase::new(&["The Glacier", "冰川", "El glaciar"])),
    ("cave", Phrase::new(&["The Cave", "洞穴", "La cueva"])),
];

const IDEAS: &[(&str, Phrase)] = &[
    (
        "meadow",
        Phrase::new(&[
            "Learn to turn, and to cross the edge.",
            "学会转向，学会穿越边界。",
            "Aprende a girar y a cruzar el borde.",
        ]),
    ),
    (
        "quarry",
        Phrase::new(&[
            "Walls fall, and toadstools grow.",
            "砖墙落下，毒蘑菇长出。",
            "Caen paredes y crecen setas.",
        ]),
    ),
    (
        "lagoon",
        Phrase::new(&[
            "Food that leads elsewhere, and food that flees.",
            "会传送的食物，会逃跑的食物。",
            "Comida que lleva a otro sitio, y comida que huye.",
        ]),
    ),
    (
        "glacier",
        Phrase::new(&[
            "You turn round, and you gather speed.",
            "你会掉头，还会越来越快。",
            "Das media vuelta y ganas velocidad.",
        ]),
    ),
    (
        "cave",
        Phrase::new(&[
            "All of it again, in the dark.",
            "在黑暗中再来一遍。",
            "Todo otra vez, a oscuras.",
        ]),
    ),
];

const STAGES: &[Phrase] = &[
    Phrase::new(&["First Bites", "第一口", "Primeros bocados"]),
    Phrase::new(&["Flower Beds", "花坛", "Parterres"]),
    Phrase::new(&["Over the Hedge", "越过树篱", "Tras el seto"]),
    Phrase::new(&["Picnic", "野餐", "Merienda"]),
    Phrase::new(&["Daisy Chain", "雏菊花环", "Margaritas"]),
    Phrase::new(&["The Old Oak", "老橡树", "El viejo roble"]),
    Phrase::new(&["Loose Stones", "碎石", "Piedras sueltas"]),
    Phrase::new(&["Rockfall", "落石", "Derrumbe"]),
    Phrase::new(&["Toadstools", "毒蘑菇", "Setas"]),
    Phrase::new(&["Mine Carts", "矿车", "Vagonetas"]),
    Phrase::new(&["Terraces", "梯田", "Terrazas"]),
    Phrase::new(&["The Pit", "矿坑", "El foso"]),
    Phrase::new(&["Whirlpools", "漩涡", "Remolinos"]),
    Phrase::new(&["Sandbars", "沙洲", "Bancos de arena"]),
    Phrase::new(&["Minnows", "小鱼", "Pececillos"]),
    Phrase::new(&["The Shoal", "鱼群", "El cardumen"]),
    Phrase::new(&["Atoll", "环礁", "Atolón"]),
    Phrase::new(&["High Tide", "涨潮", "Marea alta"]),
    Phrase::new(&["About Turn", "向后转", "Media vuelta"]),
    Phrase::new(&["Ice Floes", "浮冰", "Témpanos"]),
    Phrase::new(&["Downhill", "速降", "Cuesta abajo"]),
    Phrase::new(&["Snowflake", "雪花", "Copo de nieve"]),
    Phrase::new(&["Crevasse", "冰缝", "La grieta"]),
    Phrase::new(&["Avalanche", "雪崩", "Avalancha"]),
    Phrase::new(&["Lantern", "灯笼", "El farol"]),
    Phrase::new(&["Stalagmites", "石笋", "Estalagmitas"]),
    Phrase::new(&["Glow-worms", "萤火虫", "Luciérnagas"]),
    Phrase::new(&["Echoes", "回声", "Ecos"]),
    Phrase::new(&["Cave-in", "塌方", "Hundimiento"]),
    Phrase::new(&["The Hoard", "宝藏", "El tesoro"]),
];

/// A world's name, and what is new in it.
pub fn world_words(world: &'static str) -> (&'static str, &'static str) {
    (say_spelled(WORLDS, world), say_spelled(IDEAS, world))
}

pub fn stage_name(name: &str) -> &str {
    say_translated(STAGES, name)
}

pub fn stage_tip(_: &str) -> Option<&'static str> {
    None
}

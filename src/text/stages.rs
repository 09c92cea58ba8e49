//! The journey's names and tips. A name that is missing here is shown as it is written.

use super::phrase::{Phrase, say, say_spelled, say_translated};

const WORLDS: &[(&str, Phrase)] = &[
    ("meadow", Phrase::new(&["The Meadow", "草地", "La pradera"])),
    ("quarry", Phrase::new(&["The Quarry", "采石场", "La cantera"])),
    ("lagoon", Phrase::new(&["The Lagoon", "潟湖", "La laguna"])),
    ("glacier", Phrase::new(&["The Glacier", "冰川", "El glaciar"])),
    ("cave", Phrase::new(&["The Cave", "洞穴", "La cueva"])),
    ("orchard", Phrase::new(&["The Orchard", "果园", "El huerto"])),
    ("temple", Phrase::new(&["The Temple", "神殿", "El templo"])),
    ("tower", Phrase::new(&["The Tower", "高塔", "La torre"])),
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
    (
        "orchard",
        Phrase::new(&[
            "A long snake, and little room.",
            "蛇很长，地方很小。",
            "Una serpiente larga y poco sitio.",
        ]),
    ),
    (
        "temple",
        Phrase::new(&[
            "Puzzles, one step at a time.",
            "一步一步解开谜题。",
            "Rompecabezas, paso a paso.",
        ]),
    ),
    (
        "tower",
        Phrase::new(&[
            "Puzzles, each with a rule of its own.",
            "每道谜题都有自己的规则。",
            "Rompecabezas, cada uno con su propia regla.",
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
    Phrase::new(&["The Basket", "果篮", "La cesta"]),
    Phrase::new(&["Nose to Tail", "首尾相随", "Tras la cola"]),
    Phrase::new(&["The Pen", "围栏", "El corral"]),
    Phrase::new(&["There and Back", "有去有回", "Ida y vuelta"]),
    Phrase::new(&["Windfall", "落果", "Fruta caída"]),
    Phrase::new(&["Full Harvest", "大丰收", "Gran cosecha"]),
    Phrase::new(&["The Alcove", "壁龛", "La hornacina"]),
    Phrase::new(&["Turning Circle", "掉头之地", "Sitio para girar"]),
    Phrase::new(&["One Stroke", "一笔画", "De un trazo"]),
    Phrase::new(&["The Long Way", "绕远路", "El camino largo"]),
    Phrase::new(&["Ouroboros", "衔尾蛇", "Uróboros"]),
    Phrase::new(&["Three Chambers", "三间密室", "Tres cámaras"]),
    Phrase::new(&["Four Corners", "四个角落", "Cuatro esquinas"]),
    Phrase::new(&["Heads or Tails", "是头是尾", "Cabeza o cola"]),
    Phrase::new(&["Behind the Wall", "隔墙有耳", "Tras la pared"]),
    Phrase::new(&["Trapdoors", "暗门", "Trampillas"]),
    Phrase::new(&["Now You See It", "时隐时现", "Visto y no visto"]),
    Phrase::new(&["The Mason", "砌墙匠", "El albañil"]),
];

/// By the stage's English name. A tip names the idea, and does not give the solution.
const TIPS: &[(&str, Phrase)] = &[
    (
        "The Basket",
        Phrase::new(&[
            "Fill it all. Find one loop through every cell.",
            "填满它。找一条经过每一格的环路。",
            "Llénala. Busca un circuito por todas las casillas.",
        ]),
    ),
    (
        "Nose to Tail",
        Phrase::new(&[
            "Follow your tail. The short loops are too short.",
            "跟着尾巴走。小圈装不下你。",
            "Sigue tu cola. En las vueltas cortas no cabes.",
        ]),
    ),
    (
        "The Pen",
        Phrase::new(&[
            "You block the only gate. Leave a way back to it.",
            "你堵住了唯一的门。留一条回去的路。",
            "Tapas la única puerta. Deja un camino de vuelta.",
        ]),
    ),
    (
        "There and Back",
        Phrase::new(&[
            "The last fruit grows at the start. Keep a lane free.",
            "最后一个果子长在起点。留出一条道。",
            "La última fruta sale al inicio. Deja un carril libre.",
        ]),
    ),
    (
        "Windfall",
        Phrase::new(&[
            "While you eat, your tail stays put. Keep a way out.",
            "吃的时候尾巴不动。留好出路。",
            "Mientras comes, la cola no avanza. Deja una salida.",
        ]),
    ),
    (
        "Full Harvest",
        Phrase::new(&[
            "Fill it all. Make one loop out of the two rings.",
            "填满它。把内外两圈连成一条环路。",
            "Llénalo todo. Une los dos anillos en un circuito.",
        ]),
    ),
    (
        "The Alcove",
        Phrase::new(&[
            "The nearest fruit need not be the first.",
            "最近的果子不一定要先吃。",
            "La fruta más cercana no tiene por qué ir primero.",
        ]),
    ),
    (
        "Turning Circle",
        Phrase::new(&[
            "Only a short snake can turn in a small room.",
            "只有短蛇才能在小房间里掉头。",
            "Solo una serpiente corta gira en una sala pequeña.",
        ]),
    ),
    (
        "One Stroke",
        Phrase::new(&[
            "Every step is a meal, so your tail never moves.",
            "每一步都在吃，所以尾巴不会动。",
            "Comes a cada paso, así que la cola nunca se mueve.",
        ]),
    ),
    (
        "The Long Way",
        Phrase::new(&[
            "The door is shut until your tail is through it.",
            "尾巴进来之前，门一直堵着。",
            "La puerta sigue cerrada hasta que pase tu cola.",
        ]),
    ),
    (
        "Ouroboros",
        Phrase::new(&[
            "You may step where your tail is just leaving.",
            "你可以走进尾巴正要离开的那一格。",
            "Puedes pisar la casilla que tu cola está dejando.",
        ]),
    ),
    (
        "Three Chambers",
        Phrase::new(&[
            "Count each room's cells before you go in.",
            "进去之前，数数每个房间有几格。",
            "Cuenta las casillas de cada sala antes de entrar.",
        ]),
    ),
    (
        "Four Corners",
        Phrase::new(&[
            "Across the edges, four corners make one room.",
            "穿过边界，四个角落就是一个房间。",
            "Por los bordes, las cuatro esquinas son una sala.",
        ]),
    ),
    (
        "Heads or Tails",
        Phrase::new(&[
            "Before each meal, look where your tail points.",
            "每次吃之前，看看尾巴朝向哪里。",
            "Antes de comer, mira adónde apunta tu cola.",
        ]),
    ),
    (
        "Behind the Wall",
        Phrase::new(&[
            "Fruit takes fright even through a wall.",
            "隔着墙，果子也会被吓跑。",
            "La fruta se asusta incluso a través de una pared.",
        ]),
    ),
    (
        "Trapdoors",
        Phrase::new(&[
            "You come out heading the way that you went in.",
            "朝哪个方向进去，就朝哪个方向出来。",
            "Sales en la misma dirección en la que entraste.",
        ]),
    ),
    (
        "Now You See It",
        Phrase::new(&[
            "At each meal the toadstool goes, or comes back.",
            "每吃一次，毒蘑菇就消失或重现。",
            "Con cada bocado, la seta se va o vuelve.",
        ]),
    ),
    (
        "The Mason",
        Phrase::new(&[
            "Bricks never fall near you. See where, then undo.",
            "砖不会落在你身边。看清落点，再撤销。",
            "Ningún ladrillo cae cerca. Mira dónde, y deshaz.",
        ]),
    ),
];

/// A world's name, and what is new in it.
pub fn world_words(world: &'static str) -> (&'static str, &'static str) {
    (say_spelled(WORLDS, world), say_spelled(IDEAS, world))
}

pub fn stage_name(name: &str) -> &str {
    say_translated(STAGES, name)
}

/// A line for the start card of the stage with this English name, if it has one.
pub fn stage_tip(name: &str) -> Option<&'static str> {
    TIPS.iter().find(|&&(stage, _)| stage == name).map(|&(_, tip)| say(tip))
}

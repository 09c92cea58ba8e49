// What the modes put on the board, and what is said of it.

table! {
    ABOUT_PORTALS = "Eat one of a pair, and come out at the other.", "吃掉一对中的一个，就从另一个出来。", "Come una de un par y sal por la otra.";
    ABOUT_FLIP = "After each food, your tail is your head.", "每吃一个食物，蛇尾就变成蛇头。", "Tras cada comida, la cola es la cabeza.";
    ABOUT_RUNAWAY = "The food runs away, but you are faster.", "食物会逃跑，但你更快。", "La comida huye, pero tú corres más.";
    ABOUT_BRICKS = "Every second food leaves a wall.", "每吃两个食物就多一面墙。", "Cada dos comidas sale una pared.";
    ABOUT_POISON = "Do not eat the toadstool.", "不要吃毒蘑菇。", "No te comas la seta.";
    ABOUT_DARK = "Follow the glimmer. Food widens your light.", "跟着微光走。食物让光变大。", "Sigue el brillo. La comida amplía tu luz.";

    CELL_POISON = "Poison", "毒蘑菇", "Veneno";
    CELL_PORTAL = "Portal", "传送门", "Portal";
    POISONED = "You ate the poison", "你吃到毒蘑菇了", "Te comiste el veneno";

    CAME_OUT_AT =
        "Came out at column {0}, row {1}.",
        "从第 {0} 列第 {1} 行出来。",
        "Sales en columna {0}, fila {1}.";
    LEADS_TO = "Leads to column {0}, row {1}.", "通往第 {0} 列第 {1} 行。", "Lleva a columna {0}, fila {1}.";
    TURNED_ROUND =
        "Turned round: {2}, from column {0}, row {1}.",
        "已掉头：从第 {0} 列第 {1} 行向{2}。",
        "Media vuelta: {2}, desde columna {0}, fila {1}.";
    FOOD_RAN = "The food runs away.", "食物逃跑了。", "La comida huye.";
    BRICK_AT = "Wall at column {0}, row {1}.", "墙在第 {0} 列第 {1} 行。", "Pared en columna {0}, fila {1}.";
    POISON_AT = "Poison at column {0}, row {1}.", "毒蘑菇在第 {0} 列第 {1} 行。", "Veneno en columna {0}, fila {1}.";
    LIGHT_WIDENS = "The light widens.", "光变大了。", "La luz se amplía.";
}

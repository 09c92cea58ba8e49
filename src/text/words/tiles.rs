// Don't Tap the White Tile.

table! {
    TILES = "Don’t Tap the White Tile", "别踩白块儿", "No toques la tecla blanca";
    ARCADE = "Arcade", "街机", "Arcade";
    CLASSIC = "Classic", "经典", "Clásico";
    ZEN = "Zen", "禅", "Zen";
    TILES_HINT_KEYS =
        "Hit the lowest black tile: click, or D F J K",
        "点最下面的黑块：用鼠标，或按 D F J K",
        "Toca la negra más baja: clic, o D F J K";
    TILES_HINT_TOUCH = "Tap the lowest black tile", "点最下面的黑块", "Toca la tecla negra más baja";
    TILES_COACH_KEYS = "Press the black tile’s key to set off", "按黑块对应的键出发", "Pulsa la letra de la negra para empezar";
    TILES_COACH_TOUCH = "Tap the ringed tile to set off", "点带圆圈的黑块出发", "Toca la del círculo para empezar";
    MODE = "Mode", "模式", "Modo";
    TRY_ARCADE = "Try Arcade", "试试街机", "Prueba Arcade";
    TRY_CLASSIC = "Try Classic", "试试经典", "Prueba Clásico";
    TRY_ZEN = "Try Zen", "试试禅", "Prueba Zen";
    SCORE_IN = "{0} in {1}", "{0}（{1}）", "{0} en {1}";
    TAPPED_WHITE = "You tapped a white tile", "你踩到白块了", "Tocaste una blanca";
    MISSED_BLACK = "A black tile got away", "漏掉了一个黑块", "Se escapó una negra";
    ALL_TILES = "All 50 tiles!", "50 块全部完成！", "¡Las 50 teclas!";
    TIME_UP = "Time’s up!", "时间到！", "¡Se acabó el tiempo!";
    HUNDRED = "100 tiles! Keep going", "100 块！继续", "¡100 teclas! Sigue así";
    SECONDS = "{0} s", "{0} 秒", "{0} s";
}

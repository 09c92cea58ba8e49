// Snake.

table! {
    SNAKE = "Snake", "贪吃蛇", "Snake";
    HINT_KEYS =
        "Arrows, WASD or drag to steer, Space to pause",
        "方向键、WASD 或拖动转向，空格暂停",
        "Gira con flechas, WASD o ratón; Espacio pausa";
    HINT_TOUCH =
        "Swipe or use the pad to steer",
        "滑动或用方向键转向",
        "Desliza o usa la cruceta para girar";
    HINT_RELATIVE =
        "Left and Right turn, Up goes on, Space pauses",
        "左右键转弯，上键直行，空格暂停",
        "Izquierda y derecha giran, arriba sigue recto";
    HINT_OWN_KEYS =
        "Your keys to steer, Space to pause",
        "自选按键转向，空格暂停",
        "Tus teclas para girar, Espacio para pausar";
    LENGTH_OF_MOST = "Length {0}, at most {1}", "长度 {0}，最多 {1}", "Largo {0}, máximo {1}";
    LENGTH_AT_MOST = "at most {0} long", "最长 {0}", "largo máximo {0}";
    COACH_KEYS = "Press an arrow key to turn, or drag", "按方向键或拖动转向", "Pulsa una flecha para girar, o arrastra";
    COACH_TOUCH = "Swipe to turn", "滑动转向", "Desliza para girar";
    RIGHT = "Right", "右", "Derecha";
    DOWN = "Down", "下", "Abajo";
    LEFT = "Left", "左", "Izquierda";
    UP = "Up", "上", "Arriba";

    HIT_WALL = "You hit the wall", "你撞到墙了", "Chocaste con la pared";
    HIT_TAIL = "You bit your own tail", "你咬到自己了", "Te mordiste la cola";
    TRAPPED = "No way out", "无路可走", "Sin salida";
    BOARD_FULL = "You filled the board!", "你填满了棋盘！", "¡Llenaste el tablero!";
    ALL_EATEN = "You ate it all!", "全部吃完了！", "¡Te lo comiste todo!";
    GOAL_REACHED = "Goal reached!", "达成目标！", "¡Meta alcanzada!";
    GOAL_IS = "Score {0} to win.", "得到 {0} 分即获胜。", "Haz {0} puntos para ganar.";
    GOAL_AND_PAR =
        "Score {0} to win. Three stars take {1} steps or fewer.",
        "得 {0} 分获胜，{1} 步内得三星。",
        "Haz {0} puntos para ganar. Tres estrellas en {1} pasos o menos.";
    STARS_OF_THREE = "Stars: {0} of 3", "星星：{0} / 3", "Estrellas: {0} de 3";
    STEPS_TAKEN = "Steps: {0}.", "步数：{0}。", "Pasos: {0}.";
    STEPS_AND_PAR = "Steps: {0}. For three stars: {1}.", "步数：{0}。三星：{1}。", "Pasos: {0}. Para tres estrellas: {1}.";

    TRY_SLOWER = "Try it slower", "慢一点试试", "Más despacio";
    NEXT_LEVEL = "Next level", "下一关", "Otro nivel";
    TRY_THE_JOURNEY = "Try the journey", "踏上旅程", "Prueba el viaje";
    PLAY_THE_DAILY = "Play the daily", "玩每日挑战", "Reto diario";

    BOARD = "Board", "棋盘", "Tablero";
    CELL_HEAD = "Head", "蛇头", "Cabeza";
    CELL_BODY = "Body", "蛇身", "Cuerpo";
    CELL_FOOD = "Food", "食物", "Comida";
    CELL_WALL = "Wall", "墙", "Pared";
    HEAD_AT =
        "Head at column {0}, row {1}.",
        "蛇头在第 {0} 列第 {1} 行。",
        "Cabeza en columna {0}, fila {1}.";
    FOOD_AT =
        "Food at column {0}, row {1}.",
        "食物在第 {0} 列第 {1} 行。",
        "Comida en columna {0}, fila {1}.";
    OPEN_WAYS = "Open: {0}.", "可走：{0}。", "Libre: {0}.";
}

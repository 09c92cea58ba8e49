// The live pieces of the lessons, and their tasks.

table! {
    OPTIONS = "Options", "选项", "Opciones";
    MAP = "Map", "地图", "Mapa";
    MAP_AND_LETTERS =
        "Map: c is the head, s the body and f a food",
        "地图：c 是蛇头，s 是蛇身，f 是食物",
        "Mapa: c es la cabeza, s el cuerpo y f una comida";
    MOVES = "Moves", "走法", "Movimientos";
    CSS = "CSS", "CSS", "CSS";
    THE_TREE = "Tree", "组件树", "Árbol";
    KEYS_IN_A_TICK = "Keys pressed within one tick", "一步之内按下的键", "Teclas pulsadas en un paso";
    CLAIMED_SCORE = "Score that the player claims", "玩家声称的得分", "Puntos que declara el jugador";
    TICK = "Tick", "走一步", "Un paso";
    FIELD_FAULT = "{0}: {1}", "{0}：{1}", "{0}: {1}";
    FIELD_TOO_LONG =
        "A field takes at most {0} characters.",
        "一个输入框最多 {0} 个字符。",
        "Un campo admite {0} caracteres como máximo.";
    ON_LINE = "Line {0}: {1}", "第 {0} 行：{1}", "Línea {0}: {1}";
    NONE_OF = "“{0}” is none of {1}", "“{0}”不是以下任何一个：{1}", "«{0}» no es ninguna de: {1}";
    EXPECTED = "expected {0}", "应为 {0}", "se esperaba {0}";
    WHOLE_NUMBER =
        "expected a whole number from 0 to {0}",
        "应为 0 到 {0} 的整数",
        "se esperaba un número entero de 0 a {0}";
    NOT_A_LETTER =
        "“{0}” is not a move; expected U, D, L or R",
        "“{0}”不是走法；应为 U、D、L 或 R",
        "«{0}» no es un movimiento; se esperaba U, D, L o R";
    DRAWN_BY = "Drawn by {0}.", "由 {0} 绘制。", "Lo dibujan: {0}.";
    RULES_SAY =
        "The rules: tick {0}, score {1}",
        "规则中：第 {0} 步，得分 {1}",
        "Las reglas: paso {0}, puntos: {1}";
    UNKNOWN_PROP =
        "“{0}” does not belong here. The props are size, board, food and snake, and each is given once.",
        "这里不能有“{0}”。可用的属性是 size、board、food 和 snake，每个只能写一次。",
        "«{0}» no va aquí. Las props son size, board, food y snake, y cada una se da una vez.";
    MISSING_PROP =
        "<GameBox> cannot do without its prop “{0}”.",
        "<GameBox> 不能缺少属性“{0}”。",
        "<GameBox> no puede quedarse sin su prop «{0}».";
    NO_WHOLE_BOX =
        "it must begin with <GameBox and end with />",
        "必须以 <GameBox 开始，以 /> 结束",
        "debe empezar por <GameBox y acabar en />";
    ROWS_OF_CELLS =
        "{0} rows of {1} cells: {2} closures.",
        "{0} 行，每行 {1} 格：共 {2} 个闭包。",
        "{0} filas de {1} celdas: {2} clausuras.";
    CSS_SKIPPED =
        "the browser cannot read “{0}”, and skips it.",
        "浏览器无法识别“{0}”，已跳过。",
        "el navegador no entiende «{0}» y se lo salta.";
    FOOD_ON_SNAKE =
        "Of 100 seeds from {0}, food lands on the snake {1} times with the bug and {2} times with the fix.",
        "从 {0} 起的 100 个种子中，食物落在蛇身上的次数：有错误时 {1} 次，修正后 {2} 次。",
        "De 100 semillas desde {0}, la comida cae en la serpiente {1} veces con el fallo y {2} con el arreglo.";
    BUG_ANY_CELL = "The bug: any cell", "错误：任意格子", "El fallo: cualquier celda";
    FIX_FREE_CELL = "The fix: a free cell", "修正：空格子", "El arreglo: una celda libre";
    GAME_FACTS =
        "Ticks: {0}. Score: {1}. Length: {2}. {3}",
        "步数：{0}。得分：{1}。长度：{2}。{3}",
        "Pasos: {0}. Puntos: {1}. Longitud: {2}. {3}";
    STILL_GOING = "Still going", "仍在进行", "Sigue en juego";
    NO_CLOCK =
        "a turn-based game has no clock; give 30 to 2000",
        "回合制游戏没有时钟；请填 30 到 2000",
        "una partida por turnos no tiene reloj; pon de 30 a 2000";
    TICKS_A_MINUTE =
        "One tick every {0} ms: {1} ticks a minute.",
        "每 {0} 毫秒一步：每分钟 {1} 步。",
        "Un paso cada {0} ms: {1} pasos por minuto.";
    BUG_SURVIVES =
        "With one variable the snake goes {0} and survives. With the queue it goes {1}.",
        "只用一个变量时，蛇向{0}走，没有撞毁。用队列时，它的走向是：{1}。",
        "Con una variable, la serpiente va hacia «{0}» y sobrevive. Con la cola va: {1}.";
    BUG_BITES =
        "With one variable the snake goes {0} and bites its neck. With the queue it goes {1}.",
        "只用一个变量时，蛇向{0}走，咬到了自己的脖子。用队列时，它的走向是：{1}。",
        "Con una variable, la serpiente va hacia «{0}» y se muerde el cuello. Con la cola va: {1}.";
    BUG_LAST_KEY = "The bug: the last key wins", "错误：只认最后一个键", "El fallo: gana la última tecla";
    FIX_QUEUE = "The fix: a turn a tick", "修正：每步一次转向", "El arreglo: un giro por paso";
    PRESS_TICK =
        "Press Tick, and count the cells that get rewritten.",
        "按“走一步”，数一数被改写的格子。",
        "Pulsa «Un paso» y cuenta las celdas que se reescriben.";
    CELLS_REWRITTEN =
        "Cells rewritten: {0} with the bug, {1} with signals.",
        "改写的格子：有错误时 {0} 个，用信号时 {1} 个。",
        "Celdas reescritas: {0} con el fallo, {1} con señales.";
    BUG_REDRAW = "The bug: redraw all", "错误：全部重绘", "El fallo: redibujar todo";
    FIX_SIGNALS = "The fix: a signal a cell", "修正：每格一个信号", "El arreglo: una señal por celda";
    LEVEL_FACTS =
        "Size {0}. Walls: {1}. Start: {2}.",
        "大小 {0}。墙：{1}。起点：{2}。",
        "Tamaño {0}. Paredes: {1}. Salida: {2}.";
    SEED_PICKS =
        "Seed {0} draws {1} of {2} free cells, so the food is at {3}.",
        "种子 {0} 在 {2} 个空格中抽到 {1} 号，所以食物在 {3}。",
        "La semilla {0} saca el {1} de {2} celdas libres, así que la comida está en {3}.";
    CLAIM_IS_TRUE =
        "The code is {0}. Played again it scores {1}, so the claim of {2} is true.",
        "回放码是 {0}。重放后得 {1} 分，所以声称的 {2} 分属实。",
        "El código es {0}. Al repetirlo da {1}, así que los {2} declarados son ciertos.";
    CLAIM_IS_FALSE =
        "The code is {0}. Played again it scores {1}, so the claim of {2} is false.",
        "回放码是 {0}。重放后得 {1} 分，所以声称的 {2} 分不属实。",
        "El código es {0}. Al repetirlo da {1}, así que los {2} declarados son falsos.";
    FIRST_TILES =
        "In {0} the first black tiles are in columns {1}.",
        "在 {0} 模式中，最前面的黑块位于第 {1} 列。",
        "En {0}, las primeras teclas negras están en las columnas {1}.";
    STATES_FOUND =
        "This level has {0} states. Its shortest win takes {1} steps.",
        "这个关卡有 {0} 个状态。最快 {1} 步获胜。",
        "Este nivel tiene {0} estados. La victoria más corta lleva {1} pasos.";
    CANNOT_BE_WON = "this level cannot be won", "这个关卡无法获胜", "este nivel no se puede ganar";
    TOO_MANY_STATES =
        "too large for a table; shrink the board, max-length or the food list",
        "太大，无法列成表；请缩小棋盘、max-length 或食物列表",
        "demasiado grande para una tabla; reduce el tablero, max-length o la lista de comida";
    HINT = "Hint", "提示", "Pista";
    SOLUTION = "Solution", "解答", "Solución";
    COPY = "Copy", "复制", "Copiar";
    SOLVED = "✓ Solved", "✓ 已完成", "✓ Resuelto";
    NOT_YET = "Not yet", "尚未完成", "Todavía no";
    TASK_TREE =
        "Make the snake eat food that nobody can see.",
        "让蛇吃到谁也看不见的食物。",
        "Haz que la serpiente coma una comida que nadie ve.";
    HINT_TREE =
        "One prop brings the food. The rules do not need it.",
        "有一个属性负责带来食物。规则并不需要它。",
        "Una prop trae la comida. Las reglas no la necesitan.";
    TASK_CSS =
        "Make the food round, and give the head its own colour.",
        "把食物变成圆形，并给蛇头单独的颜色。",
        "Haz redonda la comida y da a la cabeza su propio color.";
    HINT_CSS =
        "border-radius rounds a cell, and a circle takes half its width. The head has the class head beside node, so put its rule last.",
        "border-radius 能让格子变圆，圆形需要宽度的一半。蛇头同时带有 node 和 head 两个类，所以把它的规则写在最后。",
        "border-radius redondea una celda, y un círculo pide la mitad de su ancho. La cabeza tiene la clase head además de node, así que pon su regla al final.";
    TASK_MOVES =
        "Add moves until the score is 3.",
        "添加走法，直到得分为 3。",
        "Añade movimientos hasta llegar a 3 puntos.";
    HINT_MOVES =
        "A food waits in the top left corner. Go left to the edge, and then up.",
        "左上角还有一个食物。先向左走到边缘，再向上。",
        "Hay una comida en la esquina superior izquierda. Ve a la izquierda hasta el borde y luego sube.";
    TASK_CLAIM =
        "Change the moves so that the claim of 1 is true.",
        "修改走法，让声称的 1 分属实。",
        "Cambia los movimientos para que el punto declarado sea cierto.";
    HINT_CLAIM =
        "Step back to the start, and count the cells from the head to the food.",
        "退回到开头，数一数从蛇头到食物有几格。",
        "Retrocede al principio y cuenta las celdas de la cabeza a la comida.";
}

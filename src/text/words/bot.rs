// Writing a bot.

table! {
    BOT_INTRO =
        "At each tick your function steer gets the game, and returns a direction. Press Run to watch it play, and to score it over 20 seeds. This browser keeps your code.",
        "每走一步，你的 steer 函数都会收到游戏状态，并返回一个方向。按“运行”观看它玩，并用 20 个种子给它打分。代码会保存在此浏览器中。",
        "En cada paso, tu función steer recibe la partida y devuelve una dirección. Pulsa Ejecutar para verla jugar y puntuarla con 20 semillas. Este navegador guarda tu código.";
    BOTS_IN_RUST =
        "How the built-in pilots work, and how to write one in Rust",
        "内置机器人的原理，以及如何用 Rust 写一个",
        "Cómo funcionan los pilotos incluidos y cómo escribir uno en Rust";
    YOUR_BOT = "Your bot", "你的机器人", "Tu bot";
    YOU = "You", "你", "Tú";
    STOP = "Stop", "停止", "Parar";
    LOSE_YOUR_BOT = "Your code will be lost.", "你的代码将会丢失。", "Se perderá tu código.";
    YES_RESET = "Yes, reset", "确定重置", "Sí, restablecer";
    PLAYING_SEEDS = "Playing…", "运行中…", "Jugando…";
    SEEDS_PLAYED = "Games played: {0}", "已玩局数：{0}", "Partidas jugadas: {0}";
    MEAN_SCORE =
        "Mean score, {0} of {1} seeds",
        "平均得分，{0}/{1} 个种子",
        "Puntuación media, {0} de {1} semillas";
    CHOOSE_A_GAME =
        "Your score on each seed. Choose one to see how it ended, and step back from there.",
        "你在每个种子上的得分。选一个即可看到它如何结束，并可逐步回退。",
        "Tus puntos con cada semilla. Elige una para ver cómo acabó y retroceder desde ahí.";
    WENT_IN_CIRCLES = "Stopped eating", "不再进食", "Dejó de comer";
    TAB_INDENTS =
        "Tab indents. To leave the box, press Esc and then Tab.",
        "Tab 键用于缩进。要离开输入框，请先按 Esc，再按 Tab。",
        "Tab sangra el código. Para salir del cuadro, pulsa Esc y luego Tab.";
    LOOKALIKE =
        "This line has the character {1} ({0}), which JavaScript cannot read. Type {2} in its place.",
        "此行含有 JavaScript 无法识别的字符 {1}（{0}），请改为 {2}。",
        "Esta línea tiene el carácter {1} ({0}), que JavaScript no entiende. Escribe {2} en su lugar.";
    UNSEEN_CHARACTER =
        "This line has the invisible character {0}. Type the line again.",
        "此行含有不可见字符 {0}，请重新输入此行。",
        "Esta línea tiene el carácter invisible {0}. Vuelve a escribirla.";
    SEED_SCORED = "Seed {0}: score {1}", "种子 {0}：得分 {1}", "Semilla {0}: puntos: {1}";
    STARVED =
        "ended after {0} ticks without food",
        "{0} 步没吃到食物，已结束",
        "terminada tras {0} pasos sin comer";
    WHAT_STEER_GETS =
        "What steer gets, and what it returns",
        "steer 收到什么，返回什么",
        "Qué recibe steer y qué devuelve";
    STEER_RULES =
        "A cell is [column, row], from 0 at the top left, and the snake is listed head first. Return \"U\", \"D\", \"L\" or \"R\". A move back into the neck counts as straight on. A game also ends after {0} ticks without food. Variables outside steer last for one game, and console.log shows under the code.",
        "格子写作 [列, 行]，从左上角的 0 算起；蛇从蛇头开始列出。请返回 \"U\"（上）、\"D\"（下）、\"L\"（左）或 \"R\"（右）。朝脖子方向走算作直行。连续 {0} 步没吃到食物，游戏也会结束。steer 之外的变量只在一局内保留，console.log 的输出显示在代码下方。",
        "Una celda es [columna, fila], desde 0 arriba a la izquierda, y la serpiente empieza por la cabeza. Devuelve \"U\" (arriba), \"D\" (abajo), \"L\" (izquierda) o \"R\" (derecha). Volver hacia el cuello cuenta como seguir recto. La partida también acaba tras {0} pasos sin comer. Las variables de fuera de steer duran una partida, y console.log aparece bajo el código.";
    AT_TICK = "{0} (seed {1}, tick {2})", "{0}（种子 {1}，第 {2} 步）", "{0} (semilla {1}, paso {2})";
    NO_STEER =
        "There is no function named steer. Begin with: function steer(game)",
        "没有名为 steer 的函数。请这样开头：function steer(game)",
        "No hay ninguna función llamada steer. Empieza con: function steer(game)";
    NOT_A_MOVE =
        "steer returned “{0}”. It must return \"U\", \"D\", \"L\" or \"R\".",
        "steer 返回了“{0}”。它必须返回 \"U\"、\"D\"、\"L\" 或 \"R\"。",
        "steer devolvió «{0}». Debe devolver \"U\", \"D\", \"L\" o \"R\".";
    TOO_SLOW =
        "Your code gave no answer in {0} seconds, and was stopped. Look for a loop that never ends.",
        "你的代码 {0} 秒内没有回答，已被停止。请检查是否有死循环。",
        "Tu código no respondió en {0} segundos y se detuvo. Busca un bucle que no termina.";
    NO_SANDBOX =
        "The place where bots run could not be loaded. Check the connection and try again.",
        "无法加载运行机器人的环境。请检查网络后重试。",
        "No se pudo cargar el entorno de los bots. Comprueba la conexión y vuelve a intentarlo.";
    TASK_EAT = "1. Reach a mean score of 3.", "1. 平均得分达到 3。", "1. Llega a una media de 3.";
    HINT_EAT =
        "The first bot never goes down or left. Add a line for \"D\", and one for \"L\".",
        "最初的机器人从不向下或向左走。请为 \"D\" 和 \"L\" 各加一行。",
        "El primer bot nunca baja ni va a la izquierda. Añade una línea para \"D\" y otra para \"L\".";
    TASK_DODGE = "2. Reach a mean score of 15.", "2. 平均得分达到 15。", "2. Llega a una media de 15.";
    HINT_DODGE =
        "Work out the cell that each move leads to. Drop those that are off the board or in game.snake, and take the one nearest to the food.",
        "算出每种走法会到达的格子。去掉棋盘之外的和 game.snake 中的，再选离食物最近的一个。",
        "Calcula a qué celda lleva cada movimiento. Descarta las que estén fuera del tablero o en game.snake y elige la más cercana a la comida.";
    TASK_SPACE =
        "3. Beat Greedy's mean score.",
        "3. 平均得分超过 Greedy。",
        "3. Supera la media de Greedy.";
    HINT_SPACE =
        "Greedy follows food into dead ends. Count the free cells that can be reached after a move, and avoid a move that leaves fewer than the snake is long.",
        "Greedy 会追着食物钻进死路。数一数每种走法之后还能到达多少空格；少于蛇的长度就不要走。",
        "Greedy sigue la comida hasta callejones sin salida. Cuenta las celdas libres alcanzables tras cada movimiento y evita el que deje menos que la longitud de la serpiente.";
    TASK_FILL =
        "4. Fill the board on every seed.",
        "4. 在每个种子上都填满棋盘。",
        "4. Llena el tablero con todas las semillas.";
    HINT_FILL =
        "Forget the food. A loop that visits every cell once finds all of it, and never meets its own body. Go to and fro along the rows, and keep one column for the way back.",
        "别管食物。一条经过每个格子恰好一次的环路能吃到所有食物，也不会撞到自己。沿着各行来回走，留出一列作为回程。",
        "Olvida la comida. Un circuito que pasa una vez por cada celda la encuentra toda y nunca choca con su cuerpo. Recorre las filas en zigzag y deja una columna para volver.";
}

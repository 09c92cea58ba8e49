// What the check says, in English, Chinese and Spanish. The translations are model-written.

const LANGUAGES = ["en", "zh", "es"];
export const LANGUAGE = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** @param {string} name */
export function say(name) {
  return WORDS[name][LANGUAGES.indexOf(LANGUAGE)];
}

/** @type {Record<string, [string, string, string]>} */
const WORDS = {
  title: ["Your steps", "你的进度", "Tus pasos"],
  notYet: ["(not yet)", "（尚未完成）", "(todavía no)"],
  table: ["A table", "一张表格", "Una tabla"],
  signal: ["A signal", "一个信号", "Una señal"],
  food: ["The food", "食物", "La comida"],
  snake: ["The snake", "蛇", "La serpiente"],
  clock: ["The clock", "时钟", "El reloj"],
  keys: ["Keys", "按键", "Las teclas"],
  turns: ["Quick turns and buttons", "快速转向与按钮", "Giros rápidos y botones"],
  eating: ["Eating", "进食", "Comer"],
  end: ["The end", "结束", "El final"],
  panic: [
    "The program panicked. Look for an index past the end, a subtraction below 0, or a signal that is read while it is being written.",
    "程序 panic 了。请检查是否有下标越界、减法结果小于 0，或在写入某个信号的同时读取它。",
    "El programa entró en pánico. Busca un índice fuera de rango, una resta por debajo de 0 o una señal que se lee mientras se escribe.",
  ],
  endlessDraws: [
    "The game never stops asking for random numbers. List the free cells first, and choose one only if there is one.",
    "游戏在不停地索取随机数。请先列出空格，有空格时再从中选一个。",
    "El juego no deja de pedir números aleatorios. Haz primero la lista de celdas libres y elige una solo si la hay.",
  ],
  noTable: [
    'The page has no <table class="board">. Return one from GameBox, and put <GameBox /> in App\'s view.',
    '页面上没有 <table class="board">。请让 GameBox 返回它，并把 <GameBox /> 放进 App 的视图。',
    'La página no tiene un <table class="board">. Devuélvelo desde GameBox y pon <GameBox /> en la vista de App.',
  ],
  rows: [
    "The table needs 10 rows: one <tr> each time round the outer loop.",
    "表格需要 10 行：外层循环每次生成一个 <tr>。",
    "La tabla necesita 10 filas: un <tr> en cada vuelta del bucle exterior.",
  ],
  columns: [
    "Each row needs 10 cells: one <td> each time round the inner loop.",
    "每行需要 10 个格子：内层循环每次生成一个 <td>。",
    "Cada fila necesita 10 celdas: un <td> en cada vuelta del bucle interior.",
  ],
  noStart: [
    'There is no <button> with the text "Start".',
    '没有文字为 "Start" 的 <button>。',
    'No hay ningún <button> con el texto "Start".',
  ],
  noMessage: [
    'There is no message in a <p role="status">.',
    '<p role="status"> 中没有消息。',
    'No hay ningún mensaje en un <p role="status">.',
  ],
  sameMessage: [
    "Start does not change the message. The button must set the state signal, and the message must be a closure (move || …) that reads it.",
    "按下 Start 后消息没有变化。按钮必须设置 state 信号，消息必须是读取该信号的闭包（move || …）。",
    "Start no cambia el mensaje. El botón debe escribir la señal state, y el mensaje debe ser una clausura (move || …) que la lea.",
  ],
  noFood: [
    "No cell has the class food. Put <Food> in App's view, and class:food on each <td>.",
    "没有格子带有 food 类。请把 <Food> 放进 App 的视图，并在每个 <td> 上加 class:food。",
    "Ninguna celda tiene la clase food. Pon <Food> en la vista de App y class:food en cada <td>.",
  ],
  muchFood: [
    "More than one cell has the class food. Each <td> must read the marks of its own cell.",
    "不止一个格子带有 food 类。每个 <td> 必须读取自己那一格的标记。",
    "Más de una celda tiene la clase food. Cada <td> debe leer las marcas de su propia celda.",
  ],
  noSnake: [
    "No cell has the class node. Put <Snake> in App's view, and class:node on each <td>.",
    "没有格子带有 node 类。请把 <Snake> 放进 App 的视图，并在每个 <td> 上加 class:node。",
    "Ninguna celda tiene la clase node. Pon <Snake> en la vista de App y class:node en cada <td>.",
  ],
  snakeAstray: [
    "The snake must start on cells 52, 51 and 50, and on no others.",
    "蛇必须从 52、51、50 号格子开始，且不占其他格子。",
    "La serpiente debe empezar en las celdas 52, 51 y 50, y en ninguna otra.",
  ],
  noHead: [
    "Cell 52 alone must have the class head. The head is the first cell of the snake.",
    "只有 52 号格子应带有 head 类。蛇头是蛇的第一个格子。",
    "Solo la celda 52 debe tener la clase head. La cabeza es la primera celda de la serpiente.",
  ],
  foodWiped: [
    "The food has gone. Keep <Food> in the view, and let <Snake> change only its own marks.",
    "食物不见了。请把 <Food> 留在视图中，并且 <Snake> 只能修改自己的标记。",
    "La comida ha desaparecido. Deja <Food> en la vista y haz que <Snake> cambie solo sus propias marcas.",
  ],
  movesEarly: [
    "The snake moves before Start. Leave tick early unless the state is Running.",
    "还没按 Start 蛇就动了。状态不是 Running 时，tick 应提前返回。",
    "La serpiente se mueve antes de Start. Sal de tick si el estado no es Running.",
  ],
  still: [
    "The snake does not move after Start. An Interval must call tick, and it stops at once unless you call forget() on it.",
    "按下 Start 后蛇没有动。需要一个 Interval 来调用 tick；不对它调用 forget()，它会立刻停止。",
    "La serpiente no se mueve tras Start. Un Interval debe llamar a tick, y se detiene enseguida si no llamas a su forget().",
  ],
  wrongStep: [
    "One tick must move the head one cell to the right, from 52 to 53.",
    "每一步应让蛇头向右移动一格，从 52 到 53。",
    "Un tick debe mover la cabeza una celda a la derecha, de la 52 a la 53.",
  ],
  trail: [
    "The snake's length changes without a meal. Each tick adds a head and removes the tail.",
    "没吃到食物，蛇的长度却变了。每一步应加一个蛇头、去掉一个蛇尾。",
    "La longitud cambia sin que haya comido. Cada tick añade una cabeza y quita la cola.",
  ],
  movesUnseen: [
    "The snake moves while the tab is hidden. Leave tick early if document().hidden().",
    "标签页隐藏时蛇仍在移动。document().hidden() 为真时，tick 应提前返回。",
    "La serpiente se mueve con la pestaña oculta. Sal de tick si document().hidden().",
  ],
  twoClocks: [
    "A second press of Start changes the speed. Make one Interval in App, and none in start.",
    "再按一次 Start 速度就变了。只在 App 中创建一个 Interval，不要在 start 中创建。",
    "Pulsar Start otra vez cambia la velocidad. Crea un solo Interval en App y ninguno en start.",
  ],
  passesEdge: [
    "The snake must stop at the right edge, on cell 59. Past the edge, next_cell returns None.",
    "蛇必须停在右边缘的 59 号格子。越过边缘时 next_cell 应返回 None。",
    "La serpiente debe pararse en el borde derecho, en la celda 59. Más allá, next_cell devuelve None.",
  ],
  deaf: [
    "The Up arrow does not turn the snake. Listen for keydown on the window, and pass the event to press.",
    "上方向键不能让蛇转向。请在窗口上监听 keydown，并把事件交给 press。",
    "La flecha arriba no gira la serpiente. Escucha keydown en la ventana y pasa el evento a press.",
  ],
  wrongTurn: [
    "An arrow key turns the snake the wrong way, or not at all. Rows count downwards, so UP is (0, -1).",
    "某个方向键让蛇转错了方向，或没有作用。行号向下递增，所以 UP 是 (0, -1)。",
    "Una flecha gira mal la serpiente, o no la gira. Las filas se cuentan hacia abajo, así que UP es (0, -1).",
  ],
  reverses: [
    "The opposite key sends the snake back into its neck. steer must ignore that key.",
    "相反方向的键让蛇撞回了自己的脖子。steer 必须忽略这个键。",
    "La tecla opuesta lanza la serpiente contra su cuello. steer debe ignorar esa tecla.",
  ],
  scrolls: [
    "The arrow keys also scroll the page. Call prevent_default() on the keys that steer.",
    "方向键还会滚动页面。请对用于转向的键调用 prevent_default()。",
    "Las flechas también desplazan la página. Llama a prevent_default() con las teclas que giran.",
  ],
  takesShortcuts: [
    "The game takes Tab or Ctrl+S from the browser. Return early for any key that does not steer.",
    "游戏抢走了浏览器的 Tab 或 Ctrl+S。对不用于转向的键应提前返回。",
    "El juego le quita Tab o Ctrl+S al navegador. Sal antes con toda tecla que no sirva para girar.",
  ],
  letters: [
    'W does not steer on every keyboard. Match event.code(), where it is "KeyW".',
    'W 键并非在所有键盘上都能转向。请匹配 event.code()，它的值是 "KeyW"。',
    'La W no gira en todos los teclados. Compara event.code(), donde vale "KeyW".',
  ],
  turnLost: [
    "Up and Left within one tick must take one tick each. Put turns in a queue, and take one from it in tick.",
    "在一步之内按下的上和左，应各占一步。请把转向放进队列，在 tick 中每次取一个。",
    "Arriba e izquierda dentro de un tick deben ocupar un tick cada una. Pon los giros en una cola y saca uno en tick.",
  ],
  noPad: [
    'There must be four buttons, whose aria-label is "Up", "Left", "Down" and "Right".',
    '需要四个按钮，aria-label 分别为 "Up"、"Left"、"Down" 和 "Right"。',
    'Debe haber cuatro botones, con aria-label "Up", "Left", "Down" y "Right".',
  ],
  padAstray: [
    "A button turns the snake the wrong way, or not at all. Each one calls steer with its own direction.",
    "某个按钮让蛇转错了方向，或没有作用。每个按钮应以自己的方向调用 steer。",
    "Un botón gira mal la serpiente, o no la gira. Cada uno llama a steer con su propia dirección.",
  ],
  stopsEarly: [
    "The snake stopped although the next cell was free.",
    "下一格是空的，蛇却停下了。",
    "La serpiente se paró aunque la celda siguiente estaba libre.",
  ],
  noGrowth: [
    "The snake does not grow by one cell when it eats. In that tick, keep the tail.",
    "蛇吃到食物后没有变长一格。在那一步要保留蛇尾。",
    "La serpiente no crece una celda al comer. En ese tick, conserva la cola.",
  ],
  foodStays: [
    "After a meal, the food must move to one other cell. Set the food signal.",
    "吃到食物后，食物必须移到另一个格子。请设置 food 信号。",
    "Tras comer, la comida debe pasar a otra celda. Escribe la señal food.",
  ],
  foodOnSnake: [
    "New food landed on the snake. Choose only among the cells that the snake is not on.",
    "新的食物落在了蛇身上。只能从蛇没有占据的格子中选择。",
    "La comida nueva cayó sobre la serpiente. Elige solo entre las celdas que no ocupa.",
  ],
  noScore: [
    'After one meal, <p class="score"> must show 1. The score must be a closure that reads the snake.',
    '吃到一个食物后，<p class="score"> 应显示 1。分数必须是读取蛇的闭包。',
    'Tras una comida, <p class="score"> debe mostrar 1. La puntuación debe ser una clausura que lea la serpiente.',
  ],
  survivesEdge: [
    "The game goes on after the snake hits the edge. Set the state to Over, and give that state a message.",
    "蛇撞到边缘后游戏仍在继续。请把状态设为 Over，并为该状态加一条消息。",
    "El juego sigue tras chocar con el borde. Pon el estado en Over y dale un mensaje.",
  ],
  noReset: [
    "After a crash, Start must put back the snake, its heading, its turns and the food.",
    "撞毁后，Start 必须重置蛇、它的朝向、待转方向和食物。",
    "Tras un choque, Start debe restablecer la serpiente, su rumbo, sus giros y la comida.",
  ],
  restartsMidway: [
    "Start throws away a game that is running. Leave start early if the state is Running.",
    "Start 会丢弃正在进行的游戏。状态为 Running 时，start 应提前返回。",
    "Start descarta una partida en marcha. Sal de start si el estado es Running.",
  ],
  survivesBite: [
    "The snake passes through itself. A cell of its body must end the game.",
    "蛇穿过了自己的身体。撞到蛇身应结束游戏。",
    "La serpiente se atraviesa a sí misma. Una celda de su cuerpo debe terminar la partida.",
  ],
  tailKills: [
    "The snake dies on the cell that its tail is leaving. That one cell is safe.",
    "蛇死在了蛇尾正要离开的格子上。这一格是安全的。",
    "La serpiente muere en la celda que su cola está dejando. Esa celda es segura.",
  ],
  noWin: [
    "The snake fills the board, and nothing says so. Set the state to Won, and give that state a message.",
    "蛇填满了棋盘，却没有任何提示。请把状态设为 Won，并为该状态加一条消息。",
    "La serpiente llena el tablero y nada lo indica. Pon el estado en Won y dale un mensaje.",
  ],
};

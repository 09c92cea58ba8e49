// The first nine steps. Advice says what the check saw, and then what could cause it.

/** @type {import("./index.js").Words} */
export const SNAKE = {
  table: ["A table", "一张表格", "Una tabla"],
  signal: ["A signal", "一个信号", "Una señal"],
  food: ["The food", "食物", "La comida"],
  snake: ["The snake", "蛇", "La serpiente"],
  clock: ["The clock", "时钟", "El reloj"],
  keys: ["Keys", "按键", "Las teclas"],
  turns: ["Quick turns and buttons", "快速转向与按钮", "Giros rápidos y botones"],
  eating: ["Eating", "进食", "Comer"],
  end: ["The end", "结束", "El final"],
  emptyPage: [
    "The page is empty. main must hand a view to mount_to_body, and a component's last view! must have no semicolon after it.",
    "页面是空的。main 必须把视图交给 mount_to_body，而且组件最后的 view! 后面不能有分号。",
    "La página está vacía. main debe pasar una vista a mount_to_body, y el último view! de un componente no debe llevar punto y coma.",
  ],
  noTable: [
    "The page has no <table>. GameBox must return one, with no semicolon after its view!, and <GameBox /> must be in App's view.",
    "页面上没有 <table>。GameBox 必须返回它（view! 后面不能有分号），而且 App 的视图里必须有 <GameBox />。",
    "La página no tiene un <table>. GameBox debe devolverlo, sin punto y coma tras su view!, y <GameBox /> debe estar en la vista de App.",
  ],
  noBoard: [
    'Exactly one table must have class="board".',
    '必须恰好有一个表格带有 class="board"。',
    'Exactamente una tabla debe tener class="board".',
  ],
  rows: [
    "The table must have 10 rows, each a <tr>. The range 0..10 has ten numbers.",
    "表格必须有 10 行，每行是一个 <tr>。区间 0..10 包含十个数。",
    "La tabla debe tener 10 filas, cada una un <tr>. El rango 0..10 tiene diez números.",
  ],
  columns: [
    "Each row must have 10 cells. Each is one <td>, whether it is empty or a component returns it.",
    "每行必须有 10 个格子。无论是空格还是由组件返回，每个格子都是一个 <td>。",
    "Cada fila debe tener 10 celdas. Cada una es un solo <td>, esté vacía o la devuelva un componente.",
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
    "Start does not change the message. The button must write the state signal, and the message must be a closure that reads it with get.",
    "按下 Start 后消息没有变化。按钮必须写入 state 信号，消息必须是用 get 读取该信号的闭包。",
    "Start no cambia el mensaje. El botón debe escribir la señal state, y el mensaje debe ser una clausura que la lea con get.",
  ],
  noFood: [
    "No cell has the class food. Food must return <td class=\"food\">, and GameBox must choose <Food /> for the food's cell.",
    '没有格子带有 food 类。Food 必须返回 <td class="food">，GameBox 必须为食物所在的格子选用 <Food />。',
    'Ninguna celda tiene la clase food. Food debe devolver <td class="food">, y GameBox debe elegir <Food /> para la celda de la comida.',
  ],
  foodNotCell: [
    "The class food is on something that is not a <td>. Food must return the cell itself.",
    "food 类加在了不是 <td> 的元素上。Food 必须返回格子本身。",
    "La clase food está en algo que no es un <td>. Food debe devolver la celda misma.",
  ],
  muchFood: [
    "Too many cells have the class food. Each cell must compare its own number, from 0 to 99, with the food.",
    "带有 food 类的格子太多了。每个格子必须用自己的编号（0 到 99）与食物比较。",
    "Demasiadas celdas tienen la clase food. Cada celda debe comparar su propio número, de 0 a 99, con la comida.",
  ],
  headNotNode: [
    "The head lacks the class node. It needs both node and head.",
    "蛇头缺少 node 类。它需要同时带有 node 和 head。",
    "A la cabeza le falta la clase node. Necesita node y head a la vez.",
  ],
  noSnake: [
    'No cell has the class node. Snake must return <td class="node">, and GameBox must choose <Snake> for each cell of the snake.',
    '没有格子带有 node 类。Snake 必须返回 <td class="node">，GameBox 必须为蛇的每个格子选用 <Snake>。',
    'Ninguna celda tiene la clase node. Snake debe devolver <td class="node">, y GameBox debe elegir <Snake> para cada celda de la serpiente.',
  ],
  snakeAstray: [
    "The snake must start on cells 52, 51 and 50, and on no others. A cell's number is its row times 10, plus its column.",
    "蛇必须从 52、51、50 号格子开始，且不占其他格子。格子的编号是行号乘以 10 再加列号。",
    "La serpiente debe empezar en las celdas 52, 51 y 50, y en ninguna otra. El número de una celda es su fila por 10, más su columna.",
  ],
  noHead: [
    "Cell 52 alone must have the class head. The head is the first cell of the snake.",
    "只有 52 号格子应带有 head 类。蛇头是蛇的第一个格子。",
    "Solo la celda 52 debe tener la clase head. La cabeza es la primera celda de la serpiente.",
  ],
  movesEarly: [
    "The snake moves before Start. Leave tick early unless the state is Running.",
    "还没按 Start 蛇就动了。状态不是 Running 时，tick 应提前返回。",
    "La serpiente se mueve antes de Start. Sal de tick si el estado no es Running.",
  ],
  noTimer: [
    "No timer is running after Start. Make an Interval in App, and keep it with StoredValue::new_local: one that is dropped stops at once.",
    "按下 Start 后没有计时器在运行。请在 App 中创建 Interval，并用 StoredValue::new_local 保存它：被丢弃的计时器会立刻停止。",
    "No hay ningún temporizador en marcha tras Start. Crea un Interval en App y guárdalo con StoredValue::new_local: uno que se descarta se para enseguida.",
  ],
  still: [
    "A timer runs, but the snake stays where it is. Either tick does not write the snake signal that GameBox reads (get gives only a copy), or the cells are not closures that read it with get or read.",
    "计时器在运行，蛇却原地不动。要么 tick 没有写入 GameBox 所读的那个 snake 信号（get 只给出副本），要么格子不是用 get 或 read 读取它的闭包。",
    "Hay un temporizador en marcha, pero la serpiente no se mueve. O bien tick no escribe la señal snake que lee GameBox (get solo da una copia), o bien las celdas no son clausuras que la lean con get o read.",
  ],
  trail: [
    "The snake's length changes without a meal. Each tick adds a head and removes the tail.",
    "没吃到食物，蛇的长度却变了。每一步应加一个蛇头、去掉一个蛇尾。",
    "La longitud cambia sin que haya comido. Cada tick añade una cabeza y quita la cola.",
  ],
  wrongStep: [
    "One tick must move the head one cell to the right, from 52 to 53.",
    "每一步应让蛇头向右移动一格，从 52 到 53。",
    "Un tick debe mover la cabeza una celda a la derecha, de la 52 a la 53.",
  ],
  headStays: [
    "The body moves, but the class head is not on its first cell. Whether a cell is the head must be worked out again at each tick.",
    "蛇身在移动，但 head 类不在它的第一个格子上。某个格子是不是蛇头，必须在每一步重新计算。",
    "El cuerpo se mueve, pero la clase head no está en su primera celda. Si una celda es la cabeza debe calcularse de nuevo en cada tick.",
  ],
  movesUnseen: [
    "The snake moves while the tab is hidden. Leave tick early if document().hidden().",
    "标签页隐藏时蛇仍在移动。document().hidden() 为真时，tick 应提前返回。",
    "La serpiente se mueve con la pestaña oculta. Sal de tick si document().hidden().",
  ],
  twoClocks: [
    "A second press of Start adds a second timer, which would double the speed. Make one Interval in App, and none in start.",
    "再按一次 Start 会多出一个计时器，速度就会加倍。只在 App 中创建一个 Interval，不要在 start 中创建。",
    "Pulsar Start otra vez añade otro temporizador, que duplicaría la velocidad. Crea un solo Interval en App y ninguno en start.",
  ],
  passesEdge: [
    "The snake goes on past the right edge. It must stop on cell 59, because the next column would be number 10.",
    "蛇越过了右边缘。它必须停在 59 号格子，因为下一列的编号将是 10。",
    "La serpiente sigue más allá del borde derecho. Debe pararse en la celda 59, porque la columna siguiente sería la 10.",
  ],
  passesOtherEdge: [
    "The snake must stop at the top, the bottom and the left edge too. Test the row and the column apart.",
    "蛇在上、下、左三条边缘也必须停下。请分别检查行和列。",
    "La serpiente debe pararse también en los bordes de arriba, de abajo y de la izquierda. Comprueba la fila y la columna por separado.",
  ],
  deaf: [
    "Nothing listens for keydown. Call window_event_listener in App, and remove the listener only inside on_cleanup.",
    "没有任何代码在监听 keydown。请在 App 中调用 window_event_listener，并且只在 on_cleanup 里移除监听器。",
    "Nada escucha keydown. Llama a window_event_listener en App y quita la escucha solo dentro de on_cleanup.",
  ],
  noTurn: [
    'There is a listener for keys, but after "ArrowUp" the next tick still goes right. Follow the key from press, through steer and any queue of turns, to the direction that tick uses.',
    '按键监听器已经有了，但按下 "ArrowUp" 后，下一步仍然向右走。请顺着按键检查：从 press，经过 steer 和转向队列（如果有），直到 tick 所用的方向。',
    'Hay una escucha de teclas, pero tras "ArrowUp" el tick siguiente sigue yendo a la derecha. Sigue la tecla desde press, por steer y la cola de giros si la hay, hasta la dirección que usa tick.',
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
  takesTab: [
    "The game takes Tab from the browser. Call prevent_default() only for a key that steers.",
    "游戏抢走了浏览器的 Tab 键。只对用于转向的键调用 prevent_default()。",
    "El juego le quita Tab al navegador. Llama a prevent_default() solo con una tecla que sirva para girar.",
  ],
  takesShortcuts: [
    "The game takes Ctrl+S from the browser. Leave press early while Ctrl, Meta or Alt is held.",
    "游戏抢走了浏览器的 Ctrl+S。按住 Ctrl、Meta 或 Alt 时，press 应提前返回。",
    "El juego le quita Ctrl+S al navegador. Sal de press mientras Ctrl, Meta o Alt estén pulsadas.",
  ],
  letters: [
    'W, A, S and D do not all steer on every keyboard. Match event.code(), where they are "KeyW", "KeyA", "KeyS" and "KeyD".',
    'W、A、S、D 并非在所有键盘上都能转向。请匹配 event.code()，它们的值是 "KeyW"、"KeyA"、"KeyS" 和 "KeyD"。',
    'W, A, S y D no giran en todos los teclados. Compara event.code(), donde valen "KeyW", "KeyA", "KeyS" y "KeyD".',
  ],
  turnOverwritten: [
    "After Up and Left within one tick, the snake does not go up first. Turns must wait in a queue, and each tick must take only the oldest.",
    "在一步之内按下上和左之后，蛇没有先向上走。转向必须在队列里等待，每一步只取最早的一个。",
    "Tras arriba e izquierda dentro de un tick, la serpiente no sube primero. Los giros deben esperar en una cola, y cada tick debe tomar solo el más antiguo.",
  ],
  turnLost: [
    "After Up and Left within one tick, the snake goes up, but Left is lost. The queue needs room for it, and it must be compared with the last turn that is waiting, not with the heading.",
    "在一步之内按下上和左之后，蛇向上走了，向左却丢失了。队列必须容得下它，而且它应与最后一个等待中的转向比较，而不是与当前朝向比较。",
    "Tras arriba e izquierda dentro de un tick, la serpiente sube, pero el giro a la izquierda se pierde. La cola necesita sitio para él, y hay que compararlo con el último giro en espera, no con el rumbo.",
  ],
  queueClogged: [
    "A repeated key, or the opposite of a waiting turn, takes a place in the queue. Queue only a turn to the side of the last one.",
    "重复的按键，或与等待中的转向相反的按键，占了队列的位置。只有相对上一个方向转向侧面时才应入队。",
    "Una tecla repetida, o la opuesta de un giro en espera, ocupa un sitio en la cola. Añade solo un giro hacia un lado del último.",
  ],
  noPad: [
    'There must be four buttons, whose aria-label is "Up", "Left", "Down" and "Right".',
    '需要四个按钮，aria-label 分别为 "Up"、"Left"、"Down" 和 "Right"。',
    'Debe haber cuatro botones, con aria-label "Up", "Left", "Down" y "Right".',
  ],
  padAstray: [
    "A button turns the snake the wrong way, or not at all. Each runs the callback with its own direction, and App's callback must steer.",
    "某个按钮让蛇转错了方向，或没有作用。每个按钮应以自己的方向运行回调，App 的回调必须让蛇转向。",
    "Un botón gira mal la serpiente, o no la gira. Cada uno ejecuta el callback con su dirección, y el callback de App debe girar.",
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
  foodJumps: [
    "A food moves although the snake did not eat it. Choose a new cell only for the food that the head has reached.",
    "蛇没有吃到某个食物，它却移动了。只为蛇头到达的那个食物选择新格子。",
    "Una comida se mueve aunque la serpiente no la comió. Elige una celda nueva solo para la comida que alcanzó la cabeza.",
  ],
  foodStays: [
    "After a meal, the food is still on its old cell. Write a new cell to the food signal that GameBox reads.",
    "吃到食物后，食物仍在原来的格子上。请把新格子写入 GameBox 所读的那个 food 信号。",
    "Tras comer, la comida sigue en su celda anterior. Escribe una celda nueva en la señal food que lee GameBox.",
  ],
  foodGone: [
    "After a meal, no new food appears. Set the food to a free cell from 0 to 99, and to None only when there is none.",
    "吃到食物后没有出现新的食物。请把食物设为 0 到 99 之间的一个空格，只有没有空格时才设为 None。",
    "Tras comer, no aparece comida nueva. Pon la comida en una celda libre de 0 a 99, y en None solo cuando no quede ninguna.",
  ],
  foodOnSnake: [
    "New food landed on the snake. Choose only among the cells that the snake is not on.",
    "新的食物落在了蛇身上。只能从蛇没有占据的格子中选择。",
    "La comida nueva cayó sobre la serpiente. Elige solo entre las celdas que no ocupa.",
  ],
  noScore: [
    'There is no <p class="score">.',
    '页面上没有 <p class="score">。',
    'No hay ningún <p class="score">.',
  ],
  scoreStays: [
    "After one meal, the score still shows 0. Derive it from the snake's length, and give the view the signal or a closure.",
    "吃到一个食物后，分数仍显示 0。请从蛇的长度推导分数，并把信号或闭包交给视图。",
    "Tras una comida, la puntuación sigue en 0. Derívala de la longitud de la serpiente y dale a la vista la señal o una clausura.",
  ],
  wrongScore: [
    "After one meal, the score must be 1. The three cells that the snake began with do not count.",
    "吃到一个食物后，分数应为 1。蛇最初的三个格子不计分。",
    "Tras una comida, la puntuación debe ser 1. Las tres celdas iniciales de la serpiente no cuentan.",
  ],
  cardStays: [
    "The card shows while the game is running. Put it in a <Show> whose condition is that the game has ended.",
    "游戏进行中却显示了卡片。请把它放进 <Show>，条件是游戏已经结束。",
    "La tarjeta se ve mientras la partida está en marcha. Ponla en un <Show> cuya condición sea que la partida ha terminado.",
  ],
  survivesEdge: [
    "The message stays the same when the snake hits the edge. Set the state to Over there, and give that state its own message.",
    "蛇撞到边缘时消息没有变化。请在那里把状态设为 Over，并给该状态一条自己的消息。",
    "El mensaje no cambia cuando la serpiente choca con el borde. Pon ahí el estado en Over y dale su propio mensaje.",
  ],
  noReset: [
    "After a crash, Start does not put the snake back on cells 52, 51 and 50.",
    "撞毁后，Start 没有把蛇放回 52、51、50 号格子。",
    "Tras un choque, Start no devuelve la serpiente a las celdas 52, 51 y 50.",
  ],
  oldHeading: [
    "After a crash, the new snake does not set off to the right. Start must also put back the state, the heading and the turns.",
    "撞毁后，新的蛇没有向右出发。Start 还必须重置状态、朝向和待转方向。",
    "Tras un choque, la serpiente nueva no sale hacia la derecha. Start debe restablecer también el estado, el rumbo y los giros.",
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

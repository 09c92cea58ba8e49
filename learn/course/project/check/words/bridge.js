// The steps after the ninth, and the challenges.

/** @type {import("./index.js").Words} */
export const BRIDGE = {
  rules: ["Rules that can be tested", "可以测试的规则", "Reglas que se pueden probar"],
  best: ["A best score", "最高分", "Un récord"],
  size: ["The board's size", "棋盘的大小", "El tamaño del tablero"],
  publish: ["Publish it", "发布", "Publícalo"],
  pause: ["Challenge: pause", "挑战：暂停", "Reto: pausa"],
  wrap: ["Challenge: wrapping edges", "挑战：穿过边缘", "Reto: bordes que dan la vuelta"],
  foods: ["Challenge: two foods", "挑战：两个食物", "Reto: dos comidas"],
  noRules: [
    "There must be a file src/rules.rs, and the line mod rules; in src/main.rs.",
    "必须有文件 src/rules.rs，并且 src/main.rs 中要有 mod rules; 这一行。",
    "Debe haber un archivo src/rules.rs, y la línea mod rules; en src/main.rs.",
  ],
  rulesNotPlain: [
    "src/rules.rs still names Leptos, a signal, the browser, the timer or getrandom. Keep those in main.rs, and pass the rules plain values.",
    "src/rules.rs 里仍然出现了 Leptos、信号、浏览器、计时器或 getrandom。请把它们留在 main.rs，只给规则传普通的值。",
    "src/rules.rs aún nombra Leptos, una señal, el navegador, el temporizador o getrandom. Déjalos en main.rs y pasa a las reglas valores simples.",
  ],
  rulesLeftBehind: [
    "src/main.rs still moves the snake itself, with push_front or pop_back. That belongs to the rules.",
    "src/main.rs 仍在用 push_front 或 pop_back 自己移动蛇。这属于规则。",
    "src/main.rs aún mueve la serpiente por su cuenta, con push_front o pop_back. Eso es cosa de las reglas.",
  ],
  fewTests: [
    "src/rules.rs needs at least three #[test] functions that assert something. Run them with cargo test.",
    "src/rules.rs 至少需要三个带断言的 #[test] 函数。用 cargo test 运行它们。",
    "src/rules.rs necesita al menos tres funciones #[test] que afirmen algo. Ejecútalas con cargo test.",
  ],
  noBest: [
    'For a new player, <p class="best"> must show 0.',
    '对新玩家，<p class="best"> 应显示 0。',
    'Para quien juega por primera vez, <p class="best"> debe mostrar 0.',
  ],
  bestStays: [
    "After a game with a score of 2, the best is not 2. Raise it when the score passes it.",
    "一局得了 2 分之后，最高分却不是 2。分数超过最高分时应提高它。",
    "Tras una partida con 2 puntos, el récord no es 2. Súbelo cuando la puntuación lo supere.",
  ],
  bestFalls: [
    "The best changes after a worse game. It must outlive Start, and only ever rise.",
    "一局更差的游戏之后，最高分变了。它不应被 Start 重置，而且只能上升。",
    "El récord cambia tras una partida peor. Debe sobrevivir a Start y solo subir.",
  ],
  bestNotSaved: [
    "Nothing is written to local storage. Save the best with set_item, in an effect that reads it.",
    "没有任何内容写入本地存储。请在读取最高分的 effect 里用 set_item 保存它。",
    "No se escribe nada en el almacenamiento local. Guarda el récord con set_item, en un efecto que lo lea.",
  ],
  bestNotLoaded: [
    "Something is stored, but after a reload the best is gone. Load it under the same key when its signal is made, and save it again at each change.",
    "有内容被存储了，但刷新后最高分不见了。请在创建信号时用同一个键读取它，并在每次变化时重新保存。",
    "Hay algo guardado, pero al recargar el récord desaparece. Cárgalo con la misma clave al crear su señal y guárdalo de nuevo con cada cambio.",
  ],
  badSave: [
    "The game stops when the stored text is not a number. Take 0 in that case, with no unwrap.",
    "存储的文本不是数字时，游戏停止了。这种情况下请取 0，不要用 unwrap。",
    "El juego se detiene cuando el texto guardado no es un número. Usa 0 en ese caso, sin unwrap.",
  ],
  blockedStorage: [
    "The game stops in a browser that blocks storage. Play on without it, with no unwrap.",
    "在禁止存储的浏览器里，游戏停止了。没有存储也应能继续玩，不要用 unwrap。",
    "El juego se detiene en un navegador que bloquea el almacenamiento. Sigue sin él, sin unwrap.",
  ],
  noSizes: [
    "There must be a <select> whose options are 8, 10 and 14.",
    "必须有一个 <select>，选项为 8、10 和 14。",
    "Debe haber un <select> con las opciones 8, 10 y 14.",
  ],
  sizeStays: [
    "Choosing a size does not give a table of that size. The choice must change the board, and the rows must be a closure that reads it.",
    "选择大小之后，表格没有变成那个大小。这个选择必须改变棋盘，而各行必须是读取棋盘的闭包。",
    "Elegir un tamaño no da una tabla de ese tamaño. La elección debe cambiar el tablero, y las filas deben ser una clausura que lo lea.",
  ],
  sizeStart: [
    "Choosing a size must give a new game that waits for Start. The snake is at the left of row size / 2, and the food is in that row, in column size - 3.",
    "选择大小后应得到一局等待 Start 的新游戏。蛇在第 size / 2 行的左端，食物在同一行的第 size - 3 列。",
    "Elegir un tamaño debe dar una partida nueva que espere a Start. La serpiente está a la izquierda de la fila size / 2, y la comida en esa fila, en la columna size - 3.",
  ],
  sizeForgotten: [
    "Start goes back to another size. The new game must keep the board that was chosen.",
    "Start 把大小改回去了。新游戏必须保留所选的棋盘。",
    "Start vuelve a otro tamaño. La partida nueva debe conservar el tablero elegido.",
  ],
  sizeInRules: [
    "On another board, the snake or the next food goes astray. Look for a 10 or a 100 that is left in the rules.",
    "在别的棋盘上，蛇或下一个食物的位置不对。请找找规则里是否还留着 10 或 100。",
    "En otro tablero, la serpiente o la comida siguiente se desvía. Busca un 10 o un 100 que quede en las reglas.",
  ],
  noPause: [
    'During a game, there must be a <button> with the text "Pause".',
    '游戏进行中必须有一个文字为 "Pause" 的 <button>。',
    'Durante la partida debe haber un <button> con el texto "Pause".',
  ],
  pauseStarts: [
    "Pause and Resume begin a game that was never started.",
    "Pause 和 Resume 让一局尚未开始的游戏开始了。",
    "Pause y Resume ponen en marcha una partida que nunca empezó.",
  ],
  movesPaused: [
    "The snake moves while the game is paused.",
    "游戏暂停时蛇仍在移动。",
    "La serpiente se mueve con la partida en pausa.",
  ],
  pauseUnsaid: [
    "The message does not say that the game is paused.",
    "消息没有说明游戏已暂停。",
    "El mensaje no dice que la partida está en pausa.",
  ],
  pauseLost: [
    "Start throws away a game that is paused.",
    "Start 丢弃了暂停中的游戏。",
    "Start descarta una partida en pausa.",
  ],
  noResume: [
    'While the game is paused, a <button> with the text "Resume" must let it go on.',
    '游戏暂停时，必须有一个文字为 "Resume" 的 <button> 让它继续。',
    'Con la partida en pausa, un <button> con el texto "Resume" debe reanudarla.',
  ],
  turnsPaused: [
    "A key or a button of the pad that was pressed during the pause turns the snake after it.",
    "暂停期间按下的按键或方向按钮，在继续之后让蛇转向了。",
    "Una tecla o un botón de dirección pulsado durante la pausa gira la serpiente después.",
  ],
  noWrapBox: [
    'There must be a checkbox in a <label> with the text "Wrap".',
    '必须有一个复选框，放在文字为 "Wrap" 的 <label> 里。',
    'Debe haber una casilla dentro de un <label> con el texto "Wrap".',
  ],
  noWrap: [
    "With Wrap ticked before Start, a snake that goes up from cell 2 must come to cell 92, even after a change of size.",
    "在 Start 之前勾选 Wrap 后，蛇从 2 号格子向上应到达 92 号格子，改变过大小之后也一样。",
    "Con Wrap marcado antes de Start, una serpiente que sube desde la celda 2 debe llegar a la 92, también tras un cambio de tamaño.",
  ],
  wrapsAstray: [
    "The snake must come back in the same row or column: left from 90 to 99, down from 99 to 9, and right from 9 to 0.",
    "蛇必须从同一行或同一列回来：从 90 向左到 99，从 99 向下到 9，从 9 向右到 0。",
    "La serpiente debe volver en la misma fila o columna: a la izquierda de 90 a 99, abajo de 99 a 9 y a la derecha de 9 a 0.",
  ],
  wrapStays: [
    "The edges still wrap after Wrap is ticked and cleared again.",
    "勾选 Wrap 再取消之后，蛇仍能穿过边缘。",
    "Los bordes siguen dando la vuelta tras marcar Wrap y desmarcarlo.",
  ],
  noFoodsBox: [
    'There must be a checkbox in a <label> with the text "Two foods".',
    '必须有一个复选框，放在文字为 "Two foods" 的 <label> 里。',
    'Debe haber una casilla dentro de un <label> con el texto "Two foods".',
  ],
  oneFood: [
    "With Two foods ticked before Start, two cells must have the class food, even after a change of size.",
    "在 Start 之前勾选 Two foods 后，必须有两个格子带有 food 类，改变过大小之后也一样。",
    "Con Two foods marcado antes de Start, dos celdas deben tener la clase food, también tras un cambio de tamaño.",
  ],
  fewFoods: [
    "After a meal, too few foods show. The new one must go to a cell that has neither the snake nor the other food.",
    "吃到食物后，显示的食物不够。新的食物必须放在既没有蛇、也没有另一个食物的格子上。",
    "Tras comer se ven menos comidas de las debidas. La nueva debe ir a una celda que no tenga ni serpiente ni la otra comida.",
  ],
  lastFood: [
    "With two foods, the game must be won when the board is full, and no sooner.",
    "有两个食物时，必须在棋盘被填满时获胜，不能更早。",
    "Con dos comidas, la partida debe ganarse cuando el tablero está lleno, y no antes.",
  ],
};

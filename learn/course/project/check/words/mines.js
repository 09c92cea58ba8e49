// The parts of Minesweeper.

/** @type {import("./index.js").Words} */
export const MINES = {
  field: ["The field", "雷区", "El campo"],
  opening: ["Opening a cell", "翻开格子", "Abrir una celda"],
  mines: ["Mines", "地雷", "Las minas"],
  numbers: ["Numbers", "数字", "Los números"],
  spreading: ["Empty cells", "空白格子", "Las celdas vacías"],
  flags: ["Flags", "旗子", "Las banderas"],
  winning: ["Winning", "获胜", "Ganar"],
  newGame: ["A new game", "新游戏", "Una partida nueva"],
  time: ["The clock", "时钟", "El reloj"],
  noField: [
    'The page needs a <table class="board"> with 9 rows of 9 cells.',
    '页面需要一个 9 行、每行 9 格的 <table class="board">。',
    'La página necesita un <table class="board"> con 9 filas de 9 celdas.',
  ],
  noButtons: [
    "Each <td> needs a <button>, so that a keyboard can reach it.",
    "每个 <td> 里都需要一个 <button>，这样键盘才能选到它。",
    "Cada <td> necesita un <button>, para que el teclado pueda llegar a él.",
  ],
  notClosed: [
    "Before the first click, no cell may have the class open, mine or flag.",
    "第一次点击之前，任何格子都不能带有 open、mine 或 flag 类。",
    "Antes del primer clic, ninguna celda puede tener la clase open, mine o flag.",
  ],
  staysClosed: [
    "After a click, no <td> has the class open. The click must reach the owner of the field, and the cell's class must follow the field.",
    "点击之后，没有 <td> 带有 open 类。点击必须传到雷区的所有者，格子的类必须随雷区变化。",
    "Tras un clic, ningún <td> tiene la clase open. El clic debe llegar al dueño del campo, y la clase de la celda debe seguir al campo.",
  ],
  opensAnother: [
    "A click opens another cell than the one that was clicked. Look for a row and a column that have changed places.",
    "点击翻开的不是被点击的格子。请检查行和列是否写反了。",
    "Un clic abre una celda distinta de la pulsada. Busca una fila y una columna intercambiadas.",
  ],
  firstIsMine: [
    "A mine shows after the first click. That cell must be safe, and the class mine must appear only when the game is lost.",
    "第一次点击后就出现了地雷。那个格子必须是安全的，而且 mine 类只能在输掉游戏时出现。",
    "Se ve una mina tras el primer clic. Esa celda debe ser segura, y la clase mine solo debe aparecer al perder.",
  ],
  noMines: [
    "Every cell was clicked, and no <td> got the class mine.",
    "每个格子都点过了，却没有 <td> 得到 mine 类。",
    "Se pulsaron todas las celdas y ningún <td> recibió la clase mine.",
  ],
  mineCount: [
    "After a loss, exactly 10 cells must have the class mine. Show all of them, flagged or not, and never lay two on one cell.",
    "输掉之后，必须恰好有 10 个格子带有 mine 类。无论是否插旗都要显示，而且不能把两颗地雷放在同一格。",
    "Al perder, exactamente 10 celdas deben tener la clase mine. Muéstralas todas, con bandera o sin ella, y no pongas dos en una celda.",
  ],
  lossUnsaid: [
    'Opening a mine does not change the message in <p role="status">.',
    '翻开地雷后，<p role="status"> 中的消息没有变化。',
    'Abrir una mina no cambia el mensaje de <p role="status">.',
  ],
  playsOn: [
    "Cells can still be opened after the game has ended.",
    "游戏结束后仍然可以翻开格子。",
    "Aún se pueden abrir celdas cuando la partida ha terminado.",
  ],
  wrongNumber: [
    "An open cell's text must be the number of mines in the eight cells around it, or nothing for 0. A cell at the edge has fewer neighbours.",
    "翻开的格子的文字必须是周围八格中的地雷数，为 0 时不显示。边缘的格子邻居更少。",
    "El texto de una celda abierta debe ser el número de minas en las ocho que la rodean, o nada si es 0. Una celda del borde tiene menos vecinas.",
  ],
  noSpread: [
    "A cell with no mine around it must open all its neighbours, corners too, and so must each such cell among them.",
    "周围没有地雷的格子必须翻开它所有的邻居（包括斜角），其中同样的格子也要继续这样做。",
    "Una celda sin minas alrededor debe abrir todas sus vecinas, también en diagonal, y lo mismo cada celda así entre ellas.",
  ],
  spreadsTooFar: [
    "Too many cells open. The opening must stop at each cell that has a number.",
    "翻开的格子太多了。翻开必须在每个有数字的格子处停下。",
    "Se abren demasiadas celdas. La apertura debe detenerse en cada celda que tenga número.",
  ],
  noFlag: [
    "A right click on a closed cell must give its <td> the class flag. The event is contextmenu.",
    "右键点击未翻开的格子，必须让它的 <td> 带上 flag 类。对应的事件是 contextmenu。",
    "Un clic derecho en una celda cerrada debe dar a su <td> la clase flag. El evento es contextmenu.",
  ],
  menuOpens: [
    "A right click also opens the browser's menu. Call prevent_default() on the event.",
    "右键点击还会打开浏览器的菜单。请对该事件调用 prevent_default()。",
    "Un clic derecho abre también el menú del navegador. Llama a prevent_default() con el evento.",
  ],
  minesLeft: [
    'With one flag, <p class="left"> must show 9.',
    '插了一面旗时，<p class="left"> 应显示 9。',
    'Con una bandera, <p class="left"> debe mostrar 9.',
  ],
  flagOpens: [
    "A click opens a cell that has a flag.",
    "点击翻开了插着旗的格子。",
    "Un clic abre una celda que tiene bandera.",
  ],
  spreadsOverFlag: [
    "An empty cell opens a neighbour that has a flag.",
    "空白格子翻开了插着旗的邻居。",
    "Una celda vacía abre una vecina que tiene bandera.",
  ],
  flagStays: [
    "A second right click must take the flag away.",
    "再次右键点击必须拿走旗子。",
    "Un segundo clic derecho debe quitar la bandera.",
  ],
  flagsOpenCell: [
    'An open cell cannot take a flag, and with no flags <p class="left"> must show 10.',
    '翻开的格子不能插旗；没有旗子时，<p class="left"> 应显示 10。',
    'Una celda abierta no admite bandera, y sin banderas <p class="left"> debe mostrar 10.',
  ],
  noFlagBox: [
    'There must be a checkbox in a <label> with the text "Flag". While it is ticked, a click must set a flag.',
    '必须有一个复选框，放在文字为 "Flag" 的 <label> 里。勾选它时，点击必须插旗。',
    'Debe haber una casilla dentro de un <label> con el texto "Flag". Mientras esté marcada, un clic debe poner una bandera.',
  ],
  winsEarly: [
    "The message changes while safe cells are still closed.",
    "还有安全的格子没翻开，消息就变了。",
    "El mensaje cambia cuando aún quedan celdas seguras cerradas.",
  ],
  winUnsaid: [
    "All 71 safe cells are open, and the message does not change. A win needs no flags.",
    "71 个安全的格子都翻开了，消息却没有变化。获胜不需要插旗。",
    "Las 71 celdas seguras están abiertas y el mensaje no cambia. Para ganar no hacen falta banderas.",
  ],
  noNewGame: [
    'There is no <button> with the text "New game".',
    '没有文字为 "New game" 的 <button>。',
    'No hay ningún <button> con el texto "New game".',
  ],
  oldField: [
    "After New game, a cell is still open, flagged or shown as a mine. Look for state that a cell keeps for itself.",
    "按下 New game 后，仍有格子是翻开的、插着旗或显示为地雷。请找找格子是否自己保存了状态。",
    "Tras New game, alguna celda sigue abierta, con bandera o con su mina a la vista. Busca estado que una celda guarde por su cuenta.",
  ],
  sameMines: [
    "The new game has its mines in the same cells as the last.",
    "新游戏的地雷位置和上一局相同。",
    "La partida nueva tiene las minas en las mismas celdas que la anterior.",
  ],
  clockEarly: [
    "Before a game's first click, <p class=\"time\"> must show 0, or not be there.",
    '一局的第一次点击之前，<p class="time"> 应显示 0，或者不出现。',
    'Antes del primer clic de una partida, <p class="time"> debe mostrar 0 o no estar.',
  ],
  noClock: [
    'After the first click, <p class="time"> must count the seconds, with an Interval that is kept.',
    '第一次点击之后，<p class="time"> 必须用一个被保存下来的 Interval 来计秒。',
    'Tras el primer clic, <p class="time"> debe contar los segundos, con un Interval que se conserve.',
  ],
  wrongTime: [
    "Three seconds after the first click, the clock does not show 3. Look for a timer that is left over from an earlier game, or a wrong delay.",
    "第一次点击三秒后，时钟显示的不是 3。请找找是否有上一局遗留的计时器，或者间隔不对。",
    "Tres segundos después del primer clic, el reloj no marca 3. Busca un temporizador que quede de una partida anterior, o un intervalo equivocado.",
  ],
  clockRunsOn: [
    "When the game ends, the clock must stop, and keep showing its time.",
    "游戏结束时，时钟必须停下，并继续显示它的时间。",
    "Al terminar la partida, el reloj debe pararse y seguir mostrando su tiempo.",
  ],
};

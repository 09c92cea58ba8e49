//! The pages around the games.

use super::Phrase;

table! {
    LEVELS = "Levels", "关卡", "Niveles";
    BROKEN_LEVEL =
        "This level’s file has a mistake",
        "此关卡文件有错误",
        "El archivo de este nivel tiene un error";
    DRAW_YOUR_OWN = "Draw your own", "自己画一个", "Dibuja el tuyo";
    EDITOR = "Editor", "编辑器", "Editor";
    EDITOR_HELP =
        "Paint on the grid or type here. x is a wall, . is free, p is the start, c and s draw a head and its body, f is food. In the grid, arrows move and Space paints.",
        "在网格上绘制，或在这里输入。x 是墙，. 是空格，p 是起点，c 和 s 是蛇头和蛇身，f 是食物。在网格中，方向键移动，空格键绘制。",
        "Pinta en la cuadrícula o escribe aquí. x es pared, . está libre, p es la salida, c y s dibujan la cabeza y el cuerpo, f es comida. En la cuadrícula, las flechas mueven y Espacio pinta.";
    DRAWING = "Drawing", "图形", "Dibujo";
    LEVEL_TEXT = "Level text", "关卡文本", "Texto del nivel";
    MARK_FREE = "Free", "空格", "Libre";
    MARK_START = "Start point", "起点", "Salida";
    MARK_UNKNOWN = "Unknown or missing", "未知或缺失", "Desconocida o ausente";
    WIDTH = "Width", "宽", "Ancho";
    HEIGHT = "Height", "高", "Alto";
    UNDO = "Undo", "撤销", "Deshacer";
    REDO = "Redo", "重做", "Rehacer";
    PLAY = "Play", "试玩", "Jugar";
    BACK_TO_EDITOR = "Back to the editor", "返回编辑器", "Volver al editor";
    OPEN_FILE = "Open a file", "打开文件", "Abrir un archivo";
    DOWNLOAD = "Download", "下载", "Descargar";
    COPY_LINK = "Copy link", "复制链接", "Copiar URL";
    COPIED = "Copied", "已复制", "Copiado";
    NOT_OPENED = "{0} was not opened: {1}", "未能打开 {0}：{1}", "No se abrió {0}: {1}";
    UNREADABLE_FILE = "it could not be read", "无法读取", "no se pudo leer";

    REPLAY = "Replay", "回放", "Repetición";
    REPLAYS = "Replays", "回放", "Repeticiones";
    WATCH = "Watch", "观看", "Ver";
    SAVE_FILE = "Save file", "保存文件", "Guardar";
    PLAY_BACK = "Play", "播放", "Reproducir";
    POSITION = "Position", "进度", "Posición";
    STEP_BACK = "Step back", "后退一步", "Un paso atrás";
    STEP_FORWARD = "Step forward", "前进一步", "Un paso adelante";
    PLAYBACK_SPEED = "Playback speed", "播放速度", "Velocidad de reproducción";
    TAKE_OVER = "Take over", "接手", "Seguir yo";
    BACK_TO_REPLAY = "Back to the replay", "返回回放", "Volver a la repetición";
    RACE = "Race", "比赛", "Competir";
    GHOST = "Ghost", "幽灵", "Fantasma";
    SCORE_TO_BEAT = "Beat {0} to win the race", "超过 {0} 分即获胜", "Supera {0} para ganar";
    GHOST_BEATEN = "You beat the ghost!", "你赢了幽灵！", "¡Ganaste al fantasma!";
    LINK_OR_CODE = "Replay link or code", "回放链接或代码", "Enlace o código de la repetición";
    BEST_GAMES = "Best games", "最佳对局", "Mejores partidas";
    RECENT_GAMES = "Recent games", "最近对局", "Partidas recientes";
    NO_GAMES =
        "Games appear here once you finish them.",
        "玩完的对局会显示在这里。",
        "Las partidas aparecen aquí cuando las terminas.";
    WATCH_COMPUTER = "Watch the computer play", "看电脑玩", "Ver jugar al ordenador";
    PILOT = "Pilot", "策略", "Piloto";
    PILOT_SAFE = "Safe: takes the long way", "稳妥：宁可绕远", "Prudente: da el rodeo";
    PILOT_GREEDY = "Greedy: straight for the food", "贪心：直奔食物", "Glotón: directo a la comida";
    XRAY = "X-ray", "透视", "Rayos X";
    COMPONENTS = "Components", "组件", "Componentes";
    SIGNALS = "Signals and the turn queue", "信号与转向队列", "Señales y cola de giros";
    BOARD_VALUE = "{0}, walls: {1}", "{0}，墙：{1}", "{0}, paredes: {1}";
    REWRITTEN =
        "Tick {0} rewrote {1} of {2} cells.",
        "第 {0} 步改写了 {2} 个格子中的 {1} 个。",
        "El paso {0} reescribió {1} de {2} celdas.";
    SOURCE = "Source", "源码", "Código";
    SOURCE_OF = "Source of {0}", "{0} 的源码", "Código de {0}";
    FREEZE = "Freeze", "定格", "Congelar";
    RUN = "Run", "运行", "Ejecutar";
    RESET = "Reset", "重置", "Restablecer";
    RUN_SHORTCUT = "Ctrl+Enter runs it too", "也可按 Ctrl+Enter 运行", "También con Ctrl+Intro";
    TRY_IT = "Try it", "试一试", "Pruébalo";
    LEARN = "Learn", "学习", "Aprender";
    LEARN_INTRO =
        "Take this game apart, in short lessons built on its real source. A little Rust is enough. The lessons are in English.",
        "通过基于真实源码的简短课程拆解这个游戏。懂一点 Rust 就够了。课程为英文。",
        "Desmonta este juego en lecciones breves basadas en su código real. Basta con un poco de Rust. Las lecciones están en inglés.";
    BEGIN = "Begin", "开始学习", "Comenzar";
    CONTINUE = "Continue", "继续", "Continuar";
    PREVIOUS = "Previous", "上一课", "Anterior";
    NEXT = "Next", "下一课", "Siguiente";
    ALL_LESSONS = "All lessons", "全部课程", "Todas las lecciones";
    ALL_ON_ONE_PAGE = "All on one page", "单页显示全部", "Todo en una página";
    PRINT = "Print", "打印", "Imprimir";
    LESSONS_DONE = "{0} of {1} done", "已完成 {0}/{1}", "{0} de {1} hechas";
    LESSON_NUMBER = "Lesson {0} of {1}", "第 {0} 课，共 {1} 课", "Lección {0} de {1}";
    LESSON_DONE = "✓ You have finished this lesson.", "✓ 你已完成本课。", "✓ Has terminado esta lección.";
    NOT_FETCHED =
        "This could not be loaded. Check the connection and reload the page.",
        "加载失败。请检查网络后刷新页面。",
        "No se pudo cargar. Comprueba la conexión y recarga la página.";

    DAILY = "Daily challenge", "每日挑战", "Reto diario";
    DAILY_OF = "Daily challenge {0}", "每日挑战 {0}", "Reto diario {0}";
    DAILY_INTRO =
        "One board for everyone, and one try. Your name goes on today’s standings.",
        "所有人同一张地图，每人一次机会。你的名字会出现在今日排行榜上。",
        "Un mismo tablero para todos y un solo intento. Tu nombre saldrá en la clasificación de hoy.";
    YOUR_NAME = "Your name", "你的名字", "Tu nombre";
    BAD_NAME =
        "A name has 1 to 24 characters, and no control or direction characters.",
        "名字须为 1 到 24 个字符，且不能含控制字符或方向字符。",
        "Un nombre tiene de 1 a 24 caracteres, sin caracteres de control ni de dirección.";
    PLAY_TODAY = "Play today’s board", "开始今日挑战", "Jugar el tablero de hoy";
    ALREADY_PLAYED =
        "You have already played today. Come back tomorrow.",
        "你今天已经玩过了，明天再来吧。",
        "Ya has jugado hoy. Vuelve mañana.";
    STOP_AND_SEND = "Stop and send", "结束并提交", "Parar y enviar";
    SEE_RANK = "See your rank", "查看排名", "Ver tu puesto";
    SENDING = "Sending your result…", "正在提交成绩…", "Enviando tu resultado…";
    SERVER_AWAY =
        "The server cannot be reached, or is busy.",
        "无法连接服务器，或服务器正忙。",
        "El servidor no responde o está ocupado.";
    SERVER_REFUSED = "The server says: {0}.", "服务器提示：{0}。", "El servidor dice: {0}.";
    RESULT_KEPT =
        "Your result is kept in this browser. It is sent again while this page is open, and when you come back to it.",
        "你的成绩已保存在此浏览器中。此页面打开时以及你下次回来时，都会重新提交。",
        "Tu resultado está guardado en este navegador. Se reenvía mientras esta página esté abierta, y cuando vuelvas a ella.";
    NOT_RANKED =
        "Your game of {0} was not ranked. The server says: {1}.",
        "你在 {0} 的对局未计入排名。服务器提示：{1}。",
        "Tu partida del {0} no se clasificó. El servidor dice: {1}.";
    RANK = "Rank", "排名", "Puesto";
    NAME = "Name", "名字", "Nombre";
    COPY_RESULT = "Copy result", "复制成绩", "Copiar resultado";
    SHARE_LINE =
        "GameBox daily {0} 🐍 score {1}, rank {2} {3}",
        "GameBox 每日挑战 {0} 🐍 得分 {1}，第 {2} 名 {3}",
        "Reto diario de GameBox {0} 🐍 {1} puntos, puesto {2} {3}";
    TOP_SO_FAR = "Top 10 so far", "当前前十名", "Los 10 mejores por ahora";
    FINAL_TOP = "Final top 10", "最终前十名", "Los 10 mejores del día";
    NO_ENTRIES =
        "Nobody has finished this board.",
        "还没有人完成这张地图。",
        "Nadie ha terminado este tablero.";
    NEXT_BOARD_IN = "Next board in {0}", "距下一张地图 {0}", "Próximo tablero en {0}";
    STREAK = "Days in a row: {0}", "连续天数：{0}", "Días seguidos: {0}";
    PAST_DAYS = "Past days", "往期", "Días anteriores";
    TODAY = "Today", "今天", "Hoy";
    PRACTISE = "Practise", "练习", "Practicar";
    UNRANKED = "Unranked", "不计排名", "Sin clasificación";
    BACK = "Back", "返回", "Volver";
    NO_SERVER =
        "This site has no daily server, so there are no ranks here. You can still play a board made from today’s date.",
        "本站没有每日挑战服务器，因此没有排名。你仍可以玩根据今天日期生成的地图。",
        "Este sitio no tiene servidor del reto diario, así que no hay clasificación. Aun así puedes jugar un tablero creado con la fecha de hoy.";
    PLAY_UNRANKED = "Play unranked", "不计排名玩一局", "Jugar sin clasificar";
    TRY_AGAIN = "Try again", "重试", "Reintentar";
    OUTDATED =
        "This page is older than today’s rules. If it does not update by itself, reload it.",
        "此页面比今天的规则旧。如果没有自动更新，请刷新。",
        "Esta página es anterior a las reglas de hoy. Si no se actualiza sola, recárgala.";
}

// The gallery and the editor.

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
    ZOOM = "Zoom {0}×", "缩放 {0}×", "Zoom {0}×";
    NOTE_LINES =
        "Lines taken for a title or a comment: {0}",
        "被当作标题或注释的行：{0}",
        "Líneas tomadas como título o comentario: {0}";
    GOAL_AND_MODES = "Goal, stars and modes", "目标、星星和模式", "Meta, estrellas y modos";
    GOAL = "Goal", "目标", "Meta";
    PAR = "Par", "标准步数", "Par";
    BAD_GOAL = "A goal is a whole number from 1 to 9999.", "目标须为 1 到 9999 之间的整数。", "La meta es un número entero de 1 a 9999.";
    BAD_PAR = "Par is two whole numbers, such as 150 200.", "标准步数须为两个整数，例如 150 200。", "El par son dos números enteros, como 150 200.";
    BAD_LEVEL_FILE =
        "This is a level, not a replay, and it has a mistake: {0}",
        "这是关卡而不是回放，而且有错误：{0}",
        "Esto es un nivel, no una repetición, y tiene un error: {0}";
    NO_REPLAY_OR_LEVEL =
        "This is neither a replay nor a level, unless it is badly damaged.",
        "这既不是回放也不是关卡，或者已严重损坏。",
        "Esto no es una repetición ni un nivel, salvo que esté muy dañado.";
    PAR_HELP =
        "The goal is the score that wins. Par is two numbers: the most steps for three stars, and for two. With a seed the food comes the same way each time. Win your level to see how many steps it takes.",
        "目标是获胜所需的得分。标准步数是两个数：得三星和得两星的最多步数。有了种子，食物每次的出现方式都一样。赢一次就能看到需要多少步。",
        "La meta es la puntuación que gana. El par son dos números: el máximo de pasos para tres estrellas y para dos. Con una semilla, la comida sale igual cada vez. Gana tu nivel para ver cuántos pasos lleva.";
    MY_LEVEL = "My level", "我的关卡", "Mi nivel";
    MY_LEVELS = "My levels", "我的关卡", "Mis niveles";
    NEW_LEVEL = "New level", "新建关卡", "Nuevo nivel";
    UNNAMED_LEVEL = "No name", "未命名", "Sin nombre";
    UNFINISHED_LEVEL = "Not playable yet", "还不能玩", "Aún no se puede jugar";
    DELETE = "Delete", "删除", "Borrar";
    DELETE_FOR_GOOD = "Delete this level for good?", "永久删除此关卡？", "¿Borrar este nivel para siempre?";
    DELETE_NOW = "Yes, delete", "确定删除", "Sí, borrar";
}

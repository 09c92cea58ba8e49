//! The games, their settings and their messages.

use super::Phrase;

table! {
    TITLE = "GameBox: Snake", "GameBox：贪吃蛇", "GameBox: Snake";
    DESCRIPTION =
        "A small, quick Snake for phones and keyboards. Click Start and play.",
        "小巧快速的贪吃蛇，手机和键盘都能玩。点击“开始”即可。",
        "Un Snake pequeño y rápido para móvil y teclado. Pulsa Empezar y juega.";
    MENU = "Menu", "菜单", "Menú";
    NO_SCRIPT = "Snake with no script", "无脚本贪吃蛇", "Snake sin scripts";
    LOADING = "Loading…", "加载中…", "Cargando…";
    NO_SUCH_PAGE =
        "There is no page at this address.",
        "此地址没有页面。",
        "No hay ninguna página en esta dirección.";
    BACK_TO_GAME = "Play Snake", "玩贪吃蛇", "Jugar a Snake";

    SNAKE = "Snake", "贪吃蛇", "Snake";
    START = "Start", "开始", "Empezar";
    RESUME = "Resume", "继续", "Seguir";
    PAUSE = "Pause", "暂停", "Pausa";
    PAUSED = "Paused", "已暂停", "En pausa";
    GET_READY = "Get ready", "准备", "Prepárate";
    SCORE = "Score", "得分", "Puntos";
    BEST = "Best", "最佳", "Récord";
    NEW_BEST = "New best!", "新纪录！", "¡Nuevo récord!";
    SOUND = "Sound", "声音", "Sonido";
    HINT_KEYS =
        "Arrows or WASD to steer, Space to pause",
        "方向键或 WASD 转向，空格暂停",
        "Flechas o WASD para girar, Espacio para pausar";
    HINT_TOUCH =
        "Swipe or use the pad to steer",
        "滑动或用方向键转向",
        "Desliza o usa la cruceta para girar";
    RIGHT = "Right", "右", "Derecha";
    DOWN = "Down", "下", "Abajo";
    LEFT = "Left", "左", "Izquierda";
    UP = "Up", "上", "Arriba";

    HIT_WALL = "You hit the wall", "你撞到墙了", "Chocaste con la pared";
    HIT_TAIL = "You bit your own tail", "你咬到自己了", "Te mordiste la cola";
    TRAPPED = "No way out", "无路可走", "Sin salida";
    BOARD_FULL = "You filled the board!", "你填满了棋盘！", "¡Llenaste el tablero!";
    ALL_EATEN = "You ate it all!", "全部吃完了！", "¡Te lo comiste todo!";

    BOARD = "Board", "棋盘", "Tablero";
    CELL_HEAD = "Head", "蛇头", "Cabeza";
    CELL_BODY = "Body", "蛇身", "Cuerpo";
    CELL_FOOD = "Food", "食物", "Comida";
    CELL_WALL = "Wall", "墙", "Pared";
    STATUS = "{0}. Score {1}. {2}", "{0}。得分 {1}。{2}", "{0}. Puntos: {1}. {2}";
    SCORE_IS = "Score {0}.", "得分 {0}。", "Puntos: {0}.";
    HEAD_AT =
        "Head at column {0}, row {1}.",
        "蛇头在第 {0} 列第 {1} 行。",
        "Cabeza en columna {0}, fila {1}.";
    FOOD_AT =
        "Food at column {0}, row {1}.",
        "食物在第 {0} 列第 {1} 行。",
        "Comida en columna {0}, fila {1}.";
    OPEN_WAYS = "Open: {0}.", "可走：{0}。", "Libre: {0}.";

    SETTINGS = "Settings", "设置", "Ajustes";
    DONE = "Done", "完成", "Hecho";
    SIZE = "Size", "大小", "Tamaño";
    SPEED = "Speed", "速度", "Velocidad";
    SPEED_SLOW = "Slow", "慢", "Lenta";
    SPEED_NORMAL = "Normal", "正常", "Normal";
    SPEED_FAST = "Fast", "快", "Rápida";
    SPEED_WILD = "Very fast", "很快", "Muy rápida";
    SPEED_TURN = "One step a key press", "按一下走一步", "Paso a paso";
    SEED = "Seed", "种子", "Semilla";
    SEED_RANDOM = "New each game", "每局不同", "Al azar";
    THEME = "Theme", "主题", "Tema";
    THEME_AUTO = "Like the system", "跟随系统", "Automático";
    THEME_LIGHT = "Light", "浅色", "Claro";
    THEME_DARK = "Dark", "深色", "Oscuro";
    THEME_NIGHT = "Night", "夜晚", "Noche";
    THEME_PLAIN = "Plain", "简洁", "Sencillo";
    THEME_LCD = "Phone LCD", "手机液晶屏", "LCD de móvil";
    THEME_CONTRAST = "High contrast", "高对比度", "Contraste";
    LANGUAGE = "Language", "语言", "Idioma";
    COPY_EMBED = "Copy embed code", "复制嵌入代码", "Copiar código para insertar";
    AS_THE_LEVEL = "As the level says", "跟随关卡", "Como el nivel";
    EDGES = "Edges", "边界", "Bordes";
    EDGES_WALL = "Walls", "墙", "Paredes";
    EDGES_WRAP = "Wrap around", "可穿越", "Abiertos";
    FOODS = "Foods", "食物", "Comidas";
    ONE = "One", "一个", "Una";
    THREE = "Three", "三个", "Tres";
    FIVE = "Five", "五个", "Cinco";
    SPEED_UP = "Speed-up", "加速", "Acelerar";
    PEACEFUL = "Peaceful", "和平模式", "Pacífico";
    ON = "On", "开", "Sí";
    OFF = "Off", "关", "No";

    TILES = "Don’t Tap the White Tile", "别踩白块儿", "No toques la tecla blanca";
    ARCADE = "Arcade", "街机", "Arcade";
    CLASSIC = "Classic", "经典", "Clásico";
    ZEN = "Zen", "禅", "Zen";
    TILES_HINT_KEYS =
        "Hit the lowest black tile: click, or D F J K",
        "点最下面的黑块：用鼠标，或按 D F J K",
        "Toca la negra más baja: clic, o D F J K";
    TILES_HINT_TOUCH = "Tap the lowest black tile", "点最下面的黑块", "Toca la tecla negra más baja";
    TAPPED_WHITE = "You tapped a white tile", "你踩到白块了", "Tocaste una blanca";
    MISSED_BLACK = "A black tile got away", "漏掉了一个黑块", "Se escapó una negra";
    ALL_TILES = "All 50 tiles!", "50 块全部完成！", "¡Las 50 teclas!";
    TIME_UP = "Time’s up!", "时间到！", "¡Se acabó el tiempo!";
    HUNDRED = "100 tiles! Keep going", "100 块！继续", "¡100 teclas! Sigue así";
    SECONDS = "{0} s", "{0} 秒", "{0} s";

    CODE_DAMAGED = "The code is damaged or cut off", "代码已损坏或不完整", "El código está dañado o cortado";
    CODE_NEWER =
        "The code comes from a newer version of GameBox",
        "代码来自更新版本的 GameBox",
        "El código es de una versión más nueva de GameBox";
    CODE_OTHER =
        "The code holds something else than this page shows",
        "代码的内容不是此页面能显示的",
        "El código contiene algo que esta página no muestra";
    CODE_TOO_LONG =
        "The game is longer than the limit of 10 million ticks",
        "对局超过了一千万步的上限",
        "La partida supera el límite de 10 millones de pasos";

    DISMISS = "Dismiss", "关闭", "Cerrar";
    BAD_OPTION =
        "“{1}” is not a valid {0} ({2}), so the default is used.",
        "“{1}”不是有效的 {0}（{2}），已使用默认值。",
        "«{1}» no vale como {0} ({2}), así que se usa el valor por defecto.";
    STORAGE_UNAVAILABLE =
        "This browser’s storage is blocked or full, so scores, settings and games last only until the page closes.",
        "浏览器存储被禁用或已满，得分、设置和对局在页面关闭后不会保留。",
        "El almacenamiento está bloqueado o lleno: puntos, ajustes y partidas solo duran hasta cerrar la página.";
    STORAGE_NEWER =
        "Some saved data comes from a newer GameBox. It is left untouched, and what would replace it is not saved.",
        "部分数据来自更新版本的 GameBox，将保持原样，不会被覆盖。",
        "Hay datos de un GameBox más nuevo. No se tocan, y lo que los sustituiría no se guarda.";
    STORAGE_SET_ASIDE =
        "Some saved data could not be read, and was set aside.",
        "部分数据无法读取，已另行保存。",
        "Algunos datos no se pudieron leer y se apartaron.";
}

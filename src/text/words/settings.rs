// The settings dialog.

table! {
    SETTINGS = "Settings", "设置", "Ajustes";
    DONE = "Done", "完成", "Hecho";
    SIZE = "Size", "大小", "Tamaño";
    SPEED = "Speed", "速度", "Velocidad";
    SPEED_SLOW = "Slow", "慢", "Lenta";
    SPEED_NORMAL = "Normal", "正常", "Normal";
    SPEED_FAST = "Fast", "快", "Rápida";
    SPEED_WILD = "Very fast", "很快", "Muy rápida";
    SPEED_TURN = "Step by step", "按一下走一步", "Paso a paso";
    SEED = "Seed", "种子", "Semilla";
    SEED_RANDOM = "New each game", "每局不同", "Al azar";
    THEME = "Theme", "主题", "Tema";
    THEME_AUTO = "Auto", "自动", "Auto";
    THEME_LIGHT = "Light", "浅色", "Claro";
    THEME_DARK = "Dark", "深色", "Oscuro";
    THEME_NIGHT = "Night", "夜晚", "Noche";
    THEME_PLAIN = "Plain", "简洁", "Sencillo";
    THEME_LCD = "LCD", "液晶屏", "LCD";
    THEME_CONTRAST = "Contrast", "高对比", "Contraste";
    LANGUAGE = "Language", "语言", "Idioma";
    COPY_EMBED = "Copy embed code", "复制嵌入代码", "Copiar código para insertar";
    THIS_LEVEL = "This level", "本关卡", "Este nivel";
    MODES = "Modes", "模式", "Modos";
    SURPRISE_ME = "Surprise me", "随机组合", "Sorpresa";
    SNAKE_COLOUR = "Snake", "蛇的颜色", "Serpiente";
    FRUIT = "Fruit", "水果", "Fruta";
    FEEL = "Feel", "反馈", "Efectos";
    VIBRATION = "Vibration", "振动", "Vibración";
    BACK_TO_CLASSIC = "Back to classic", "恢复经典", "Volver al clásico";
    CONTROLS = "Controls", "操作", "Controles";
    STEERING = "Steering", "转向方式", "Giros";
    FOUR_WAYS = "Four ways", "四个方向", "Cuatro direcciones";
    LEFT_AND_RIGHT = "The snake’s left and right", "蛇的左和右", "Su izquierda y su derecha";
    ARROW_PAD = "Arrow pad", "方向按钮", "Cruceta";
    ON_TOUCH_SCREENS = "On touch screens", "触屏时", "Con pantalla táctil";
    ALWAYS = "Always", "始终", "Siempre";
    NEVER = "Never", "从不", "Nunca";
    SWIPE_LENGTH = "Length of a swipe", "滑动距离", "Largo del gesto";
    SHORT = "Short", "短", "Corto";
    LONG = "Long", "长", "Largo";
    CHOOSE_KEYS = "Choose keys", "自选按键", "Elegir teclas";
    FORGET_KEYS = "Forget them", "清除", "Olvidarlas";
    PRESS_KEY_FOR = "Press the key for {0}.", "请按“{0}”对应的键。", "Pulsa la tecla para {0}.";
    KEY_IS_TAKEN =
        "That key is taken. Press another for {0}.",
        "这个键已被占用，请为“{0}”另选一个。",
        "Esa tecla está ocupada. Pulsa otra para {0}.";
    ADVANCED = "Advanced", "高级", "Avanzado";
    BAD_SEED =
        "A seed is a whole number from 0 to 4294967295.",
        "种子须为 0 到 4294967295 之间的整数。",
        "La semilla es un número entero de 0 a 4294967295.";
}

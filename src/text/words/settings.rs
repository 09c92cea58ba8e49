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
    BAD_SEED =
        "A seed is a whole number from 0 to 4294967295.",
        "种子须为 0 到 4294967295 之间的整数。",
        "La semilla es un número entero de 0 a 4294967295.";
}

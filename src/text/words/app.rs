// What every page has, and its messages.

table! {
    TITLE = "GameBox: Snake", "GameBox：贪吃蛇", "GameBox: Snake";
    DESCRIPTION =
        "A small, quick Snake for phones and keyboards. Click Start and play.",
        "小巧快速的贪吃蛇，手机和键盘都能玩。点击“开始”即可。",
        "Un Snake pequeño y rápido para móvil y teclado. Pulsa Empezar y juega.";
    NAV_PLAY = "Play", "游戏", "Jugar";
    NAV_DAILY = "Daily", "每日", "Diario";
    NAV_TILES = "Tiles", "白块", "Piano";
    MORE = "More", "更多", "Más";
    NO_SCRIPT = "Snake with no script", "无脚本贪吃蛇", "Snake sin scripts";
    LOADING = "Loading…", "加载中…", "Cargando…";
    PART_FAILED =
        "This could not be loaded. Check the connection and try again, or reload the page. Your game is kept.",
        "无法加载这部分内容。请检查网络后重试，或刷新页面。你的游戏仍然保留。",
        "No se pudo cargar esto. Comprueba la conexión y reinténtalo, o recarga la página. Tu partida se conserva.";
    TRY_AGAIN = "Try again", "重试", "Reintentar";
    NO_SUCH_PAGE =
        "There is no page at this address.",
        "此地址没有页面。",
        "No hay ninguna página en esta dirección.";
    BACK_TO_GAME = "Play Snake", "玩贪吃蛇", "Jugar a Snake";

    CODE_DAMAGED =
        "The link or code is damaged or cut off",
        "链接或代码已损坏或不完整",
        "El enlace o el código está dañado o cortado";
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
    CANCEL = "Cancel", "取消", "Cancelar";
}

// The X-ray and the lessons.

table! {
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
}

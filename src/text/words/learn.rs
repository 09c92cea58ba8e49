// The X-ray, and what surrounds the lessons and the course.

table! {
    XRAY = "X-ray", "透视", "Rayos X";
    COMPONENTS = "Components", "组件", "Componentes";
    SIGNALS = "Signals and the turn queue", "信号与转向队列", "Señales y cola de giros";
    BOARD_VALUE = "{0}, walls: {1}", "{0}，墙：{1}", "{0}, paredes: {1}";
    REWRITTEN =
        "Tick {0} rewrote {1} of {2} cells.",
        "第 {0} 步改写了 {2} 个格子中的 {1} 个。",
        "El paso {0} reescribió {1} de {2} celdas.";
    WHO_WOKE = "Who woke in this tick", "这一步唤醒了谁", "Quién despertó en este paso";
    EVENT = "Event", "事件", "Evento";
    SIGNAL = "Signal", "信号", "Señal";
    COMPONENT = "Component", "组件", "Componente";
    GAME_LOADED = "(loaded)", "（载入）", "(cargado)";
    WOKE = "woke", "已唤醒", "despertó";
    SLEPT = "slept", "未唤醒", "no despertó";
    SOURCE = "Source", "源码", "Código";
    SOURCE_OF = "Source of {0}", "{0} 的源码", "Código de {0}";
    FREEZE = "Freeze", "定格", "Congelar";
    RUN = "Run", "运行", "Ejecutar";
    RESET = "Reset", "重置", "Restablecer";
    RUN_SHORTCUT = "Ctrl+Enter runs it too", "也可按 Ctrl+Enter 运行", "También con Ctrl+Intro";
    TRY_IT = "Try it", "试一试", "Pruébalo";
    LEARN = "Learn", "学习", "Aprender";
    BUILD_IT = "Build it yourself", "自己动手做", "Constrúyelo tú";
    BUILD_IT_IS =
        "Write a whole Snake in Rust, step by step, and then design a game of your own.",
        "用 Rust 一步步写出完整的贪吃蛇，再设计一个你自己的游戏。",
        "Escribe un Snake completo en Rust, paso a paso, y luego diseña tu propio juego.";
    XRAY_IS =
        "See the signals and components wake as you play.",
        "边玩边看信号和组件被唤醒。",
        "Mira cómo despiertan las señales y los componentes mientras juegas.";
    WATCH_COMPUTER_IS =
        "See what each of our bots plans.",
        "看看我们的每个机器人如何规划。",
        "Mira qué planea cada uno de nuestros bots.";
    NO_SCRIPT_IS =
        "The same rules, in HTML and CSS alone.",
        "同样的规则，只用 HTML 和 CSS。",
        "Las mismas reglas, solo con HTML y CSS.";
    WRITE_A_BOT = "Write a bot", "写一个机器人", "Escribe un bot";
    WRITE_A_BOT_IS =
        "A few lines of JavaScript, here in the browser. Nothing to install.",
        "就在浏览器里写几行 JavaScript，无需安装。",
        "Unas líneas de JavaScript, aquí en el navegador. Sin instalar nada.";
    THE_TOUR = "The tour", "源码导览", "El recorrido";
    LEARN_INTRO =
        "See how this game is made, in short lessons on its real source. A little Rust is enough.",
        "通过基于真实源码的简短课程，了解这个游戏是怎么做的。懂一点 Rust 就够了。",
        "Mira cómo está hecho este juego, en lecciones breves sobre su código real. Basta con un poco de Rust.";
    CORE_PATH = "The core path", "核心课程", "La ruta básica";
    CORE_PATH_IS =
        "Components and signals. Read these in order.",
        "组件与信号。请按顺序阅读。",
        "Componentes y señales. Léelas en orden.";
    OPTIONAL_LESSONS = "Optional lessons", "选修课程", "Lecciones opcionales";
    OPTIONAL_LESSONS_ARE =
        "What else the same rules make possible. Choose any.",
        "同一套规则还能做什么。可任选。",
        "Qué más permiten las mismas reglas. Elige las que quieras.";
    EXERCISES = "Exercises", "练习", "Ejercicios";
    EXERCISES_ARE =
        "Change the real game on your own computer. Each has a worked solution.",
        "在自己的电脑上修改真正的游戏。每题都有参考解答。",
        "Cambia el juego real en tu ordenador. Cada uno tiene su solución.";
    MODEL_WRITTEN =
        "This translation is model-written. The code and its comments are in English.",
        "本译文由语言模型撰写。代码及其注释为英文。",
        "Esta traducción la escribió un modelo de lenguaje. El código y sus comentarios están en inglés.";
    BACK_TO_STEP = "Back: {0}", "上一步：{0}", "Atrás: {0}";
    ON_TO_STEP = "Next: {0}", "下一步：{0}", "Siguiente: {0}";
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

// The player's records.

table! {
    RECORDS = "Records", "战绩", "Marcas";
    GAMES_FINISHED = "Games finished:", "已完成的对局：", "Partidas terminadas:";
    NO_RECORDS =
        "Finish a game of Snake or Tiles, and your figures begin here.",
        "完成一局贪吃蛇或别踩白块儿，这里就会开始记录。",
        "Termina una partida de Snake o de Piano y tus cifras empezarán aquí.";
    RECORDS_STAY_HERE =
        "Stages, dailies, duels and races are not counted here. The records stay in this browser, and go in your saves file.",
        "旅程关卡、每日挑战、对战和比赛不计入这里。战绩保存在此浏览器中，也会写入存档文件。",
        "Aquí no cuentan las etapas, los retos diarios, los duelos ni las carreras. Las marcas se quedan en este navegador y van en tu archivo de datos.";
    SETUP = "Setup", "玩法", "Configuración";
    GAMES = "Games", "对局", "Partidas";
    DATE = "Date", "日期", "Fecha";
    DECIMAL_MARK = ".", ".", ",";
    MEAN_OF_TEN = "Mean of the last ten", "最近十局的平均分", "Media de las últimas diez";
    SCORES_OVER_TIME = "Scores over time", "得分随时间的变化", "Puntos a lo largo del tiempo";
    TILES_A_MINUTE =
        "These figures are tiles a minute, and a lost game counts as 0.",
        "这些数字是每分钟的块数，输掉的一局记为 0。",
        "Estas cifras son teclas por minuto, y una partida perdida cuenta como 0.";
    PALE_BARS =
        "A pale bar is the mean of several older games.",
        "浅色的柱子是较早几局的平均分。",
        "Una barra clara es la media de varias partidas antiguas.";
    YOUR_BESTS = "Your bests", "你的最佳", "Tus mejores";
    HIGHEST_SCORE = "Highest score: {0}", "最高得分：{0}", "Puntuación más alta: {0}";
    STEPS_TO_SCORE = "Fewest steps to {0}: {1}", "得 {0} 分的最少步数：{1}", "Menos pasos hasta {0}: {1}";
    STEPS_TO_FULL =
        "Fewest steps to a full board: {0}",
        "填满棋盘的最少步数：{0}",
        "Menos pasos hasta llenar el tablero: {0}";
    HOW_GAMES_END = "How games end", "对局如何结束", "Cómo acaban las partidas";
}

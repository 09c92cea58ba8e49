// The daily challenge.

table! {
    DAILY = "Daily challenge", "每日挑战", "Reto diario";
    DAILY_OF = "Daily challenge {0}", "每日挑战 {0}", "Reto diario {0}";
    DAILY_INTRO =
        "Everyone gets the same board, and one ranked try.",
        "所有人同一张地图，每人只有一次计入排名的机会。",
        "Un mismo tablero para todos y un solo intento que puntúa.";
    DAILY_EDGES_KILL = "The edges are walls.", "边界就是墙。", "Los bordes son paredes.";
    DAILY_EDGES_WRAP = "The edges wrap around.", "可以穿越边界。", "Los bordes se atraviesan.";
    THREE_FOODS = "Three foods lie out at once.", "同时有三个食物。", "Hay tres comidas a la vez.";
    ABOUT_DAILY_SNAKE = "Eat all you can among the walls.", "在墙壁之间尽量多吃。", "Come todo lo que puedas entre las paredes.";
    ABOUT_DAILY_TILES =
        "Tap the black tiles as they come, ever faster, and never a white one.",
        "点中不断加速落下的黑块，别碰白块。",
        "Toca las negras, cada vez más rápidas, y nunca una blanca.";
    WARM_UP = "Warm up on a similar board", "先在类似的地图上热身", "Calentar en un tablero parecido";
    WARMING_UP = "Warm-up: not today’s board", "热身：不是今天的地图", "Calentamiento: no es el de hoy";
    PLAYING_AS = "Playing as", "你的名字：", "Juegas como";
    CHANGE_NAME = "Change", "修改", "Cambiar";
    SAVE_NAME = "Save", "保存", "Guardar";
    MAKE_NAME_PUBLIC = "Show my name in the public standings", "在公开排行榜上显示我的名字", "Mostrar mi nombre en la clasificación pública";
    ALL_SEE_NAME =
        "Anyone who opens this site will see your name in the standings.",
        "任何打开本网站的人都能在排行榜上看到你的名字。",
        "Cualquiera que abra este sitio verá tu nombre en la clasificación.";
    GROUPS_SEE_NAME =
        "Only groups that you join will see your name. The public standings show an alias.",
        "只有你加入的小组能看到你的名字，公开排行榜上显示的是化名。",
        "Solo los grupos a los que te unas verán tu nombre. En la clasificación pública sale un alias.";
    ERASE_NAME = "Erase my name", "删除我的名字", "Borrar mi nombre";
    ERASING_LEAVES_ALIAS =
        "An alias takes its place on every day and in your groups. Your results stay.",
        "每天的排行榜和你的小组都会改用化名，成绩会保留。",
        "Un alias lo sustituye en todos los días y en tus grupos. Tus resultados se quedan.";
    ERASE_NOW = "Yes, erase", "确定删除", "Sí, borrar";
    SOMEONE_ELSE = "Someone else is playing", "换一个人玩", "Juega otra persona";
    PLAYED_BEFORE = "Have you played here before? Choose yourself:", "以前在这里玩过？请选择你自己：", "¿Ya has jugado aquí? Elige quién eres:";
    NAMELESS_PLAYER =
        "Playing as {0}, who has no name but has results or groups here. If that is not you:",
        "当前是{0}：没有名字，但在这里有成绩或小组。如果不是你：",
        "Juegas como {0}, que no tiene nombre pero sí resultados o grupos aquí. Si no eres tú:";
    PLAYER_NUMBER = "Player {0}", "玩家 {0}", "Jugador {0}";
    REPLAY_WAITS =
        "A ranked game of the daily challenge appears here once its day is over.",
        "每日挑战中计入排名的对局，会在当天结束后显示在这里。",
        "La partida que puntúa en el reto diario aparece aquí cuando acaba su día.";
    PLAY_ON = "Play again, unranked", "再玩一局（不计排名）", "Repetir sin clasificar";
    AHEAD_OF =
        "You outscored {0} of {1} others ({2} %).",
        "在其他 {1} 人中，你的得分超过了 {0} 人（{2}%）。",
        "Superaste a {0} de {1} ({2} %).";
    FIRST_TO_FINISH = "Nobody else has finished yet.", "还没有其他人完成。", "Nadie más ha terminado aún.";
    PLAYERS = "Players: {0}", "参加人数：{0}", "Participantes: {0}";
    NO_ENTRIES_YET = "Nobody has finished yet. Be the first!", "还没有人完成，来当第一个吧！", "Nadie ha terminado aún. ¡Estrénalo tú!";
    DAY_TO_COME = "This day has not come yet.", "这一天还没到。", "Este día aún no ha llegado.";
    DAY_HAD_NO_BOARD = "Nobody played on this day, so it has no board.", "这一天没有人玩，所以没有地图。", "Nadie jugó este día, así que no tiene tablero.";
    IN_GRACE =
        "The day is over, but games begun before midnight can arrive for {0} min more. Then its board and replays open.",
        "这一天已结束，但午夜前开始的对局还可在 {0} 分钟内提交。之后将公开地图和回放。",
        "El día acabó, pero las partidas empezadas antes de medianoche pueden llegar durante {0} min más. Después se abren el tablero y las repeticiones.";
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
        "Your result is kept in this browser. It is sent from any page of GameBox as soon as the server answers.",
        "你的成绩已保存在此浏览器中。服务器一恢复，就会从 GameBox 的任意页面提交。",
        "Tu resultado está guardado en este navegador. Se enviará desde cualquier página de GameBox en cuanto responda el servidor.";
    DISCARD_RESULT = "Discard this result", "放弃这个成绩", "Descartar este resultado";
    DISCARDING_LOSES = "It will never be ranked.", "它将不再计入排名。", "Ya no se clasificará.";
    DISCARD_NOW = "Yes, discard", "确定放弃", "Sí, descartar";
    NOT_RANKED =
        "Your game of {0} was not ranked. The server says: {1}.",
        "你在 {0} 的对局未计入排名。服务器提示：{1}。",
        "Tu partida del {0} no se clasificó. El servidor dice: {1}.";
    RANK = "Rank", "排名", "Puesto";
    NAME = "Name", "名字", "Nombre";
    COPY_RESULT = "Copy result", "复制成绩", "Copiar resultado";
    SHARE_LINE =
        "GameBox daily {0} 🐍 score {1}, rank {2}",
        "GameBox 每日挑战 {0} 🐍 得分 {1}，第 {2} 名",
        "Reto diario de GameBox {0} 🐍 {1} puntos, puesto {2}";
    TOP_SO_FAR = "Top 10 so far", "当前前十名", "Los 10 mejores por ahora";
    FINAL_TOP = "Final top 10", "最终前十名", "Los 10 mejores del día";
    NO_ENTRIES = "Nobody finished this board.", "没有人完成这张地图。", "Nadie terminó este tablero.";
    NEXT_BOARD_IN = "Next board in {0}", "距下一张地图 {0}", "Próximo tablero en {0}";
    SHARE_LINE_UNRANKED =
        "GameBox daily {0} 🐍 score {1}",
        "GameBox 每日挑战 {0} 🐍 得分 {1}",
        "Reto diario de GameBox {0} 🐍 {1} puntos";
    BRONZE = "Bronze", "铜牌", "Bronce";
    SILVER = "Silver", "银牌", "Plata";
    GOLD = "Gold", "金牌", "Oro";
    MEDAL_SCORES = "The scores for medals", "奖牌所需的得分", "Los puntos de cada medalla";
    MEDAL_EARNED = "Your medal: {0}", "你获得了{0}", "Tu medalla: {0}";
    SHORT_OF_BRONZE = "{0} short of bronze", "离铜牌还差 {0} 分", "A {0} del bronce";
    YOUR_DAYS = "Your days", "你的日历", "Tus días";
    MONTH_BEFORE = "The month before", "上个月", "El mes anterior";
    MONTH_AFTER = "The month after", "下个月", "El mes siguiente";
    PLAYED_THAT_DAY = "Played", "已参加", "Jugado";
    STREAK = "Days in a row: {0}", "连续天数：{0}", "Días seguidos: {0}";
    PAST_DAYS = "Past days", "往期", "Días anteriores";
    TODAY = "Today", "今天", "Hoy";
    PRACTISE = "Practise", "练习", "Practicar";
    UNRANKED = "Unranked", "不计排名", "Sin clasificación";
    BACK = "Back", "返回", "Volver";
    SAME_FOR_ALL =
        "Everyone has this board today. After a game, challenge a friend to beat your score.",
        "今天所有人都玩这张地图。玩完后，可以向朋友发起挑战。",
        "Hoy todos tienen este tablero. Al acabar, reta a alguien a superar tu puntuación.";
    PLAY_UNRANKED = "Play unranked", "不计排名玩一局", "Jugar sin clasificar";
    OUTDATED =
        "This page is older than today’s rules. If it does not update by itself, reload it.",
        "此页面比今天的规则旧。如果没有自动更新，请刷新。",
        "Esta página es anterior a las reglas de hoy. Si no se actualiza sola, recárgala.";
    ENDS_THE_TRY = "This ends today’s only try.", "这会结束今天唯一的机会。", "Así acaba tu único intento de hoy.";
    SEND_NOW = "Yes, send", "确定提交", "Sí, enviar";
    RESULT_WAITS = "Not sent yet. It waits for the server.", "尚未提交，正在等待服务器。", "Aún sin enviar: espera al servidor.";
    TOO_LATE = "That day is over, so this game does not count.", "那一天已结束，这一局不计排名。", "Ese día ya acabó: esta partida no cuenta.";
    PLAYED_ELSEWHERE =
        "You finished in another tab, so this game does not count.",
        "你已在另一个标签页中完成，这一局不计排名。",
        "Ya acabaste en otra pestaña: esta partida no cuenta.";
    TODAYS_CHALLENGE = "Today’s challenge", "今日挑战", "Reto de hoy";

    // What the server says, by its status.
    ENTRY_REMOVED = "the host removed this entry", "主办方删除了这条成绩", "quien organiza quitó este resultado";
    ATTEMPT_UNKNOWN = "there is no such attempt", "没有这次挑战的记录", "no existe ese intento";
    OTHER_GAME_FIRST = "another game came first", "已先收到另一局", "antes llegó otra partida";
    DAY_IS_FINAL = "the day’s results are already final", "当天的成绩已经确定", "los resultados del día ya son definitivos";
    NOT_ACCEPTED = "the request was not accepted", "请求未被接受", "no se aceptó la petición";
}

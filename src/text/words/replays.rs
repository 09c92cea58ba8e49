// Replays, races and the autopilot.

table! {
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
    PILOT_SWIFT = "Swift: the fewest steps", "Swift：步数最少", "Swift: los mínimos pasos";
    SKIP_TO_END = "Skip to the end", "跳到结局", "Saltar al final";
    PLAN = "Plan", "路线", "Plan";
    COMPUTER_STUCK = "The computer is going in circles", "电脑在原地绕圈", "El ordenador da vueltas sin comer";
    PILOT_SAFE = "Safe: takes the long way", "Safe：宁可绕远", "Safe: da el rodeo";
    PILOT_GREEDY = "Greedy: straight for the food", "Greedy：直奔食物", "Greedy: directo a la comida";
    TICKS_TO_BEAT = "Reach {0} in under {1} steps", "用少于 {1} 步得到 {0} 分", "Llega a {0} en menos de {1} pasos";
    GHOST_WON = "The ghost wins", "幽灵赢了", "Gana el fantasma";
    A_CHALLENGE = "A challenge", "挑战", "Un reto";
    A_FRIEND = "Your friend", "你的朋友", "Tu rival";
    UNNAMED_BEATEN = "You beat your friend!", "你赢了朋友！", "¡Ganaste a tu rival!";
    INVITATION = "{0} scored {1}. Beat it?", "{0}的得分是 {1}。你能超过吗？", "{0} hizo {1}. ¿Lo superas?";
    TO_BEAT = "To beat: {0}", "目标：{0}", "Meta: {0}";
    FRIEND_BEATEN = "You beat {0}!", "你赢了{0}！", "¡Ganaste a {0}!";
    FRIEND_WON = "{0} wins", "{0}赢了", "{0} gana";
    RACE_TIED = "A dead heat", "平局", "Empate";
    LONG_GAME = "A game of {0} steps", "共 {0} 步的对局", "Una partida de {0} pasos";
    MILLIS_A_STEP = "{0} ms a step", "每步 {0} 毫秒", "{0} ms por paso";
    COMPUTER_CRASHED = "The computer hit something", "电脑撞上了", "El ordenador chocó";
    COMPUTER_FILLED = "The computer filled the board", "电脑填满了棋盘", "El ordenador llenó el tablero";
    COMPUTER_ATE = "The computer ate it all", "电脑全部吃完了", "El ordenador se lo comió todo";
    WALL_WAS_HIT = "Hit the wall", "撞到墙了", "Chocó con la pared";
    TAIL_WAS_BITTEN = "Bit its own tail", "咬到自己了", "Se mordió la cola";
    BOARD_WAS_FILLED = "Filled the board!", "填满了棋盘！", "¡Tablero lleno!";
    ALL_WAS_EATEN = "Ate it all!", "全部吃完了！", "¡Se lo comió todo!";
    POISON_WAS_EATEN = "Ate the poison", "吃到毒蘑菇了", "Se comió el veneno";
    WHITE_WAS_TAPPED = "Tapped a white tile", "踩到白块了", "Tocó una blanca";
}

// What surrounds any game.

table! {
    START = "Start", "开始", "Empezar";
    PLAY_AGAIN = "Play again", "再玩一局", "Otra vez";
    RESUME = "Resume", "继续", "Seguir";
    PAUSE = "Pause", "暂停", "Pausa";
    PAUSED = "Paused", "已暂停", "En pausa";
    GET_READY = "Get ready", "准备", "Prepárate";
    SCORE = "Score", "得分", "Puntos";
    BEST = "Best", "最佳", "Récord";
    NEW_BEST = "New best!", "新纪录！", "¡Nuevo récord!";
    BEST_IS = "Best {0}", "最佳 {0}", "Récord: {0}";
    BEST_WAS = "Best was {0}", "原纪录 {0}", "Antes: {0}";
    YOUR_AVERAGE = "Your average is {0}", "你的平均分是 {0}", "Tu media es {0}";
    GAME_OVER = "Game over", "游戏结束", "Fin de la partida";
    WELL_PLAYED = "Well played!", "玩得好！", "¡Bien jugado!";
    GIVE_UP = "Give up", "放弃", "Rendirse";
    GAVE_UP = "You gave up", "你放弃了", "Te rendiste";
    CHALLENGE = "Challenge a friend", "挑战朋友", "Reta a alguien";
    CHALLENGE_BACK = "Challenge back", "回敬挑战", "Devuelve el reto";
    DARE = "I scored {0} in GameBox. Beat it?", "我在 GameBox 得了 {0} 分。你能超过吗？", "Hice {0} en GameBox. ¿Lo superas?";
    SEND = "Send", "发送", "Enviar";
    LINK_COPIED = "Link copied", "链接已复制", "Enlace copiado";
    LINK_TO_SEND = "The link to send", "要发送的链接", "El enlace para enviar";
    SIGN_IT = "Your name, for the challenge (optional)", "你的名字，用于挑战（可选）", "Tu nombre, para el reto (opcional)";
    FREE_PLAY = "Free play", "自由游戏", "Juego libre";
    SOUND = "Sound", "声音", "Sonido";
    STATUS = "{0}{1} Score {2}. {3}", "{0}{1}得分 {2}。{3}", "{0}{1} Puntos: {2}. {3}";
    FULL_STOP = ".", "。", ".";
    SCORE_IS = "Score {0}.", "得分 {0}。", "Puntos: {0}.";
}

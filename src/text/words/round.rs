// What surrounds any game.

table! {
    START = "Start", "开始", "Empezar";
    RESUME = "Resume", "继续", "Seguir";
    PAUSE = "Pause", "暂停", "Pausa";
    PAUSED = "Paused", "已暂停", "En pausa";
    GET_READY = "Get ready", "准备", "Prepárate";
    SCORE = "Score", "得分", "Puntos";
    BEST = "Best", "最佳", "Récord";
    NEW_BEST = "New best!", "新纪录！", "¡Nuevo récord!";
    SOUND = "Sound", "声音", "Sonido";
    STATUS = "{0}. Score {1}. {2}", "{0}。得分 {1}。{2}", "{0}. Puntos: {1}. {2}";
    SCORE_IS = "Score {0}.", "得分 {0}。", "Puntos: {0}.";
}

// The journey.

table! {
    JOURNEY = "Journey", "旅程", "Viaje";
    JOURNEY_MAP = "Map", "地图", "Mapa";
    YOU_ARE_HERE = "You are here", "你在这里", "Estás aquí";
    STARS_IN_ALL = "Stars: {0} of {1}", "星星：{0} / {1}", "Estrellas: {0} de {1}";
    STARS_UNLOCK = "What stars unlock", "星星可解锁", "Lo que abren las estrellas";
    UNLOCKED = "New in Settings: {0}!", "设置里新增：{0}！", "Nuevo en Ajustes: ¡{0}!";
    NEXT_STAGE = "Next stage", "下一关", "Siguiente etapa";
    JOURNEYS_END = "The end! See the map", "到终点了！看地图", "¡Fin! Ver el mapa";
    SKIP_STAGE = "Skip", "跳过", "Saltar";
    WATCH_HINT = "Watch a hint", "看提示", "Ver una pista";
    TIP_PEACEFUL = "Here a bump does no harm.", "在这里撞一下也没关系。", "Aquí un choque no hace daño.";
    TIP_DEADLY = "Now a crash ends the game.", "现在撞上就会结束游戏。", "Ahora un choque acaba la partida.";
    TIP_WRAP = "A dotted edge leads to the other side.", "虚线边界通向对面。", "Un borde de puntos lleva al otro lado.";
    TIP_SPEED_UP = "Each food makes you faster.", "每吃一个食物就更快。", "Cada comida te hace ir más rápido.";
    RESTART = "Restart", "重来", "Reiniciar";
    HINT_FOR = "Hint: {0}", "提示：{0}", "Pista: {0}";
    MY_TURN = "My turn", "我来试试", "Me toca";
    STEPS_LEFT = "steps left: {0}", "还剩 {0} 步", "quedan: {0}";
    WORLDS_SPEED = "By world", "随世界", "Según el mundo";
}

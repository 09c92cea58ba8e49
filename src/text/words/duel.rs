// The duel.

table! {
    DUEL = "Duel", "对战", "Duelo";
    SPOTS = "Spots", "斑点", "Lunares";
    STRIPES = "Stripes", "条纹", "Rayas";
    THE_COMPUTER = "Computer", "电脑", "CPU";
    RIVAL = "Rival", "对手", "Rival";
    TWO_PLAYERS = "2 players", "双人", "Entre dos";
    RIVAL_EASY = "Easy", "简单", "Fácil";
    RIVAL_NORMAL = "Normal", "普通", "Normal";
    RIVAL_HARD = "Hard", "困难", "Difícil";
    FIRST_TO_THREE = "First to three rounds", "先赢三局者胜", "A tres victorias";
    AGAINST_COMPUTER = "You against the computer", "你对电脑", "Tú contra el ordenador";
    ON_THIS_DEVICE = "Two people, or you against the computer", "双人对战，或与电脑对战", "Entre dos, o contra el ordenador";
    REMATCH = "Rematch", "再来一场", "Revancha";
    NEW_MATCH = "New match", "重新比赛", "Nuevo duelo";

    DUEL_RULE = "Head-on, the longer snake wins", "迎头相撞，长蛇获胜", "De frente, gana la más larga";
    DUEL_HINT_KEYS =
        "WASD against the arrows. Head-on, the longer snake wins",
        "WASD 对方向键。迎头相撞，长蛇获胜",
        "WASD contra flechas. De frente, gana la más larga";
    WASD = "WASD", "WASD", "WASD";
    ARROWS = "Arrow keys", "方向键", "Flechas";
    LEFT_HALF = "Left half", "左半屏", "Mitad izquierda";
    RIGHT_HALF = "Right half", "右半屏", "Mitad derecha";
    SWIPE_HERE = "Swipe on this side", "在这一侧滑动", "Desliza en este lado";
    ITS_LENGTH = "Length", "长度", "Longitud";

    YOU_WIN_ROUND = "You win the round", "这一局你赢了", "Ganas la ronda";
    YOU_WIN_MATCH = "You win the match!", "你赢得了比赛！", "¡Ganas el duelo!";
    WINS_ROUND = "{0} wins the round", "{0}赢得本局", "{0} gana la ronda";
    WINS_MATCH = "{0} wins the match", "{0}赢得比赛", "{0} gana el duelo";
    A_TIE = "A draw", "平局", "Empate";
    SPOTS_WON = "Spots won", "斑点获胜", "Ganó Lunares";
    STRIPES_WON = "Stripes won", "条纹获胜", "Ganó Rayas";
    LOST_TO_WALL = "{0} hit the wall", "{0}撞到了墙", "{0} chocó con la pared";
    LOST_TO_TAIL = "{0} bit their own tail", "{0}咬到了自己", "{0} se mordió la cola";
    LOST_TO_BODY = "{0} ran into {1}", "{0}撞上了{1}", "{0} chocó con {1}";
    LOST_HEAD_ON = "Head-on, and {0} was longer", "迎头相撞，{0}更长", "De frente, y {0} medía más";
    BOTH_HEAD_ON = "They met head-on", "双方迎头相撞", "Chocaron de frente";
    BOTH_HIT_WALL = "Both hit the wall", "双方都撞到了墙", "Las dos chocaron con la pared";

    SPOTS_HEAD = "Spotted head", "斑点蛇头", "Cabeza con lunares";
    SPOTS_BODY = "Spotted body", "斑点蛇身", "Cuerpo con lunares";
    STRIPES_HEAD = "Striped head", "条纹蛇头", "Cabeza con rayas";
    STRIPES_BODY = "Striped body", "条纹蛇身", "Cuerpo con rayas";
    WHO_IS_WHO = "{0} has spots, and {1} has stripes.", "{0}是斑点蛇，{1}是条纹蛇。", "{0} lleva lunares y {1} lleva rayas.";
    YOU_ARE = "You are {0}.", "你是{0}。", "Eres {0}.";
    IS_LONG = "{0}: length {1}.", "{0}：长度 {1}。", "{0}: longitud {1}.";
    WALLS_CLOSE = "The walls are closing in.", "墙正在收拢。", "Las paredes se cierran.";
    WALLS_CLOSE_IN = "Steps until the walls close in: {0}.", "墙将在 {0} 步后收拢。", "Pasos hasta que se cierren las paredes: {0}.";
}

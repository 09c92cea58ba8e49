// A class: its codes, its races and its work.

table! {
    JOIN_WITH_CODE = "Join with a code", "输入代码加入", "Entrar con un código";
    CLASS_CODE = "Class code", "班级代码", "Código de clase";
    ABOUT_CODES =
        "Type the six letters and digits that your teacher or your friend is showing.",
        "请输入老师或朋友屏幕上显示的六位字母和数字。",
        "Escribe las seis letras y cifras que muestra tu docente o tu amigo.";
    NO_SUCH_CODE =
        "There is no such code. Check each letter; a code also ends after a few hours.",
        "没有这个代码。请逐个核对字母；代码在几小时后也会失效。",
        "Ese código no existe. Revisa cada letra; además, un código caduca a las pocas horas.";
    TOO_MANY_CODES =
        "Too many tries have come from here. Check each letter, or try again in {0} s.",
        "这里尝试的次数太多。请逐个核对字母，或在 {0} 秒后重试。",
        "Han llegado demasiados intentos desde aquí. Revisa cada letra o vuelve a intentarlo en {0} s.";
    CODES_NEED_SERVER =
        "This site has no GameBox server, so it has no codes. Check the address.",
        "此网站没有 GameBox 服务器，因此没有代码。请核对网址。",
        "Este sitio no tiene un servidor de GameBox, así que no tiene códigos. Revisa la dirección.";
    TYPE_CODE_AT = "Type this code at", "请在此网址输入代码：", "Escribe este código en";
    CODE_AND_QR = "Show a code", "显示代码", "Mostrar un código";
    ONLY_THIS_MACHINE =
        "Only this computer can reach this address. To let other devices in, join their network, run “make class” or “gamebox serve --host 0.0.0.0”, and reload.",
        "只有这台电脑能访问此地址。若要让其他设备加入，请连上同一网络，运行“make class”或“gamebox serve --host 0.0.0.0”，然后刷新。",
        "Solo este ordenador llega a esta dirección. Para que entren otros dispositivos, conéctate a su red, ejecuta «make class» o «gamebox serve --host 0.0.0.0» y recarga.";
    GROUPS_PAGES = "The group’s pages", "小组页面", "Páginas del grupo";

    RACES = "Races", "竞赛", "Carreras";
    START_A_RACE = "Start a race", "开始竞赛", "Empezar una carrera";
    RACE_LENGTH = "The race’s length", "竞赛时长", "Duración de la carrera";
    MINUTES = "{0} min", "{0} 分钟", "{0} min";
    READY_TO_RACE = "Ready to race: {0}", "已就绪：{0} 人", "Listos para correr: {0}";
    RACES_BEGIN_HERE =
        "If the group’s maker starts a race, it begins on this page.",
        "创建者开始竞赛时，竞赛会在此页面开始。",
        "Si quien creó el grupo empieza una carrera, comienza en esta página.";
    NEXT_RACE_BEGINS_HERE =
        "Stay here for the next race: it begins by itself.",
        "留在此页即可，下一场竞赛会自动开始。",
        "Quédate aquí para la próxima carrera: empieza sola.";
    RACE_BEGINS_IN = "Starts in {0}", "{0} 秒后开始", "Empieza en {0}";
    SECONDS_LEFT = "{0} seconds left", "还剩 {0} 秒", "Quedan {0} segundos";
    RACE_RULE =
        "After a crash you start again. Your best game counts.",
        "撞到后会重新开始，以最好的一局计分。",
        "Si chocas, vuelves a empezar. Cuenta tu mejor partida.";
    BEST_AND_PLACE = "Best {0} · Place {1} of {2}", "最高 {0} · 第 {1} 名，共 {2} 人", "Mejor: {0} · Puesto {1} de {2}";
    END_RACE = "End the race", "结束竞赛", "Terminar la carrera";
    SCORES_SO_FAR_COUNT = "The scores so far count.", "目前的成绩有效。", "Cuentan los puntos que haya.";
    END_NOW = "Yes, end it", "确定结束", "Sí, terminarla";
    RACE_IS_FULL =
        "A race is under way, and it is full: it takes {0} players.",
        "竞赛正在进行，但人数已满：最多 {0} 人。",
        "Hay una carrera en marcha y está llena: admite {0} jugadores.";
    RACES_ELSEWHERE =
        "Your group’s races are open in another tab. Press anywhere to have them here.",
        "小组竞赛已在另一个标签页打开。点按任意位置即可改在这里进行。",
        "Las carreras de tu grupo están abiertas en otra pestaña. Pulsa en cualquier sitio para tenerlas aquí.";
    RACES_UNREACHABLE =
        "The group’s races do not reach this page yet. It keeps trying; the network may block WebSockets.",
        "此页面暂时连不上小组竞赛，正在重试；网络可能屏蔽了 WebSocket。",
        "Las carreras del grupo aún no llegan a esta página. Sigue intentándolo; puede que la red bloquee los WebSockets.";
    TOO_MANY_WATCHERS =
        "Too many screens are watching this group’s races. Close one, and reload.",
        "观看此小组竞赛的屏幕太多。请关闭一个后刷新。",
        "Hay demasiadas pantallas mirando las carreras de este grupo. Cierra una y recarga.";
    NO_RACE_RESULT =
        "The race has no result: nobody moved, or the server stopped during it.",
        "本场竞赛没有成绩：没有人移动，或服务器中途停止了。",
        "La carrera no tiene resultado: nadie se movió o el servidor se detuvo a mitad.";
    NO_RACES_YET =
        "There has been no race yet. In a race everyone plays the same board on their own device, and each one’s best game counts.",
        "还没有进行过竞赛。竞赛时，每个人在自己的设备上玩同一个棋盘，以各自最好的一局计分。",
        "Aún no ha habido carreras. En una carrera todos juegan el mismo tablero en su dispositivo, y cuenta la mejor partida de cada cual.";
    RACE_NUMBER = "Race {0}", "第 {0} 场竞赛", "Carrera {0}";
    PODIUM = "Podium", "领奖台", "Podio";
    WINNING_GAME = "The winning game", "冠军的一局", "La partida ganadora";
    THIS_RACE = "This race", "本场", "Esta";
    ALL_RACES = "Points", "总积分", "Total";
    ABOUT_RACE_POINTS =
        "A race’s best score earns 100 points, and the others their share. Of equal scores the quicker wins.",
        "每场竞赛的最高分得 100 积分，其他人按比例得分。得分相同时，步数少者胜。",
        "La mejor puntuación de una carrera da 100 puntos, y las demás su parte. Si hay empate, gana la más rápida.";

    CLASS_WORK = "Work", "作业", "Trabajo";
    ABOUT_WORK =
        "Members send this with “Send to my group”, under Learn. Only you see it. A bot’s mean is verified; lessons and tasks are taken on trust.",
        "成员在“学习”页面点“发送到我的小组”来提交，只有你能看到。机器人的平均分经过验证；课程和任务以成员自报为准。",
        "Los miembros lo mandan con «Enviar a mi grupo», en Aprender. Solo tú lo ves. La media de un bot está verificada; las lecciones y las tareas, no.";
    LESSONS = "Lessons", "课程", "Lecciones";
    TASKS = "Tasks", "任务", "Tareas";
    BOTS_MEAN = "Bot", "机器人", "Bot";
    WATCH_BOT_OF = "{0}: watch the bot of {1}", "{0}：观看{1}的机器人", "{0}: ver el bot de {1}";
    BOT_GAMES_OF = "The bot of {0}: choose a game", "{0}的机器人：请选择一局", "El bot de {0}: elige una partida";
    SEND_TO_GROUP = "Send to my group", "发送到我的小组", "Enviar a mi grupo";
    SENDS_LESSONS =
        "The group’s maker will see which lessons and tasks you have finished.",
        "小组创建者将看到你完成了哪些课程和任务。",
        "Quien creó el grupo verá qué lecciones y tareas has terminado.";
    SENDS_BOT =
        "The group’s maker will see these games, and your finished lessons and tasks. Your code is not sent.",
        "小组创建者将看到这些对局，以及你完成的课程和任务。你的代码不会被发送。",
        "Quien creó el grupo verá estas partidas, y tus lecciones y tareas terminadas. Tu código no se envía.";
    NOT_YOU = "Not {0}?", "不是{0}？", "¿No eres {0}?";
    WORK_WAS_SENT = "Sent to {0}.", "已发送到{0}。", "Enviado a {0}.";
    GAMES_TOO_LONG =
        "These games are too long to send: they may have 260,000 moves in all.",
        "这些对局太长，无法发送：总共最多 260,000 步。",
        "Estas partidas son demasiado largas: pueden sumar 260 000 movimientos.";
}

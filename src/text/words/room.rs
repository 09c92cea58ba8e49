// A duel's online room.

table! {
    INVITE = "Invite a friend", "邀请朋友", "Invita a alguien";
    SEND_THIS_LINK = "Whoever opens this link plays you.", "打开此链接的人将与你对战。", "Quien abra este enlace jugará contigo.";
    SEND_LINK = "Send link", "发送链接", "Enviar enlace";
    COME_AND_PLAY = "Play Snake against me!", "来和我比贪吃蛇吧！", "¡Juega al Snake contra mí!";
    BOTH_PRESS_START = "It begins when both have pressed Start.", "双方都按下“开始”后开局。", "Empieza cuando ambos pulsen Empezar.";
    WAITING_FOR = "Waiting for {0}…", "等待{0}…", "Esperando a {0}…";
    IS_READY = "{0} is ready.", "{0}已准备好。", "{0} ya pulsó Empezar.";
    WATCHING = "Both seats are taken, so you are watching", "两个座位都有人了，你正在观战", "Los dos sitios están ocupados: estás mirando";
    PLAYERS_GET_READY = "The players are getting ready.", "双方正在准备。", "Los jugadores se están preparando.";
    WATCHERS = "Watching: {0}", "观战人数：{0}", "Mirando: {0}";
    IS_AWAY = "{0} is away", "{0}已断开", "{0} se ha desconectado";
    YOU_ARE_AWAY = "Connection lost", "连接已断开", "Se perdió la conexión";
    SEAT_IS_KEPT = "The seat is kept for {0} s.", "座位保留 {0} 秒。", "El sitio se guarda {0} s.";
    STILL_TRYING = "Trying to connect again…", "正在重新连接…", "Intentando conectar de nuevo…";
    DID_NOT_RETURN = "{0} did not come back, and forfeits.", "{0}没有回来，视为弃权。", "{0} no volvió y pierde por abandono.";
    SEAT_WAS_FORFEITED = "Whoever had this seat was away for too long.", "此座位上原来的玩家离开太久了。", "Quien tenía este sitio tardó demasiado en volver.";
    BOTH_ARE_AWAY = "Both players are away", "双方都已断开", "Los dos se han desconectado";
    SEATS_ARE_KEPT = "Seats are kept for {0} s.", "他们的座位保留 {0} 秒。", "Sus sitios se guardan {0} s.";
    BOTH_WERE_AWAY = "Both players lost the connection", "双方的连接都曾中断", "Los dos perdieron la conexión";
    MATCH_GOES_ON = "The match goes on when both are ready.", "双方准备好后，比赛继续。", "El duelo sigue cuando ambos estén listos.";
    CALLED_OFF = "The match was called off", "比赛已取消", "El duelo se canceló";
    BOTH_STAYED_AWAY = "Both players were away for too long.", "双方都离开太久了。", "Los dos tardaron demasiado en volver.";

    ROOMS_NEED_SERVER =
        "Online rooms need a GameBox server, and this site has none. You can still play a duel here.",
        "在线房间需要 GameBox 服务器，而此网站没有。你仍然可以在这里对战。",
        "Las salas en línea necesitan un servidor de GameBox, y este sitio no lo tiene. Aun así, puedes jugar un duelo aquí.";
    NO_ROOM_TO_SPARE =
        "The server has no room to spare. Try again in a few minutes.",
        "服务器没有空余的房间，请几分钟后再试。",
        "El servidor no tiene salas libres. Inténtalo en unos minutos.";
    TOO_MANY_ROOMS =
        "Too many rooms were made from your network. Use one of those, or try again in a few minutes.",
        "你的网络创建的房间太多了。请使用已有的房间，或几分钟后再试。",
        "Se han creado demasiadas salas desde tu red. Usa una de ellas o inténtalo en unos minutos.";
    NO_SUCH_ROOM =
        "This room is not open. It was left idle, the server was restarted, or the link is cut off.",
        "此房间未开放。可能是闲置太久、服务器已重启，或链接不完整。",
        "Esta sala no está abierta. Quedó inactiva, el servidor se reinició o el enlace está cortado.";
    ROOM_IS_FULL = "This room has no place for another watcher.", "此房间的观战位已满。", "En esta sala no cabe nadie más para mirar.";
    ROOM_WAS_IDLE = "This room has closed, because nobody was playing.", "由于无人游戏，此房间已关闭。", "Esta sala se cerró porque nadie jugaba.";
    SERVER_RESTARTS = "The server has stopped, and that has closed this room.", "服务器已停止，此房间随之关闭。", "El servidor se detuvo y eso cerró esta sala.";
    OPEN_ELSEWHERE = "You have opened this room in another tab.", "你已在另一个标签页打开此房间。", "Abriste esta sala en otra pestaña.";
    USE_THIS_TAB = "Use this tab", "使用此标签页", "Usar esta pestaña";
    PAGE_OUTDATED = "The server has another version of GameBox. Reload the page.", "服务器的 GameBox 版本不同，请刷新页面。", "El servidor tiene otra versión de GameBox. Recarga la página.";
    CONNECTION_REFUSED = "The server refused what this page sent. Reload the page.", "服务器拒绝了此页面发送的内容，请刷新页面。", "El servidor rechazó lo que envió esta página. Recárgala.";
    NEW_ROOM = "Make a new room", "新建房间", "Crear otra sala";
    ON_ONE_DEVICE = "Two on this device", "同屏双人", "Dos en este dispositivo";
    PLAY_COMPUTER = "Play the computer", "与电脑对战", "Contra el ordenador";
}

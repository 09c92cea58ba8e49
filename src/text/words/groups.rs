// The daily challenge's groups.

table! {
    WITH_FRIENDS = "Play with a class or friends", "和全班或朋友一起玩", "Juega con tu clase o tus amigos";
    ABOUT_GROUPS =
        "A group has standings of its own. Share its link; nobody needs an account. It takes 500 members, and ends after 120 days without a game.",
        "小组有自己的排行榜。分享链接即可，无需账号。最多 500 人，连续 120 天无人玩则自动解散。",
        "Un grupo tiene su propia clasificación. Comparte su enlace; nadie necesita cuenta. Admite 500 miembros y caduca tras 120 días sin partidas.";
    GROUP_NAME = "The group’s name", "小组名称", "Nombre del grupo";
    MAKE_GROUP = "Make the group", "创建小组", "Crear el grupo";
    BAD_GROUP_NAME =
        "A group’s name has 1 to 60 characters, and no control or direction characters.",
        "小组名称须为 1 到 60 个字符，且不能含控制字符或方向字符。",
        "El nombre de un grupo tiene de 1 a 60 caracteres, sin caracteres de control ni de dirección.";
    OTHER_GROUPS = "Your other groups", "你的其他小组", "Tus otros grupos";
    INVITED = "You are invited to", "邀请你加入：", "Te invitan a";
    GROUP_SEES =
        "Those with its link will see your name and results.",
        "加入后，持有小组链接的人能看到你的名字和成绩。",
        "Quien tenga su enlace verá tu nombre y tus resultados.";
    NEEDS_GROUPS_LINK =
        "You are in no group. For your try to count in your class, open its link today and join.",
        "你还没有加入小组。若要让成绩计入班级，请在今天打开班级的链接并加入。",
        "No estás en ningún grupo. Para que tu intento cuente en tu clase, abre hoy su enlace y únete.";
    DECLINE = "No, thanks", "不用了", "No, gracias";
    JOINING_IS_CLOSED = "The group’s maker has closed joining.", "创建者已关闭加入。", "El grupo está cerrado a nuevos miembros.";
    WAS_REMOVED =
        "The group’s maker removed you, and only they can let you back in.",
        "创建者已将你移出小组，只有对方能让你重新加入。",
        "Quien creó el grupo te quitó, y solo esa persona puede dejarte volver.";
    NO_LONGER_MEMBER = "You are no longer in this group.", "你已不在这个小组中。", "Ya no estás en este grupo.";
    FORGET_GROUP = "Forget this group", "不再保留此小组", "Olvidar este grupo";
    FORGETTING_HIDES = "If it comes back, you will need its link.", "如果小组恢复，你需要它的链接才能进入。", "Si vuelve, necesitarás su enlace.";
    FORGETTING_LOSES_KEY =
        "If it comes back, you will need your maker’s link to manage it.",
        "如果小组恢复，你需要管理链接才能管理它。",
        "Si vuelve, necesitarás tu enlace de gestión para gestionarlo.";
    FORGET_NOW = "Yes, forget it", "确定不再保留", "Sí, olvidarlo";
    JOIN_GROUP = "Join", "加入", "Unirme";
    LEAVE_GROUP = "Leave", "退出", "Salir";
    LEAVING_ERASES = "Your results go from this group.", "你在此小组的成绩将被删除。", "Tus resultados se borran de este grupo.";
    LEAVE_NOW = "Yes, leave", "确定退出", "Sí, salir";
    HAVE_PLAYED = "{0} of {1} have played", "{1} 人中已有 {0} 人完成", "Han jugado {0} de {1}";
    WEEK_AND_LINK = "The week, and the link", "本周成绩和链接", "La semana y el enlace";
    WEEK_OF = "Week: {0}", "本周：{0}", "Semana: {0}";
    WEEK = "Week", "本周", "Semana";
    RANK_BY = "Rank by", "排名依据", "Ordenar por";
    ABOUT_POINTS =
        "For the week, each day’s best score earns 100 points, and the others their share of that.",
        "一周积分：每天的最高分得 100 分，其他人按比例计算。",
        "En la semana, el mejor de cada día gana 100 puntos; los demás, su parte proporcional.";
    THAT_DAY = "That day", "当天", "Ese día";
    DAY_BEFORE = "Day before", "前一天", "Día anterior";
    DAY_AFTER = "Day after", "后一天", "Día siguiente";
    JOIN_AND_PLAY = "Join and play", "加入并开始", "Unirme y jugar";
    TOO_SOON = "Too many requests from here. Try again in {0} s.", "请求过于频繁，请在 {0} 秒后重试。", "Demasiadas peticiones desde aquí. Reinténtalo en {0} s.";
    WEEK_BEFORE = "Week before", "上一周", "Semana anterior";
    WEEK_AFTER = "Week after", "下一周", "Semana siguiente";
    NO_MEMBERS = "Nobody has joined yet. Names appear here as they do.", "还没有人加入。有人加入后，名字会显示在这里。", "Aún no se ha unido nadie. Los nombres irán saliendo aquí.";
    QR_CODE = "The link as a QR code", "链接的二维码", "El enlace como código QR";
    SCAN_TO_JOIN = "Scan to join and play", "扫码加入并开始", "Escanea para unirte y jugar";
    FULL_SCREEN = "Full screen", "全屏", "Pantalla completa";
    MANAGE_GROUP = "Manage the group", "管理小组", "Gestionar el grupo";
    KEEP_MAKERS_LINK =
        "Keep your maker’s link in a bookmark or a note, and give it to nobody. It lets you manage the group from any browser, even if this one forgets it.",
        "请把管理链接存入书签或笔记，不要给别人。即使此浏览器清除了数据，你也能用它在任何浏览器中管理小组。",
        "Guarda tu enlace de gestión en un marcador o una nota, y no se lo des a nadie. Con él gestionas el grupo desde cualquier navegador, aunque este lo olvide.";
    MAKERS_LINK = "Maker’s link", "管理链接", "Enlace de gestión";
    COPY_MAKERS_LINK = "Copy the maker’s link", "复制管理链接", "Copiar el enlace de gestión";
    WHO_IS_THE_MAKER = "This link manages a group. Who is opening it?", "这是小组的管理链接。是谁在打开它？", "Este enlace gestiona un grupo. ¿Quién lo abre?";
    STOP_MANAGING = "Stop managing it in this browser", "不再用此浏览器管理", "Dejar de gestionarlo en este navegador";
    STOPPING_NEEDS_LINK =
        "The group stays. To manage it again, you will need your maker’s link.",
        "小组会保留。若要再次管理，你需要管理链接。",
        "El grupo sigue. Para volver a gestionarlo necesitarás tu enlace de gestión.";
    STOP_NOW = "Yes, stop", "确定不再管理", "Sí, dejarlo";
    CLOSE_JOINING = "Close joining", "关闭加入", "Cerrar a nuevos miembros";
    OPEN_JOINING = "Open joining", "开放加入", "Abrir a nuevos miembros";
    REPLACE_LINK = "Replace the link", "更换链接", "Cambiar el enlace";
    REPLACING_ENDS_OLD =
        "The old link and QR code stop working. Members stay, and so does your maker’s link.",
        "旧链接和二维码将失效。成员和你的管理链接不受影响。",
        "El enlace y el código QR anteriores dejan de valer. Los miembros siguen, y tu enlace de gestión también.";
    REPLACE_NOW = "Yes, replace", "确定更换", "Sí, cambiar";
    LET_BACK = "Let the removed join again ({0})", "允许被移除的人重新加入（{0}）", "Dejar volver a quienes quitaste ({0})";
    ALREADY_LEFT = "Already left: that member is no longer in the group.", "该成员已经退出小组。", "Ya había salido del grupo.";
    DOWNLOAD_WEEK = "Download this week (CSV)", "下载本周成绩（CSV）", "Descargar esta semana (CSV)";
    MEMBER = "Member", "成员", "Miembro";
    CHOOSE_MEMBER = "Remove a member…", "移除成员…", "Quitar a un miembro…";
    REMOVE_MEMBER = "Remove", "移除", "Quitar";
    REMOVING_ERASES = "Their results go from the group, and they cannot join again.", "其成绩将从小组中删除，且不能重新加入。", "Sus resultados se borran del grupo y no podrá volver a unirse.";
    REMOVE_NOW = "Yes, remove", "确定移除", "Sí, quitar";
    DELETE_GROUP = "Delete the group", "删除小组", "Borrar el grupo";
    DELETING_ERASES = "The group and its results go for good.", "小组及其成绩将被永久删除。", "El grupo y sus resultados se borran para siempre.";
    NO_SUCH_GROUP =
        "There is no such group here. Its link may be cut short or replaced, or it was deleted or has expired.",
        "这里没有这个小组。链接可能不完整或已更换，或小组已被删除或过期。",
        "Aquí no hay tal grupo. Puede que el enlace esté cortado o se haya cambiado, o que el grupo se haya borrado o caducado.";
    GROUP_IS_FULL =
        "A group takes 500 members, and a player can be in 20 groups. One of those is reached.",
        "每个小组最多 500 人，每人最多加入 20 个小组，已达到其中一项上限。",
        "Un grupo admite 500 miembros y cada persona puede estar en 20 grupos. Se alcanzó uno de esos límites.";
    ONLY_THE_MAKER = "Only the group’s maker can do that.", "只有小组的创建者才能这样做。", "Solo quien creó el grupo puede hacerlo.";
}

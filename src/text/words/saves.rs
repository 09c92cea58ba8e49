// Taking saves from one browser to another.

table! {
    SAVES = "Back up or move saves", "备份或转移存档", "Copiar o mover tus datos";
    SAVES_INTRO =
        "Your scores, games, levels and settings live in this browser, which may clear them. Download them as one file, and open that file here or in any other browser.",
        "你的得分、对局、关卡和设置都存在此浏览器中，浏览器可能会清除它们。可以把它们下载为一个文件，再在这里或其他浏览器中打开。",
        "Tus puntos, partidas, niveles y ajustes están en este navegador, que puede borrarlos. Descárgalos en un archivo y ábrelo aquí o en otro navegador.";
    SAVES_HELP =
        "Opening a file adds to what is here: lists are joined, the better score stays, and otherwise this browser’s own is kept. The file holds your key to the daily challenge, so keep it to yourself.",
        "打开文件只会增加内容：列表会合并，保留更好的成绩，其余以此浏览器中的为准。文件含有你的每日挑战密钥，请勿分享。",
        "Abrir un archivo suma a lo que hay: las listas se unen, queda el mejor récord y en lo demás manda este navegador. El archivo lleva tu clave del reto diario, así que no lo compartas.";
    SAVES_ADDED = "Added from the file: {0}.", "已从文件添加：{0}。", "Añadido del archivo: {0}.";
    NOTHING_ADDED =
        "Nothing was added. For all that the file holds, this browser already has its own.",
        "没有添加任何内容。文件中的各项，此浏览器都已有自己的记录。",
        "No se añadió nada. Este navegador ya tiene lo suyo para todo lo que trae el archivo.";
    LIST_COMMA = ", ", "、", ", ";
    KIND_SETTINGS = "settings", "设置", "ajustes";
    KIND_BEST = "best scores", "最佳成绩", "récords";
    KIND_RECORDS = "records", "战绩", "marcas";
    KIND_FINISHED = "replays", "回放", "repeticiones";
    KIND_UNFINISHED = "unfinished games", "未完成的对局", "partidas sin terminar";
    KIND_JOURNEY = "progress on the journey", "旅程进度", "progreso del viaje";
    KIND_LEVELS = "levels", "关卡", "niveles";
    KIND_LESSONS = "work on the lessons", "课程进度", "trabajo de las lecciones";
    KIND_DAILY = "daily records and groups", "每日挑战记录和小组", "datos del reto diario y grupos";
    KIND_NAME = "your name", "你的名字", "tu nombre";
    OWNER_PLAYS_NOW =
        "The file is another player’s, who now plays the daily challenge here. “Someone else is playing” leads back.",
        "此文件属于另一位玩家，现在每日挑战已切换为该玩家。点“换一个人玩”可以换回来。",
        "El archivo es de otra persona, que ahora juega aquí el reto diario. Con «Juega otra persona» puedes volver.";
    SAVES_AT_RISK = "This browser may clear your saves.", "此浏览器可能会清除你的存档。", "Este navegador puede borrar tus datos.";
    KEEP_A_COPY = "Keep a copy", "保存一份副本", "Guarda una copia";
    NOT_SAVES =
        "This is not a file of GameBox saves, or it is cut off. Nothing was changed.",
        "这不是 GameBox 存档文件，或文件不完整。未做任何更改。",
        "No es un archivo de datos de GameBox, o está cortado. No se cambió nada.";
    SAVES_NEWER =
        "The file comes from a newer GameBox. Nothing was changed.",
        "文件来自更新版本的 GameBox。未做任何更改。",
        "El archivo es de un GameBox más nuevo. No se cambió nada.";
    SAVES_TOO_LARGE = "The file is larger than the limit of 20 MiB.", "文件超过 20 MiB 的上限。", "El archivo supera el límite de 20 MiB.";
}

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
    SAVES_ADDED = "The saves were added.", "存档已添加。", "Se añadieron los datos.";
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

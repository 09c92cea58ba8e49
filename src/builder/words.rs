//! The few words that the builder puts into lessons. The translations are model-written.

pub struct Words {
    /// As addresses spell it.
    pub language: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    pub solution: &'static str,
    pub whole_file: &'static str,
    pub copy: &'static str,
    pub hint: &'static str,
    pub restart: &'static str,
    pub zip_before: &'static str,
    pub zip_after: &'static str,
}

pub const LANGUAGES: [Words; 3] = [
    Words {
        language: "en",
        right: "Right.",
        wrong: "Not quite.",
        solution: "Solution",
        whole_file: "The whole file after this step",
        copy: "Copy",
        hint: "Hint",
        restart: "Restart",
        zip_before: "Download the project before this step (zip)",
        zip_after: "Download it after this step (zip)",
    },
    Words {
        language: "zh",
        right: "答对了。",
        wrong: "不太对。",
        solution: "解答",
        whole_file: "完成这一步后的完整文件",
        copy: "复制",
        hint: "提示",
        restart: "重新运行",
        zip_before: "下载这一步之前的项目（zip）",
        zip_after: "下载这一步之后的项目（zip）",
    },
    Words {
        language: "es",
        right: "Correcto.",
        wrong: "No es así.",
        solution: "Solución",
        whole_file: "El archivo entero tras este paso",
        copy: "Copiar",
        hint: "Pista",
        restart: "Reiniciar",
        zip_before: "Descargar el proyecto antes de este paso (zip)",
        zip_after: "Descargarlo tras este paso (zip)",
    },
];

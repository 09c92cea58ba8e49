//! The few words that the builder puts into lessons. The translations are model-written.

pub struct Words {
    /// As addresses spell it.
    pub language: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    pub solution: &'static str,
    pub whole_file: &'static str,
    pub copy: &'static str,
    pub download: &'static str,
}

pub const LANGUAGES: [Words; 3] = [
    Words {
        language: "en",
        right: "Right.",
        wrong: "Not quite.",
        solution: "A worked solution",
        whole_file: "The whole file after this step",
        copy: "Copy",
        download: "Download the whole project after this step (zip)",
    },
    Words {
        language: "zh",
        right: "答对了。",
        wrong: "不太对。",
        solution: "参考解答",
        whole_file: "完成这一步后的完整文件",
        copy: "复制",
        download: "下载完成这一步后的整个项目（zip）",
    },
    Words {
        language: "es",
        right: "Correcto.",
        wrong: "No es así.",
        solution: "Una solución",
        whole_file: "El archivo entero tras este paso",
        copy: "Copiar",
        download: "Descargar el proyecto entero tras este paso (zip)",
    },
];

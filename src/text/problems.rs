//! What is wrong with a level. The English is the rules' own, which the program prints too.

use std::fmt::Display;

use super::{Language, Phrase, fill};
use crate::rules::snake::{LevelError, Problem};

pub fn level_error(error: &LevelError) -> String {
    if Language::current() == Language::default() {
        return error.to_string();
    }
    let cause = cause(&error.problem);
    match error.place {
        Some(place) => translated(
            &["", "第 {0} 行第 {1} 列：{2}", "línea {0}, columna {1}: {2}"],
            &[&place.line, &place.column, &cause],
        ),
        None => cause,
    }
}

fn translated(columns: &'static [&str; 3], values: &[&dyn Display]) -> String {
    fill(Phrase(columns), values)
}

/// A `match`, so that a new problem with no translation does not compile.
macro_rules! causes {
    ($($problem:pat => [$($value:expr),*] $chinese:literal $spanish:literal;)*) => {
        fn cause(problem: &Problem) -> String {
            match problem {
                $($problem => translated(&["", $chinese, $spanish], &[$(&$value),*]),)*
            }
        }
    };
}

causes! {
    Problem::TooLarge => [] "文件超过 64 KiB 的上限" "el archivo supera el límite de 64 KiB";
    Problem::NotText => [] "这不是 UTF-8 或 UTF-16 文本；请另存为 UTF-8 纯文本"
        "no es texto en UTF-8 ni UTF-16; guárdalo como texto en UTF-8";
    Problem::NoDrawing => [] "没有图形；请用 x（墙）和 .（空格）画出各行，用 p 标出起点"
        "no hay dibujo; dibuja filas de x (pared) y . (libre), con una p como salida";
    Problem::BadSize { width, height } => [width, height] "图形为 {0}×{1}；每边须为 3 到 64"
        "el dibujo es de {0}×{1}; cada lado debe medir de 3 a 64";
    Problem::RaggedRow { found, expected } => [found, expected] "此行有 {0} 格，其他行有 {1} 格"
        "esta fila tiene {0} celdas y las demás tienen {1}";
    Problem::EmptyRow => [] "此行为空；请删除它，或用 . 画出空格" "esta línea está vacía; bórrala o dibuja las celdas libres con .";
    Problem::UnknownMark(mark) => [mark] "未知符号“{0}”；请用 x . p c s f" "marca desconocida «{0}»; usa x . p c s f";
    Problem::NoStart => [] "没有起点；请用 p 标出，或用 c 画出蛇头"
        "no hay salida; marca una celda con p o dibuja una cabeza con c";
    Problem::TwoStarts { first } => [first.line, first.column] "第二个起点；第一个在第 {0} 行第 {1} 列"
        "una segunda salida; la primera está en la línea {0}, columna {1}";
    Problem::CrampedStart => [] "起点 p 在一条直线上须后有两个空格、前有一个空格"
        "la salida p necesita dos celdas libres detrás y una delante, en línea recta";
    Problem::NoRoom => [] "蛇没有可走的空格" "la serpiente no tiene ninguna celda libre a la que ir";
    Problem::BrokenBody => [] "蛇身断开了；所有 s 须从蛇头 c 起连成一条线"
        "el cuerpo está roto; cada s debe estar en una sola línea que empiece en la cabeza c";
    Problem::AmbiguousBody => [] "蛇身从这里起有两种走法；请把拐弯处分开"
        "desde aquí el cuerpo se puede leer de dos maneras; separa sus curvas";
    Problem::UnreachableFood(cell) => [cell] "无法到达 {0} 处的食物" "no se puede llegar a la comida de {0}";
    Problem::UnreachableGoal { goal, limit } => [goal, limit] "无法达到 {0} 分的目标；此关卡最多得 {1} 分"
        "no se puede llegar a la meta de {0}; en este nivel la puntuación máxima es {1}";
    Problem::UnknownSetting(name) => [name] "未知设置“{0}”" "ajuste desconocido «{0}»";
    Problem::RepeatedSetting(name) => [name] "“{0}”设置了两次" "«{0}» aparece dos veces";
    Problem::BadSetting { name, expected } => [name, expected] "“{0}”的值无效；应为 {1}"
        "valor no válido para «{0}»; se esperaba {1}";
    Problem::LongerThanMax(length) => [length] "蛇的初始长度为 {0}，超过了 max-length"
        "la serpiente empieza midiendo {0}, más que max-length";
}

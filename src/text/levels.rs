//! The names of the shipped levels. Any other is shown as its maker wrote it.

use super::phrase::{Phrase, say_translated};

const NAMES: &[Phrase] = &[
    Phrase::new(&["Meadow", "草地", "Pradera"]),
    Phrase::new(&["Open Field", "旷野", "Campo abierto"]),
    Phrase::new(&["Orchard", "果园", "Huerto"]),
    Phrase::new(&["Doorways", "门廊", "Puertas"]),
    Phrase::new(&["Pillars", "石柱", "Pilares"]),
    Phrase::new(&["Paper Trail", "寻踪", "El rastro"]),
    Phrase::new(&["Crossroads", "十字路口", "Encrucijada"]),
    Phrase::new(&["Four Rooms", "四个房间", "Cuatro salas"]),
    Phrase::new(&["Slalom", "障碍滑雪", "Eslalon"]),
    Phrase::new(&["Long Tail", "长尾巴", "Cola larga"]),
    Phrase::new(&["Switchback", "之字路", "Zigzag"]),
    Phrase::new(&["Citadel", "城堡", "Ciudadela"]),
    Phrase::new(&["Lattice", "格栅", "Celosía"]),
];

pub fn level_name(name: &str) -> &str {
    say_translated(NAMES, name)
}

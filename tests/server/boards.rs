//! Generated levels, and names.

use std::collections::HashSet;

use gamebox::engine::Game;
use gamebox::rules::daily::{Kind, NameError, clean_name, generate_level, modes_on};
use gamebox::snake::{GameBox, Level, Setup};

#[test]
fn levels_are_varied_and_fully_reachable() {
    let mut drawings = HashSet::new();
    for seed in 0..200 {
        let level = generate_level(seed, modes_on(seed, Kind::Snake));
        assert_eq!(level.modes(), modes_on(seed, Kind::Snake));
        let game = GameBox::new(&Setup::new(level.clone(), 0));
        let (free, walls) = (game.board().reachable().len(), level.walls().len());
        assert_eq!((free + walls) as usize, level.size().area(), "{level}");
        assert!(walls > 0 && free > walls, "{level}");
        assert_eq!(level.to_string().parse::<Level>().unwrap(), level);
        drawings.insert(level.to_string());
    }
    assert_eq!(drawings.len(), 200);
    assert!(drawings.contains(&generate_level(7, modes_on(7, Kind::Snake)).to_string()));
}

#[test]
fn a_day_of_modes_has_walls_and_all_of_its_modes() {
    for day in 0..60 {
        let modes = modes_on(day, Kind::Modes);
        let level = generate_level(day, modes);
        assert!(level.walls().iter().next().is_some() && level.modes() == modes, "{level}");
    }
}

#[test]
fn names_are_short_visible_text_in_any_script() {
    for name in ["<b>&amp;", "می\u{200c}روم", "👩\u{200d}🚀", &"蛇".repeat(24)] {
        assert_eq!(clean_name(&format!(" {name} ")).as_deref(), Ok(name));
    }
    assert!(clean_name(&"e\u{302}\u{303}".repeat(24)).is_ok());
    assert_eq!(clean_name(&format!("e{}", "\u{302}".repeat(240))), Err(NameError::TooLong(24)));
    assert_eq!(clean_name(&"蛇".repeat(25)), Err(NameError::TooLong(24)));
    for name in ["", "  ", "\u{ffa0}", "\u{fe0f}\u{115f}\u{e0041}", "\u{200b}\u{3164}"] {
        assert_eq!(clean_name(name), Err(NameError::Empty));
    }
    for name in ["a\0", "a\nb", "\u{1b}[2J", "a\u{202e}", "\u{2066}a", "a\u{85}"] {
        assert_eq!(clean_name(name), Err(NameError::Control));
    }
}

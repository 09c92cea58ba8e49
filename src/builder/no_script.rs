//! Compiles each level of `public/no-script` into a page of the same name.

use std::path::Path;

use super::{Outcome, files, styles};
use crate::rules::css_game::{Machine, STYLE_FILES, in_each_language, page};
use crate::rules::snake::Level;

pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let mut games = Vec::new();
    for file in files::list(&root.join("public/no-script"), "txt")? {
        let blame = |cause: &dyn ToString| format!("{}: {}", file.display(), cause.to_string());
        let level = Level::from_bytes(&files::read_bytes(&file)?).map_err(|cause| blame(&cause))?;
        let machine = Machine::explore(&level, 0).map_err(|cause| blame(&cause))?;
        games.push((format!("{}.html", file.file_stem().unwrap_or_default().display()), machine));
    }
    let styles = styles::join(root, &STYLE_FILES)?;
    for (name, machine) in &games {
        let others = games.iter().filter(|(other, _)| other != name);
        let links: String = others.map(|(other, _)| link_to(other)).collect();
        files::write(
            &site.join(name),
            page(machine, &styles, &format!(r#"{links}<a href="index.html">GameBox</a> ·"#)),
        )?;
    }
    Ok(())
}

fn link_to(other: &str) -> String {
    in_each_language(["Another level", "另一关", "Otro nivel"], |language, words| {
        format!(r#"<a href="{other}#{language}">{words}</a> · "#)
    })
}

//! The source that the X-ray opens: each component, and then its rules.

use std::path::Path;

use super::excerpt::without_markers;
use super::listing::figure;
use super::{Outcome, files};
use crate::fragment::SIGNATURE;

/// Writes `source/NAME.html` for the three core components.
pub fn write_all(root: &Path, site: &Path) -> Outcome {
    for name in ["game_box", "food", "snake"] {
        let mut html = SIGNATURE.to_owned();
        for folder in ["components", "rules/snake"] {
            let path = format!("src/{folder}/{name}.rs");
            html += &figure(&path, &without_markers(&files::read(&root.join(&path))?));
        }
        files::write(&site.join(format!("source/{name}.html")), html)?;
    }
    Ok(())
}

//! Makes `embed.js`.

use std::path::Path;

use super::{Outcome, files};

/// `public/embed.js`, after a line that says where its files are. Each is spelled out, so that a
/// bundler can follow it.
pub fn script(root: &Path, folder: &str, module: &str) -> Outcome<String> {
    let module = format!(r#"() => import("./{folder}{module}")"#);
    let styles = format!(r#"new URL("./{folder}widget.css", import.meta.url)"#);
    let line =
        format!(r#"const FILES = {{ folder: "{folder}", module: {module}, styles: {styles} }};"#);
    Ok(format!("{line}\n{}", files::read(&root.join("public/embed.js"))?))
}

//! Enter and Tab in a box of code.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlTextAreaElement, KeyboardEvent};

const INDENT: &str = "  ";

#[wasm_bindgen]
extern "C" {
    /// The only way to change a text box that keeps its Undo.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_dialog: bool, text: &str);
}

/// Enter keeps the line's indentation, and Tab and Shift+Tab change it.
pub fn indent(key: &KeyboardEvent) -> Option<()> {
    // Safari marks the Enter that confirms an input method's text only by this code.
    let is_composing = key.is_composing() || key.key_code() == 229;
    if key.ctrl_key() || key.meta_key() || key.alt_key() || is_composing {
        return None;
    }
    let field = event_target::<HtmlTextAreaElement>(key);
    // A selection is counted in UTF-16.
    let text: Vec<u16> = field.value().encode_utf16().collect();
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let (start, end) = (start as usize, end as usize);
    let is_break = |&unit: &u16| unit == u16::from(b'\n');
    let line_start = text[..start].iter().rposition(is_break).map_or(0, |at| at + 1);
    match key.key().as_str() {
        "Enter" => {
            let line = String::from_utf16_lossy(&text[line_start..start]);
            let indentation = &line[..line.len() - line.trim_start().len()];
            exec_command("insertText", false, &format!("\n{indentation}"));
        }
        "Tab" if start == end && !key.shift_key() => exec_command("insertText", false, INDENT),
        "Tab" => {
            // A selection that ends at the start of a line leaves that line out.
            let last = end.saturating_sub(1).max(start);
            let line_end =
                text[last..].iter().position(is_break).map_or(text.len(), |at| last + at);
            let old = String::from_utf16_lossy(&text[line_start..line_end]);
            let new = shifted(&old, key.shift_key());
            if new != old {
                let new_end = line_start + new.encode_utf16().count();
                let caret = (start + new_end).saturating_sub(line_end).max(line_start);
                let (from, to) = if start == end { (caret, caret) } else { (line_start, new_end) };
                field.set_selection_range(line_start as u32, line_end as u32).ok()?;
                exec_command("insertText", false, &new);
                field.set_selection_range(from as u32, to as u32).ok()?;
            }
        }
        _ => return None,
    }
    key.prevent_default();
    Some(())
}

fn shifted(lines: &str, is_leftwards: bool) -> String {
    let shift = |line: &str| {
        if !is_leftwards {
            return format!("{INDENT}{line}");
        }
        line.strip_prefix(INDENT).or(line.strip_prefix([' ', '\t'])).unwrap_or(line).to_owned()
    };
    lines.split('\n').map(shift).collect::<Vec<_>>().join("\n")
}

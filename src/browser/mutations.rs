//! Watches which table cells really get rewritten, as the browser reports it.

use js_sys::Array;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    HtmlTableCellElement, HtmlTableRowElement, MutationObserver, MutationObserverInit,
    MutationRecord,
};

use super::listener::hold;
use crate::rules::snake::Cell;

/// Calls `written` with each cell inside `within` that is put into its table, or has an attribute written.
pub fn use_written_cells(
    within: NodeRef<Div>,
    written: impl Fn(HtmlTableCellElement) + Copy + 'static,
) {
    let note = move |records: Array| {
        for record in records.iter().map(MutationRecord::unchecked_from_js) {
            let nodes = record.target().into_iter().chain(record.added_nodes().item(0));
            nodes.filter_map(|node| node.dyn_into().ok()).for_each(written);
        }
    };
    Effect::new(move |_| {
        let (within, callback) = (within.get()?, Closure::new(note));
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_attributes(true);
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(&within, &options).ok()?;
        hold(Watch { observer, _callback: callback });
        Some(())
    });
}

/// The cells inside `within` that were written since `tick` last changed.
pub fn use_rewrites(within: NodeRef<Div>, tick: Signal<u32>) -> Signal<Vec<Cell>> {
    let seen = RwSignal::new((0, Vec::new()));
    use_written_cells(within, move |cell| {
        let (at, cells) = &mut *seen.write();
        if std::mem::replace(at, tick.get_untracked()) != *at {
            cells.clear();
        }
        if let Some(cell) = place_of(&cell).filter(|cell| !cells.contains(cell)) {
            cells.push(cell);
        }
    });
    Signal::derive(move || {
        seen.with(|(at, cells)| if *at == tick.get() { cells.clone() } else { Vec::new() })
    })
}

struct Watch {
    observer: MutationObserver,
    _callback: Closure<dyn FnMut(Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn place_of(cell: &HtmlTableCellElement) -> Option<Cell> {
    let row: HtmlTableRowElement = cell.parent_element()?.dyn_into().ok()?;
    Some(Cell::new(cell.cell_index().try_into().ok()?, row.row_index().try_into().ok()?))
}

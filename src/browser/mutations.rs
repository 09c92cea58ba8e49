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

/// The cells inside `within` whose attributes were written since `tick` last changed.
pub fn use_rewrites(within: NodeRef<Div>, tick: Signal<u32>) -> Signal<Vec<Cell>> {
    // One tick's writes may be reported in several batches.
    let seen = RwSignal::new((0, Vec::new()));
    let note = move |records: Array| {
        let mut written =
            records.iter().filter_map(|record| cell_of(record.unchecked_ref())).peekable();
        if written.peek().is_none() {
            return;
        }
        seen.update(|(at, cells)| {
            if std::mem::replace(at, tick.get_untracked()) != *at {
                cells.clear();
            }
            for cell in written {
                if !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
        });
    };
    Effect::new(move |_| {
        let (within, callback) = (within.get()?, Closure::new(note));
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_attributes(true);
        options.set_subtree(true);
        observer.observe_with_options(&within, &options).ok()?;
        hold(Watch { observer, _callback: callback });
        Some(())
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

fn cell_of(record: &MutationRecord) -> Option<Cell> {
    let cell: HtmlTableCellElement = record.target()?.dyn_into().ok()?;
    let row: HtmlTableRowElement = cell.parent_element()?.dyn_into().ok()?;
    Some(Cell::new(cell.cell_index().try_into().ok()?, row.row_index().try_into().ok()?))
}

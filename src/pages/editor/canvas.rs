//! The grid to paint on, by mouse, finger or keyboard.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::Draft;
use super::tools::BRUSHES;
use crate::rules::snake::{Cell, Direction, known_mark, sketch};
use crate::text::{self, say};

#[component]
pub fn Canvas(draft: Draft, brush: RwSignal<char>) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let size = Memo::new(move |_| draft.extent());
    let wanted = RwSignal::new(Cell::new(0, 0));
    let cursor = Memo::new(move |_| {
        let (cell, (width, height)) = (wanted.get(), size.get());
        Cell::new(cell.column.min(width - 1), cell.row.min(height - 1))
    });
    let paint = move |cell, letter| {
        wanted.set(cell);
        draft.change(|text| sketch::paint(text, cell, letter));
    };
    let under = move |event: &PointerEvent| {
        let (frame, (width, height)) = (grid.get()?.get_bounding_client_rect(), size.get());
        let along = |at: i32, from: f64, length: f64, cells: u8| {
            let share = (f64::from(at) - from) / length;
            (0.0..1.0).contains(&share).then_some((share * f64::from(cells)) as u8)
        };
        let column = along(event.client_x(), frame.left(), frame.width(), width)?;
        Some(Cell::new(column, along(event.client_y(), frame.top(), frame.height(), height)?))
    };
    let painting = StoredValue::new(false);
    // A second finger makes the stroke a pinch or a pan, which the browser carries out.
    let abandon = move || {
        if painting.get_value() {
            painting.set_value(false);
            draft.abandon();
        }
    };
    let press = move |event: PointerEvent| {
        if !event.is_primary() {
            abandon();
        } else if let Some(cell) = under(&event).filter(|_| event.button() == 0) {
            let _ = grid.get().map(|grid| grid.set_pointer_capture(event.pointer_id()));
            painting.set_value(true);
            draft.begin();
            paint(cell, brush.get());
        }
    };
    let drag = move |event: PointerEvent| {
        if let Some(to) = under(&event).filter(|_| painting.get_value()) {
            line(cursor.get(), to).for_each(|cell| paint(cell, brush.get()));
        }
    };
    let key = move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (name, cell) = (event.key().to_ascii_lowercase(), cursor.get());
        let letter = match name.as_str() {
            " " | "enter" => Some(brush.get()),
            "delete" | "backspace" => Some('.'),
            typed => {
                typed.parse().ok().filter(|typed| BRUSHES.iter().any(|(letter, _)| letter == typed))
            }
        };
        let arrow =
            Direction::ALL.into_iter().find(|way| name.strip_prefix("arrow") == Some(way.name()));
        if let Some((right, down)) = arrow.map(Direction::offset) {
            wanted.set(Cell::new(
                cell.column.saturating_add_signed(right),
                cell.row.saturating_add_signed(down),
            ));
        } else if let Some(letter) = letter {
            draft.begin();
            paint(cell, letter);
        } else {
            return;
        }
        event.prevent_default();
        reveal(cursor.get());
    };
    let rows = move || {
        let (width, height) = size.get();
        let squares =
            move |row| (0..width).map(move |column| square(draft, cursor, Cell::new(column, row)));
        (0..height)
            .map(|row| view! { <div role="row">{squares(row).collect_view()}</div> })
            .collect_view()
    };
    view! {
        <div
            class="canvas"
            node_ref=grid
            role="grid"
            tabindex="0"
            aria-label=say(text::DRAWING)
            aria-activedescendant=move || id(cursor.get())
            style=move || size.with(|(width, height)| format!("--columns:{width};--rows:{height}"))
            on:pointerdown=press
            on:pointermove=drag
            on:pointercancel=move |_| abandon()
            on:lostpointercapture=move |_| painting.set_value(false)
            on:keydown=key
        >
            {rows}
        </div>
    }
}

fn square(draft: Draft, cursor: Memo<Cell>, cell: Cell) -> impl IntoView {
    let mark = move || {
        draft.sheet.with(|sheet| {
            sheet.rows.get(usize::from(cell.row))?.get(usize::from(cell.column)).copied()
        })
    };
    let brush = Memo::new(move |_| {
        let letter = char::from(known_mark(mark()?.letter)?);
        BRUSHES.into_iter().find(|&(known, _)| known == letter)
    });
    let is_faulty = move || {
        let place = draft.level.with(|level| level.as_ref().err()?.place);
        place.is_some() && place == mark().map(|mark| mark.place)
    };
    view! {
        <div
            role="gridcell"
            id=id(cell)
            data-mark=move || brush.get().map_or('?', |(letter, _)| letter)
            aria-label=move || say(brush.get().map_or(text::MARK_UNKNOWN, |(_, name)| name))
            class:cursor=move || cursor.get() == cell
            class:faulty=is_faulty
        ></div>
    }
}

/// Scrolls a zoomed grid just far enough to show the cell.
fn reveal(cell: Cell) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(square) = document().get_element_by_id(&id(cell)) {
        square.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn id(cell: Cell) -> String {
    format!("square-{}-{}", cell.column, cell.row)
}

/// The cells after `from`, up to `to`: a quick stroke skips some between two events.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.column.abs_diff(to.column).max(from.row.abs_diff(to.row));
    (1..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps);
        let between = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Cell::new(between(from.column, to.column), between(from.row, to.row))
    })
}

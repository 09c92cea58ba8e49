//! `<Food>` marks the cells that hold food, in the `<GameBox>` around it.

use leptos::prelude::*;

use super::cells::CellSignals;
use crate::rules::snake::CellSet;

// excerpt: food
/// Keeps the `food` class on exactly the cells that hold food.
#[component]
pub fn Food(food: RwSignal<CellSet>) -> impl IntoView {
    let cells = use_context::<CellSignals>().expect("it is inside a <GameBox>");

    // An effect is handed what it returned last time: here, where the food was.
    Effect::new(move |before: Option<CellSet>| {
        cells.report_wake("Food");
        let now = food.get();
        if let Some(before) = before {
            for cell in before.iter() {
                cells.set_food(cell, now.contains(cell));
            }
        }
        for cell in now.iter() {
            cells.set_food(cell, true);
        }
        now
    });

    // There is no `view!` to return: the table already has every element that food needs.
}

//! The drawings of the two ends. A cell is 100 wide, and each end joins the body at 0,0.

use leptos::prelude::*;

use super::expression::Expression;
use crate::components::ui::cleanup::unsubscribe_on_cleanup;

/// A game provides this above its `<GameBox>`. Without it the face is calm.
#[derive(Clone, Copy, Default)]
pub struct Character {
    /// Each step makes a new face, so this need only wake for what changes between steps.
    pub expression: Signal<Expression>,
    /// Whether a second head sleeps at the tail.
    pub is_two_headed: bool,
}

/// The outline is open at the back, where the neck comes in, unless the head `is_alone`.
#[component]
pub fn Face(is_alone: bool) -> impl IntoView {
    let character: Character = use_context().unwrap_or_default();
    move || {
        unsubscribe_on_cleanup();
        face(character.expression.get(), is_alone)
    }
}

#[component]
pub fn Tip() -> impl IntoView {
    if use_context().is_some_and(|character: Character| character.is_two_headed) {
        return face(Expression { classes: "asleep".into(), is_calm: false }, false).into_any();
    }
    view! {
        <g>
            <path class="skin" d="M-4-32.5H0C30-32.5 60-16 83-5a5.5 5.5 0 0 1 0 10C60 16 30 32.5 0 32.5H-4" />
            <circle class="spot" cx="34" r="9" />
        </g>
    }
    .into_any()
}

fn face(expression: Expression, is_alone: bool) -> impl IntoView {
    view! {
        <g class=format!("face {}", expression.classes)>
            {is_alone.then(|| view! { <path class="skin" d="M-9-32C-30-30-30 30-9 32" /> })}
            <g>
                <path class="skin" d="M-13-31.5Q-4-32.5 2-34C10-41 19-46 31-46 46-46 53-39 65-35 84-30 95-18 95 0S84 30 65 35C53 39 46 46 31 46 19 46 10 41 2 34Q-4 32.5-13 31.5" />
                <path class="nostrils" d="M81-9h0m0 18h0" />
                <path class="eyes" d="M31-23h0m0 46h0" />
                <path class="pupils" d="M31-23h0m0 46h0" />
                <path class="pupils glints" d="M28-26h0m0 46h0" />
            </g>
            {(!expression.is_calm).then(grimaces)}
        </g>
    }
}

/// What a calm face has no use for. The styles show the parts that its expression names.
fn grimaces() -> impl IntoView {
    view! {
        <g class="grimaces">
            <path class="tongue" d="M96 0h22l10-7m-10 7 10 7" />
            <g class="mouth">
                <path class="gullet" d="M52-37C80-43 98-24 98 0S80 43 52 37C62 18 62-18 52-37Z" />
                <ellipse class="palate" cx="80" rx="12" ry="14" />
                <path class="fangs" d="M58-29 79-22 61-14M58 29 79 22 61 14" />
            </g>
            <g class="lids">
                <path d="M31-23h0m0 46h0" />
                <path class="lashes" d="M29-35q11 12 0 24m0 22q11 12 0 24" />
            </g>
            <path class="crosses" d="m23-31 16 16m0-16-16 16m0 30 16 16m0-16-16 16" />
        </g>
    }
}

//! Plays a CSS animation again, which costs the browser less than making a new one.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Event;

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> js_sys::Array;

    type Animation;
    #[wasm_bindgen(method, getter = currentTime)]
    fn time(this: &Animation) -> JsValue;
    #[wasm_bindgen(method, setter = currentTime)]
    fn set_time(this: &Animation, millis: f64);
}

/// The animation that the styles give an element, if they give it one.
#[derive(Clone, Copy)]
pub struct Motion(StoredValue<JsValue, LocalStorage>);

impl Motion {
    pub fn new() -> Self {
        Self(StoredValue::new_local(JsValue::UNDEFINED))
    }

    /// Takes the element's `animationstart`. Asking at any other time would force style work.
    pub fn started(self, event: &Event) {
        self.0.set_value(event_target::<Animated>(event).animations().get(0));
    }

    pub fn rewind(self) {
        self.0.with_value(|found| {
            let animation = found.unchecked_ref::<Animation>();
            // One that the styles have taken away has no time; giving it one would show it again.
            if !found.is_undefined() && !animation.time().is_null() {
                animation.set_time(0.0);
            }
        });
    }
}

//! The clock: one timer, and none while nothing is waiting.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

// excerpt: use-clock
/// Calls `tick` every `period` milliseconds, for as long as `period` is `Some`.
pub fn use_clock(period: Memo<Option<u32>>, tick: impl Fn() + Send + Sync + 'static) {
    // A timeout is cancelled when it is dropped, so one slot can never hold two clocks.
    let clock =
        Clock { timer: StoredValue::new_local(None), tick: Callback::new(move |()| tick()) };
    Effect::new(move || match period.get() {
        Some(period) => clock.wait(now() + f64::from(period), period.into()),
        None => clock.timer.set_value(None),
    });
    on_cleanup(move || clock.timer.dispose());
}

#[derive(Clone, Copy)]
struct Clock {
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    tick: Callback<()>,
}

impl Clock {
    // excerpt: wait
    fn wait(self, due: f64, period: f64) {
        let ring = move || {
            // Counting from when the tick was due, not from when it came, stops drift.
            // After a stall the count starts afresh, so the game never hurries to catch up.
            let stalled = now() - due > period / 2.0;
            self.wait(if stalled { now() } else { due } + period, period);
            self.tick.run(());
        };
        self.timer.set_value(Some(Timeout::new((due - now()).ceil() as u32, ring)));
    }
}

/// A longer gap between two frames is a stall, which the game does not make up for.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Calls `frame` before each picture, with the milliseconds since the last, while `on` is true.
pub fn use_frames(on: Signal<bool>, frame: impl Fn(f64) + Send + Sync + 'static) {
    let frames = Frames { request: StoredValue::new_local(None), frame: Callback::new(frame) };
    Effect::new(move || if on.get() { frames.wait(now()) } else { frames.request.set_value(None) });
    on_cleanup(move || frames.request.dispose());
}

#[derive(Clone, Copy)]
struct Frames {
    request: StoredValue<Option<Request>, LocalStorage>,
    frame: Callback<f64>,
}

impl Frames {
    fn wait(self, last: f64) {
        let ring = Closure::new(move |time: f64| {
            self.wait(time.max(last));
            self.frame.run((time - last).clamp(0.0, LONGEST_FRAME_MS));
        });
        self.request.set_value(Some(Request { id: request_frame(&ring), _ring: ring }));
    }
}

/// Cancelled when dropped, like a timeout.
struct Request {
    id: JsValue,
    _ring: Closure<dyn Fn(f64)>,
}

impl Drop for Request {
    fn drop(&mut self) {
        cancel_frame(&self.id);
    }
}

// web-sys cuts an id to 32 bits, and those of the fake clocks that pages are tested with are longer.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(ring: &Closure<dyn Fn(f64)>) -> JsValue;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: &JsValue);
}

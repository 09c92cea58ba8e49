//! Keeps the screen from going dark.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::listener::use_listener;

// web-sys has these only among its unstable interfaces.
#[wasm_bindgen]
extern "C" {
    type WakeLock;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLock, kind: &str) -> Promise;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Released when dropped.
struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Keeps the screen awake until the calling component is removed, where the browser allows that.
pub fn use_wake_lock() {
    let lock = StoredValue::new_local(None);
    let ask = move || {
        spawn_local(async move {
            // If the component has gone meanwhile, the new lock is dropped here.
            lock.try_set_value(request().await);
        });
    };
    ask();
    // The browser takes the lock away from a tab that is hidden.
    use_listener(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            ask();
        }
    });
}

/// There is none without HTTPS, and a device that is saving power may refuse.
async fn request() -> Option<Lock> {
    let wake_lock =
        Reflect::get(&window().navigator(), &"wakeLock".into()).ok().filter(JsValue::is_truthy)?;
    let sentinel = wake_lock.unchecked_into::<WakeLock>().request("screen").await.ok()?;
    Some(Lock(sentinel.unchecked_into()))
}

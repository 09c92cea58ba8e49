//! Dates in the reader's language, which the browser knows how to write.

use js_sys::{Date, Object, Reflect};

/// `style` is the options of JavaScript's `toLocaleDateString`.
pub fn written(unix_millis: f64, language: &str, style: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(name, value) in style {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&unix_millis.into()).to_locale_date_string(language, &options).into()
}

pub fn day_of(unix_millis: u64, language: &str) -> String {
    written(unix_millis as f64, language, &[("dateStyle", "medium")])
}

//! Drawing on a `<canvas>`, whose size and colours the styles decide.

use std::f64::consts::TAU;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ResizeObserver};

use super::listener::{hold, use_listener};

pub type Point = (f64, f64);

/// Calls `changed` when a canvas must be set up again: it has another size, is shown or hidden,
/// or was wiped to save memory, or the system has turned light or dark.
pub fn use_appearance(element: &Element, changed: impl Fn() + Copy + 'static) {
    let callback = Closure::<dyn Fn()>::new(changed);
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        hold(Watch { observer, _callback: callback });
    }
    use_listener(element, "contextrestored", move |_| changed());
    if let Ok(Some(scheme)) = window().match_media("(prefers-color-scheme: dark)") {
        use_listener(&scheme, "change", move |_| changed());
    }
}

struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The value that the styles give a custom property, such as `--snake`.
pub fn styled(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    let value = style.and_then(|style| style.get_property_value(property).ok());
    value.unwrap_or_default().trim().to_owned()
}

/// Draws in units of the caller's choosing. Shapes gather until `fill` or `stroke` paints them.
pub struct Pen {
    context: CanvasRenderingContext2d,
    /// Pixels in a unit.
    scale: f64,
    /// The canvas, in units.
    size: Point,
}

impl Pen {
    /// Gives the canvas a pixel for each of the screen's. `None` while the styles hide it.
    pub fn new(canvas: &HtmlCanvasElement, size: Point) -> Option<Self> {
        let width = (f64::from(canvas.client_width()) * window().device_pixel_ratio()).round();
        let scale = width / size.0;
        canvas.set_width(width as u32);
        canvas.set_height((scale * size.1).round() as u32);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_line_cap("round");
        (width > 0.0).then_some(Self { context, scale, size })
    }

    pub fn clear(&self) {
        self.place((0.0, 0.0), (1.0, 0.0));
        self.context.clear_rect(0.0, 0.0, self.size.0 + 1.0, self.size.1 + 1.0);
    }

    /// Moves the origin to `at`, and points the x axis along `facing`, which is one unit long.
    pub fn place(&self, at: Point, facing: Point) {
        let (x, y) = (facing.0 * self.scale, facing.1 * self.scale);
        let _ = self.context.set_transform(x, y, -y, x, at.0 * self.scale, at.1 * self.scale);
    }

    pub fn oval(&self, (x, y): Point, across: f64, down: f64) {
        self.context.move_to(x + across, y);
        let _ = self.context.ellipse(x, y, across, down, 0.0, 0.0, TAU);
    }

    pub fn disc(&self, centre: Point, radius: f64) {
        self.oval(centre, radius, radius);
    }

    pub fn line(&self, points: &[Point]) {
        for (index, &(x, y)) in points.iter().enumerate() {
            if index == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }

    pub fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
        self.context.begin_path();
    }

    pub fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
        self.context.begin_path();
    }
}

//! The page.

fn main() {
    std::mem::forget(gamebox::pages::mount(gamebox::pages::route));
}

//! Prints the first screen as HTML. `scripts/build-site.sh` runs it natively, for `index.html`.

fn main() {
    println!("{}", gamebox::pages::first_screens());
}

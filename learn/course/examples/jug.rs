use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let jug = RwSignal::new(kitchen::Jug::default());
    let is_full = Memo::new(move |_| jug.read().is_full());
    view! {
        <p>{move || if is_full.get() { "Full" } else { "Not full" }}</p>
        <button on:click=move |_| jug.write().pour(2)>"Pour"</button>
    }
}

mod kitchen {
    #[derive(Default)]
    pub struct Jug {
        cups: u32,
    }

    impl Jug {
        pub fn pour(&mut self, cups: u32) {
            self.cups = (self.cups + cups).min(5);
        }

        pub fn is_full(&self) -> bool {
            self.cups == 5
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn too_much_spills() {
            let mut jug = Jug { cups: 4 };
            jug.pour(3);
            assert_eq!(jug.cups, 5);
        }
    }
}

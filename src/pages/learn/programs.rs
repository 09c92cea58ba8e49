//! The programs that run in the course's pages. Each is whole, here in a module of its own.

macro_rules! programs {
    ($($name:literal => $module:ident in $file:literal,)*) => {
        $(mod $module {
            include!(concat!("../../../learn/course/", $file));
            pub const MAIN: fn() = main;
        })*

        /// Runs the `main` of the program with this name, if there is one.
        pub fn run_program(name: &str) {
            match name {
                $($name => $module::MAIN(),)*
                _ => {}
            }
        }
    };
}

programs! {
    "1" => table in "steps/1/main.rs",
    "2" => signal in "steps/2/main.rs",
    "3" => food in "steps/3/main.rs",
    "4" => snake in "steps/4/main.rs",
    "5" => clock in "steps/5/main.rs",
    "6" => keys in "steps/6/main.rs",
    "7" => turns in "steps/7/main.rs",
    "8" => eating in "steps/8/main.rs",
    "9" => end in "steps/9/main.rs",
    "10" => tested in "steps/10/main.rs",
    "11" => best in "steps/11/main.rs",
    "12" => size in "steps/12/main.rs",
    "challenges" => challenges in "challenges/main.rs",
    "mines" => mines in "mines/main.rs",
    "once" => once in "mistakes/once.rs",
    "own_signal" => own_signal in "mistakes/own_signal.rs",
    "dropped" => dropped in "mistakes/dropped.rs",
    "copied" => copied in "mistakes/copied.rs",
}

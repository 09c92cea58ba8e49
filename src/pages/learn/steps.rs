//! The steps of the course. Each is a whole program, here in a module of its own.

macro_rules! steps {
    ($($number:literal $name:ident,)*) => {
        $(mod $name {
            include!(concat!("../../../learn/course/steps/", $number, ".rs"));
            pub const MAIN: fn() = main;
        })*

        /// Runs the `main` of a step, if there is one with this number.
        pub fn run_step(number: u32) {
            match number {
                $($number => $name::MAIN(),)*
                _ => {}
            }
        }
    };
}

steps! {
    1 table,
    2 signal,
    3 food,
    4 snake,
    5 clock,
    6 keys,
    7 turns,
    8 eating,
    9 end,
}

//! Turns the list in `mod.rs` into `Modes`. Adding a mode needs no change here.

/// `macro_rules!` repeats what stands in `$( … )*` once for each line of the list.
macro_rules! modes {
    ($($field:ident: $mode:ty,)*) => {
        /// One choice of each mode. The default is classic Snake.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Modes {
            $(
                #[doc = concat!("See [`", stringify!($mode), "`].")]
                pub $field: $mode,
            )*
        }

        impl Modes {
            /// Each mode's name and values, as addresses, level headers and flags spell them.
            #[doc(hidden)]
            pub const SPELLINGS: &[(&str, &str)] = &[$((<$mode>::NAME, <$mode>::SPELLED)),*];

            /// A line about each mode.
            #[doc(hidden)]
            pub const HELP: &[&str] = &[$(<$mode>::HELP),*];

            /// The place of each mode's value among its values.
            pub(super) fn choices(self) -> [u8; Self::SPELLINGS.len()] {
                [$(self.$field as u8),*]
            }

            /// Gives the mode called `name` the value at `place`, if it has one there.
            fn choose_by_name(&mut self, name: &str, place: usize) -> Option<()> {
                $(
                    if name == <$mode>::NAME {
                        self.$field = *<$mode>::VALUES.get(place)?;
                    }
                )*
                Some(())
            }

            /// Lets each mode prepare the game, in the order of the list.
            pub(super) fn begin(self, tick: &mut Tick) {
                $(self.$field.begin(tick);)*
            }

            /// Lets each mode amend the tick, in the order of the list.
            pub(super) fn amend(self, tick: &mut Tick) {
                tick.twists.begin_tick();
                $(self.$field.amend(tick);)*
                $(self.$field.conclude(tick);)*
            }
        }
    };
}

pub(super) use modes;

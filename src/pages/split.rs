//! Marks functions as the entrances to lazy parts. A part is the functions that name it, with all
//! that only they can reach.

/// Makes each function `async`, and splits it off in a build that has the feature. Leptos's
/// `#[lazy]` is this same attribute without `fallible`, and so it panics when a download fails.
macro_rules! lazy {
    (
        feature = $feature:literal;
        $(in $part:ident: $visibility:vis fn $name:ident() -> $output:ty { $body:expr })*
    ) => {$(
        #[cfg(feature = $feature)]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        $visibility fn $name() -> Result<$output, leptos::wasm_split::SplitLoaderError> {
            Ok($body)
        }

        #[cfg(not(feature = $feature))]
        $visibility async fn $name() -> Result<$output, leptos::wasm_split::SplitLoaderError> {
            Ok($body)
        }
    )*};
}

pub(super) use lazy;

#!/bin/sh
# Builds the release site into dist/. Arguments go to Trunk.
#
# Where the standard library's source is installed, the page gets a copy of it that is
# compiled for size and traps on a panic without composing a message: about 15 KB less
# to download. Cargo offers that only as an unstable option, so a compiler that refuses it
# builds the same page without it.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

missing=
has_wasm_target || missing="$missing, Rust's wasm32-unknown-unknown target"
has trunk || missing="$missing, trunk"
has wasm-opt || missing="$missing, wasm-opt (from binaryen)"
has_bindgen || missing="$missing, wasm-bindgen-cli $BINDGEN_VERSION"
if [ -n "$missing" ]; then
  echo "Building the site needs what is not installed:${missing#,}. In a checkout, 'make tools' installs it." >&2
  exit 1
fi

# Offline, Trunk uses the tools above instead of downloading its own, but Cargo is then offline too.
build() {
  cargo fetch --locked --target $TARGET && GAMEBOX_PUBLISH=1 trunk build --release --offline "$@"
}

build_small() (
  export RUSTC_BOOTSTRAP=1
  export CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort"
  build "$@"
)

if [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]; then
  build_small "$@" && exit
  rustc --version | grep -qF "rustc $RUST_VERSION " && exit 1
  echo "build-site: trying again without the options that are tested with Rust $RUST_VERSION" >&2
else
  echo "build-site: the page is 15 KB smaller after 'rustup component add rust-src'" >&2
fi
build "$@"

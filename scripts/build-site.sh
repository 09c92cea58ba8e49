#!/bin/sh
# Builds the release site into dist/. Arguments go to Trunk.
#
# Where the standard library's source is installed, the page gets a copy of it that is
# compiled for size and traps on a panic without composing a message: about 15 KB less
# to download. Cargo offers that only as an unstable option, so it is used with the one
# compiler it is tested with; any other builds the same page, a little larger.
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

if [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ] &&
  rustc --version | grep -qF "rustc $RUST_VERSION "; then
  export RUSTC_BOOTSTRAP=1
  export CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-Zunstable-options -Cpanic=immediate-abort"
else
  echo "build-site: the page is smallest with Rust $RUST_VERSION and its rust-src component" >&2
fi
GAMEBOX_PUBLISH=1 exec trunk build --release --offline "$@"

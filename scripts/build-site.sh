#!/bin/sh
# Builds the release site into the folder that is given: split into lazy parts, optimised and compressed.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh
site=$1

missing=
has_rust || missing="$missing, Rust $OLDEST_RUST or later with the $TARGET target"
has_trunk || missing="$missing, trunk $TRUNK_VERSION"
has_bindgen || missing="$missing, wasm-bindgen-cli $BINDGEN_VERSION"
if [ -n "$missing" ]; then
  echo "Building the site needs what is not installed:${missing#,}. In a checkout, 'make tools' installs it." >&2
  exit 1
fi

# A panic names its source file, and visitors must not learn the builder's user name from that.
# Cargo splits this variable at spaces.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${HOME%% *}=~"

# Much of each build keeps only one core busy, so the two go side by side.
# shellcheck disable=SC2086
cargo build --quiet $BUILDER &
trunk build --release --locked --features split-page --dist "$site"
cargo build --locked --profile page --target $TARGET --no-default-features --features split-widget --bin widget
wait $!
builder release "$site" "$(target_folder)/$TARGET/page"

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

# Setting this, even to nothing, takes the place of the flags in .cargo/config.toml.
export RUSTFLAGS="${RUSTFLAGS-}"

trunk build --release --locked --features split --dist "$site"
builder release "$site" "$(target_folder)/$TARGET/page/page.wasm"

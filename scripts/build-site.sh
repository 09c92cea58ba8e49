#!/bin/sh
# Builds the release site into the folder that is given: split into bundles, optimised and compressed.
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

compile() {
  cargo build --locked --profile page --target $TARGET --no-default-features --features web "$@"
}

# add_bundle BINARY NAME
add_bundle() {
  wasm-bindgen --target web --no-typescript --out-dir "$site/assets" --out-name "$2" \
    "$(target_folder)/$TARGET/page/$1.wasm"
}

# Trunk builds one binary at a time. Together, these keep a second core busy.
compile --bin full --bin play --bin course
trunk build --release --locked --dist "$site"
add_bundle play play
add_bundle course course
games=$(builder games)
for game in $games; do
  export GAMEBOX_GAME="$game"
  compile --bin widget
  add_bundle widget "widget-$game"
done
export GAMEBOX_GAME=snake GAMEBOX_WHOLE=1
compile --bin widget
add_bundle widget widget-snake-whole
cargo run --quiet --locked --no-default-features --features web --bin first-screen >"$site/first-screen.html"
builder pack "$site"

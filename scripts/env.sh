# shellcheck shell=sh
# Sourced from the top of the checkout. Says where the tools live and puts them on PATH.

# Outside the checkout, so that a second clone reuses them.
TOOLS=${GAMEBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamebox}

TARGET=wasm32-unknown-unknown

# What set-up installs, where the machine has nothing that will do.
export RUST_VERSION=1.96.0 TRUNK_VERSION=0.21.14 BINARYEN_VERSION=121

OLDEST_RUST=$(awk -F '"' '/^rust-version/ { print $2 }' Cargo.toml)
# The wasm-bindgen program must be the same version as the crate.
BINDGEN_VERSION=$(awk -F '"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
BINDGEN_ROOT=$TOOLS/wasm-bindgen-$BINDGEN_VERSION

# Where Trunk keeps what it downloads.
case $(uname) in
  Darwin) TRUNK_CACHE=$HOME/Library/Caches/dev.trunkrs.trunk ;;
  *) TRUNK_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/trunk ;;
esac

# These are there only if the user's own were missing or too old, so they come first.
PATH=$TRUNK_CACHE/wasm-bindgen-$BINDGEN_VERSION:$TRUNK_CACHE/wasm-opt-version_$BINARYEN_VERSION/bin:$PATH
PATH=$BINDGEN_ROOT/bin:$TOOLS/conda/bin:$TOOLS/trunk/bin:$TOOLS/wasm-opt/bin:$TOOLS/node/bin:$PATH
# These only fill gaps, so they come after the user's own.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
for tool in shellcheck geckodriver python deploy; do
  PATH=$PATH:$TOOLS/$tool/bin
done
# Debian keeps nginx here.
PATH=$PATH:/usr/sbin
export PATH

# The convention allows any value, but Trunk stops at all but this one.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
export TRUNK_SKIP_VERSION_CHECK=true

has() { command -v "$1" >/dev/null 2>&1; }

# The first number in what a program says of its version; nothing if it is missing.
version_of() {
  "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'
}

# is_at_least PROGRAM VERSION
is_at_least() {
  found=$(version_of "$1")
  [ -n "$found" ] && [ "$(printf '%s\n' "$2" "$found" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)" = "$2" ]
}

has_compiler() { has cargo && is_at_least rustc "$OLDEST_RUST"; }
has_rust() { has_compiler && [ -d "$(rustc --print target-libdir --target $TARGET 2>/dev/null)" ]; }
# The range of Trunk.toml.
has_trunk() { is_at_least trunk $TRUNK_VERSION && ! is_at_least trunk 0.23; }
has_bindgen() { [ "$(version_of wasm-bindgen)" = "$BINDGEN_VERSION" ]; }
has_test_runner() { [ "$(version_of wasm-bindgen-test-runner)" = "$BINDGEN_VERSION" ]; }
# The limit of src/builder/release/optimise.rs.
has_wasm_opt() { is_at_least wasm-opt 117; }
has_node() { has npm && is_at_least node 20.19; }

# Where Cargo builds, which its settings can move.
target_folder() {
  cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# The program of src/builder, with the part that readies a release.
BUILDER='--locked --no-default-features --features release-tool --bin builder'
builder() {
  # shellcheck disable=SC2086
  cargo run --quiet $BUILDER -- "$@"
}

# Prints the full path of the first of these programs that exists.
first_of() {
  for program; do
    command -v "$program" 2>/dev/null && return
  done
  return 0
}

CHROMIUM=${CHROMIUM:-$(first_of chromium chromium-browser google-chrome google-chrome-stable \
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome')}
CHROMIUM_SHELL=${CHROMIUM_SHELL:-$(first_of chromium-headless-shell chrome-headless-shell "$CHROMIUM")}
CHROMEDRIVER=${CHROMEDRIVER:-$(first_of chromedriver)}
FIREFOX=${FIREFOX:-$(first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
GECKODRIVER=${GECKODRIVER:-$(first_of geckodriver)}
WEBKITDRIVER=${WEBKITDRIVER:-$(first_of WebKitWebDriver)}
export CHROMIUM CHROMIUM_SHELL CHROMEDRIVER FIREFOX GECKODRIVER WEBKITDRIVER

# shellcheck shell=sh
# Sourced from the top of the checkout. Says where the tools live and puts them on PATH.

# Outside the checkout, so that a second clone reuses them.
TOOLS=${GAMEBOX_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamebox}

export RUST_VERSION=1.96.0

# The wasm-bindgen program must be the same version as the crate.
BINDGEN_VERSION=$(awk -F '"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
BINDGEN_ROOT=$TOOLS/wasm-bindgen-$BINDGEN_VERSION

PATH=$BINDGEN_ROOT/bin:$TOOLS/conda/bin:$PATH
# These only fill gaps, so they come after the user's own.
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
for tool in trunk wasm-opt shellcheck node geckodriver; do
  PATH=$PATH:$TOOLS/$tool/bin
done
export PATH

has() { command -v "$1" >/dev/null 2>&1; }

TARGET=wasm32-unknown-unknown

has_wasm_target() {
  has cargo && [ -d "$(rustc --print target-libdir --target $TARGET 2>/dev/null)" ]
}

has_bindgen() {
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ]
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
CHROMEDRIVER=${CHROMEDRIVER:-$(first_of chromedriver)}
FIREFOX=${FIREFOX:-$(first_of firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)}
GECKODRIVER=${GECKODRIVER:-$(first_of geckodriver)}
export CHROMIUM CHROMEDRIVER FIREFOX GECKODRIVER

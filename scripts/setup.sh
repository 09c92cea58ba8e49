#!/bin/sh
# Installs one group of tools if it is missing: rust, bundler, browser, firefox, node, shellcheck or postgres.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh
. scripts/find-postgres.sh

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121

say() { echo "setup: $*" >&2; }
fail() {
  say "$@"
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  folder=$1
  shift
  say "installing $* into $TOOLS/$folder"
  micromamba create --yes --quiet --prefix "$TOOLS/$folder" --override-channels -c conda-forge "$@" || return 1
  hash -r
}

# from_cargo ROOT ARGUMENT...
from_cargo() {
  root=$1
  shift
  say "compiling $1 into $root; this takes a few minutes, once"
  cargo install --root "$root" "$@"
}

# Never asks for a password: without the right to install, the caller says what to do.
from_apt() {
  has apt-get || return 1
  if [ "$(id -u)" = 0 ]; then
    as_root='env'
  elif sudo -n true 2>/dev/null; then
    as_root='sudo'
  else
    return 1
  fi
  say "installing $* with apt-get"
  $as_root apt-get update -qq &&
    $as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_rust() {
  has_wasm_target && return
  from_conda conda "rust=$RUST_VERSION" "rust-std-$TARGET=$RUST_VERSION" "rust-src=$RUST_VERSION" \
    "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" && return
  has rustup && rustup target add $TARGET && rustup component add clippy rustfmt rust-src && return
  fail "Rust with the $TARGET target is needed. Install rustup (https://rustup.rs) or micromamba, then try again."
}

need_bundler() {
  has trunk ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_cargo "$TOOLS/trunk" trunk --version $TRUNK_VERSION --locked ||
    fail "Trunk could not be installed. Put trunk $TRUNK_VERSION on PATH, then try again."
  has wasm-opt ||
    from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ||
    from_cargo "$TOOLS/wasm-opt" wasm-opt --locked ||
    fail "wasm-opt could not be compiled (it needs a C++ compiler). Install binaryen, then try again."
  has_bindgen ||
    from_cargo "$BINDGEN_ROOT" wasm-bindgen-cli --version "$BINDGEN_VERSION" ||
    fail "wasm-bindgen-cli $BINDGEN_VERSION could not be installed; see Cargo's message above."
}

need_browser() {
  [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ] && return
  from_apt chromium chromium-driver ||
    fail "The tests need Chromium and ChromeDriver. Install them (Debian: sudo apt-get install chromium chromium-driver), or set CHROMIUM and CHROMEDRIVER to their paths."
}

need_firefox() {
  [ -n "$FIREFOX" ] || from_apt firefox-esr ||
    fail "This test needs Firefox. Install it (Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path."
  [ -n "$GECKODRIVER" ] || from_conda geckodriver geckodriver ||
    from_cargo "$TOOLS/geckodriver" geckodriver --locked ||
    fail "geckodriver could not be installed. Put it on PATH, or set GECKODRIVER to its path."
}

need_node() {
  has npm || from_conda node nodejs=22 ||
    fail "The tests need Node.js 20.19 or later, with npm. Install it, then try again."
  # npm writes this file last, so it also shows that an install finished.
  stamp=node_modules/.package-lock.json
  if [ ! -f $stamp ] || [ -n "$(find package-lock.json -newer $stamp)" ]; then
    npm ci
  fi
}

need_shellcheck() {
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck ||
    fail "The lint needs ShellCheck. Install it (Debian: sudo apt-get install shellcheck; macOS: brew install shellcheck), then try again."
}

need_postgres() {
  postgres_folder >/dev/null || from_conda postgres postgresql || from_apt postgresql ||
    fail "This test needs PostgreSQL's server. Install it (Debian: sudo apt-get install postgresql; macOS: brew install postgresql), then try again."
}

case ${1:-} in
  rust) need_rust ;;
  bundler) need_bundler ;;
  browser) need_browser ;;
  firefox) need_firefox ;;
  node) need_node ;;
  shellcheck) need_shellcheck ;;
  postgres) need_postgres ;;
  *) fail "usage: scripts/setup.sh rust|bundler|browser|firefox|node|shellcheck|postgres" ;;
esac

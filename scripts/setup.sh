#!/bin/sh
# Installs one group of tools, unless a version that will do is there. See the end for the groups.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh
. scripts/find-postgres.sh
. scripts/installers.sh

# tried CHECK INSTALLER ARGUMENT...
# An installer has worked only if the tool then passes its check.
tried() {
  check=$1
  shift
  "$@" || return
  hash -r
  "$check"
}

add_wasm_target() {
  has rustup && has_compiler && say "adding the $TARGET target with rustup" && rustup target add $TARGET
}

need_rust() {
  has_rust ||
    tried has_rust from_conda conda "rust=$RUST_VERSION" "rust-std-$TARGET=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" ||
    tried has_rust add_wasm_target ||
    fail "Rust $OLDEST_RUST or later is needed, with the $TARGET target; found: $(rustc --version 2>/dev/null || echo none).
Run 'rustup update' if you have rustup. If not, install it (https://rustup.rs) or micromamba. Then try again."
}

# Only the libraries that do its work are optimised, and it needs no TLS. That halves the wait.
compile_bindgen() {
  set -- --no-default-features --config profile.release.opt-level=0
  for library in wasm-bindgen-cli-support walrus wasmparser wasm-encoder leb128fmt rustc-demangle; do
    set -- "$@" --config "profile.release.package.$library.opt-level=2"
  done
  from_cargo "$BINDGEN_ROOT" wasm-bindgen-cli --version "$BINDGEN_VERSION" "$@"
}

need_bundler() {
  release=https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION
  # The libraries that Trunk locks do not compile with every C compiler, so the newest are tried too.
  has_trunk ||
    tried has_trunk from_conda trunk "trunk=$TRUNK_VERSION" ||
    tried has_trunk from_release "$TOOLS/trunk" "$release/trunk-$(platform musl).tar.gz" ||
    tried has_trunk from_cargo "$TOOLS/trunk" trunk --version $TRUNK_VERSION --locked ||
    tried has_trunk from_cargo "$TOOLS/trunk" trunk --version $TRUNK_VERSION ||
    fail "Trunk could not be installed. Put trunk $TRUNK_VERSION on PATH, then try again."
  has_bindgen ||
    tried has_bindgen from_trunk 0 ||
    tried has_bindgen compile_bindgen ||
    fail "wasm-bindgen-cli $BINDGEN_VERSION could not be installed; see Cargo's message above."
}

need_optimiser() {
  has_wasm_opt ||
    tried has_wasm_opt from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ||
    tried has_wasm_opt from_trunk 1 ||
    say "warning: wasm-opt could not be installed. The site works without it, but is a larger download."
}

# Trunk leaves this one out of what it downloads.
need_test_runner() {
  release=https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION
  has_test_runner ||
    tried has_test_runner from_release "$BINDGEN_ROOT" "$release/wasm-bindgen-$BINDGEN_VERSION-$(platform musl).tar.gz" ||
    tried has_test_runner compile_bindgen ||
    fail "wasm-bindgen-test-runner $BINDGEN_VERSION could not be installed; see Cargo's message above."
}

need_browser() {
  # Without these the Chinese pages are laid out in empty boxes.
  ! has fc-list || [ -n "$(fc-list :lang=zh)" ] || from_apt fonts-noto-cjk || say "warning: there is no Chinese font"
  # Debian has this. The end-to-end tests run without it too, but more slowly.
  [ "$CHROMIUM_SHELL" != "$CHROMIUM" ] || ! grep -qsx ID=debian /etc/os-release || from_apt chromium-headless-shell || true
  [ -n "$CHROMIUM" ] && [ -n "$CHROMEDRIVER" ] && return
  from_apt chromium chromium-driver fonts-noto-cjk ||
    fail "The tests need Chromium and ChromeDriver. Install them (Debian: sudo apt-get install chromium chromium-driver), or set CHROMIUM and CHROMEDRIVER to their paths."
}

need_firefox() {
  [ -n "$FIREFOX" ] || from_apt firefox-esr ||
    fail "This test needs Firefox. Install it (Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path."
  [ -n "$GECKODRIVER" ] || from_conda geckodriver geckodriver ||
    from_cargo "$TOOLS/geckodriver" geckodriver --locked ||
    fail "geckodriver could not be installed. Put it on PATH, or set GECKODRIVER to its path."
}

need_webkit() {
  [ -n "$WEBKITDRIVER" ] && has xvfb-run && has xauth && return
  from_apt webkit2gtk-driver xvfb xauth ||
    fail "This test needs WebKitGTK's driver and Xvfb. Install them (Debian: sudo apt-get install webkit2gtk-driver xvfb xauth), then try again."
}

need_node() {
  has unzip || from_apt unzip || say "warning: the tests of the archives need unzip"
  has_node || tried has_node from_conda node nodejs=22 ||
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

has_python() { is_at_least python3 3.9 && has ruff && has mypy; }

need_python() {
  has_python ||
    tried has_python from_conda python python=3.12 ruff mypy ||
    tried has_python from_pip python ruff mypy ||
    fail "The example bots need Python 3.9 or later, with Ruff and mypy. Install them (pipx install ruff mypy), then try again."
}

need_postgres() {
  postgres_folder >/dev/null || from_conda postgres postgresql || from_apt postgresql ||
    fail "This test needs PostgreSQL's server. Install it (Debian: sudo apt-get install postgresql; macOS: brew install postgresql), then try again."
}

need_nginx() {
  { has curl && has openssl; } || from_apt curl openssl || fail "This test needs curl and openssl."
  has nginx || from_apt nginx-light ||
    fail "This test needs nginx. Install it (Debian: sudo apt-get install nginx-light; macOS: brew install nginx), then try again."
}

need_deploy_tools() {
  has curl || from_apt curl || fail "This test needs curl."
  has actionlint && has caddy && has docker-compose && return
  from_conda deploy actionlint caddy docker-compose ||
    fail "This test needs actionlint, Caddy and docker-compose, though no container engine. Install them, or micromamba, then try again."
}

case ${1:-} in
  rust) need_rust ;;
  bundler) need_bundler ;;
  optimiser) need_optimiser ;;
  test-runner) need_test_runner ;;
  browser) need_browser ;;
  firefox) need_firefox ;;
  webkit) need_webkit ;;
  node) need_node ;;
  shellcheck) need_shellcheck ;;
  python) need_python ;;
  postgres) need_postgres ;;
  nginx) need_nginx ;;
  deploy-tools) need_deploy_tools ;;
  *) fail "usage: scripts/setup.sh rust|bundler|optimiser|test-runner|browser|firefox|webkit|node|shellcheck|python|postgres|nginx|deploy-tools" ;;
esac

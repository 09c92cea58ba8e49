# shellcheck shell=sh
# Sourced by setup.sh: the ways to get a tool. Each fails if it cannot, so that the next is tried.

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

# from_trunk WASM-OPT-LEVEL
# Trunk downloads wasm-bindgen and wasm-opt when a build first needs them, so this builds an empty page.
from_trunk() (
  say "asking Trunk to download what it needs"
  page=$(mktemp -d)
  trap 'rm -rf "$page"' EXIT
  cd "$page" && mkdir src || exit
  echo 'use wasm_bindgen as _; fn main() {}' >src/main.rs
  printf '[package]\nname = "empty"\nedition = "2024"\n[dependencies]\nwasm-bindgen = "=%s"\n' \
    "$BINDGEN_VERSION" >Cargo.toml
  printf '[tools]\nwasm_bindgen = "%s"\nwasm_opt = "version_%s"\n' "$BINDGEN_VERSION" "$BINARYEN_VERSION" >Trunk.toml
  printf '<html><head><link data-trunk rel="rust" data-wasm-opt="%s" data-wasm-opt-params="-all"></head><body></body></html>' \
    "$1" >index.html
  trunk build --release >log 2>&1 || say "Trunk could not: $(grep . log | tail -n 1)"
)

# from_release ROOT ADDRESS
# Unpacks the programs that a tool's makers built.
from_release() (
  has curl || exit
  say "downloading $2"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  fetch() { curl --fail --silent --show-error --location --connect-timeout 15 --speed-time 30 "$@"; }
  fetch --output archive "$2" && tar -xzf archive && mkdir -p "$1/bin" || exit
  find . -type f -perm -u+x -exec mv {} "$1/bin" \;
)

# This machine, as those archives name it. The argument is the C library of the one for Linux.
platform() {
  processor=$(uname -m | sed s/arm64/aarch64/)
  case $(uname) in
    Darwin) echo "$processor-apple-darwin" ;;
    *) echo "$processor-unknown-linux-$1" ;;
  esac
}

# from_cargo ROOT ARGUMENT...
from_cargo() {
  root=$1
  shift
  say "compiling $1 into $root; this takes a few minutes, once"
  cargo install --force --root "$root" "$@"
}

# from_pip FOLDER PACKAGE...
from_pip() {
  folder=$TOOLS/$1
  shift
  say "installing $* into $folder"
  python3 -m venv "$folder" && "$folder/bin/pip" install --quiet "$@"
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

#!/bin/sh
# Writes two archives into target/archives: the static site, and the program with the site in it.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

GAMEBOX_SITE=dist cargo build --locked --release --features built-in-site
version=$(target/release/gamebox --version | cut -d ' ' -f 2)
site=gamebox-site-$version
program=gamebox-$version-$(rustc -vV | sed -n 's/^host: //p')

out=target/archives
rm -rf $out
mkdir -p "$out/$program"
cp -R dist "$out/$site"
cp LICENSE "$out/$site"
cp target/release/gamebox LICENSE README.md "$out/$program"
for name in "$site" "$program"; do
  tar -czf "$out/$name.tar.gz" -C $out "$name"
  rm -r "${out:?}/$name"
  echo "$out/$name.tar.gz"
done

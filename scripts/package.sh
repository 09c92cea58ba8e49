#!/bin/sh
# Writes what a release hands to people into target/archives. docs/hosting.md and docs/embedding.md
# say how each is used.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

# Otherwise macOS's tar adds a `._` file beside each that has extended attributes.
export COPYFILE_DISABLE=1

# Only the site's own files, whatever else has been put in dist/.
own=target/packaged-site
rm -rf $own
builder copy dist $own

GAMEBOX_SITE=$own cargo build --locked --release --no-default-features --features built-in-site
built=$(target_folder)/release/gamebox
version=$("$built" --version | cut -d ' ' -f 2)
site=gamebox-site-$version
program=gamebox-$version-$(rustc -vV | sed -n 's/^host: //p')

out=target/archives
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf $out
mkdir -p $out

mkdir "$stage/$program"
cp -R "$built" LICENSE README.md CHANGELOG.md docs packaging/deploy/gamebox.service packaging/deploy/Caddyfile "$stage/$program"
tar -czf "$out/$program.tar.gz" -C "$stage" "$program"

cp -R $own "$stage/$site"
cp LICENSE "$stage/$site"
tar -czf "$out/$site.tar.gz" -C "$stage" "$site"
builder zip "$stage/$site" "$out/$site.zip"

# An npm package is an archive of a folder with this name.
embed=$stage/package
assets=$(cd "$stage/$site" && echo assets/*)
mkdir -p "$embed/$assets"
cp "$stage/$site/embed.js" LICENSE "$embed"
for kind in js wasm css; do
  cp "$own/$assets"/*widget*.$kind "$embed/$assets"
done
builder zip "$embed" "$out/gamebox-embed-$version.zip"

cp packaging/npm/* "$embed"
sed "s/\"0.0.0\"/\"$version\"/" packaging/npm/package.json >"$embed/package.json"
tar -czf "$out/hexo-gamebox-$version.tgz" -C "$stage" package

ls $out/*

#!/bin/sh
# Builds the unoptimised site into target/site, and the program without PostgreSQL, saying each step.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

echo "Step 1 of 2: checking the tools"
scripts/setup.sh rust
scripts/setup.sh bundler
echo "Step 2 of 2: building the page and the server. The first time takes a few minutes"
# Much of each build keeps only one core busy, so the two go side by side.
cargo build --quiet --locked --no-default-features --features cli-lite --bin gamebox &
trunk build --locked
wait $!

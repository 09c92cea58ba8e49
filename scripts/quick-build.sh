#!/bin/sh
# Builds the unoptimised site into target/site, and the program without PostgreSQL, saying each step.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

echo "Step 1 of 3: checking the tools"
scripts/setup.sh rust
scripts/setup.sh bundler
echo "Step 2 of 3: building the page. The first time takes a few minutes"
trunk build --locked
echo "Step 3 of 3: building the server"
cargo build --locked --no-default-features --features cli-lite --bin gamebox

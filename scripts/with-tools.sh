#!/bin/sh
# Runs a command from the top of the checkout, with the project's tools on PATH.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh
exec "$@"

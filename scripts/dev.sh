#!/bin/sh
# Serves the page on the port that is given and reloads it at each save, with the daily's server behind it.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh

export GAMEBOX_DATABASE="${GAMEBOX_DATABASE:-sqlite:gamebox.db}"
said=$(mktemp)
"$(target_folder)/debug/gamebox" serve --port 0 --site target/site --log warn >"$said" &
server=$!
trap 'kill $server 2>/dev/null; rm -f "$said"' EXIT
trap exit INT TERM

# It prints its address once it listens. If it stops instead, it has said why.
until [ -s "$said" ]; do
  kill -0 $server 2>/dev/null
  sleep 0.1
done
echo "GameBox: http://127.0.0.1:$1/ (reloads as you edit)"
trunk serve --port "$1" --proxy-backend "$(sed 's/^GameBox: //' "$said")api/" --proxy-no-system-proxy

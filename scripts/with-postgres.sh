#!/bin/sh
# Runs a command beside a throwaway PostgreSQL, whose URL is in GAMEBOX_TEST_POSTGRES.
# The database listens only on a socket in its own folder, so it needs no free port.
set -eu
cd "$(dirname "$0")/.."
. scripts/env.sh
. scripts/find-postgres.sh

bin=$(postgres_folder)
folder=$(mktemp -d /tmp/gamebox-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then
    (cd "$folder" && setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
  else
    "$@"
  fi
}

stop() {
  if [ -f "$folder/data/postmaster.pid" ]; then
    as_owner "$bin/pg_ctl" stop --silent --pgdata "$folder/data" --mode immediate
  fi
  rm -rf "$folder"
}
trap stop EXIT
trap 'exit 130' INT TERM

if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  # Tools under root's home are closed to other users, so those run from a copy.
  if ! as_owner test -x "$bin/initdb"; then
    cp -R "$bin/.." "$folder/tools"
    chown -R nobody "$folder/tools"
    bin=$folder/tools/bin
  fi
fi

as_owner "$bin/initdb" --pgdata "$folder/data" --username gamebox --auth trust \
  --encoding UTF8 --no-locale --no-sync >/dev/null
as_owner "$bin/pg_ctl" start --silent --wait --pgdata "$folder/data" --log "$folder/log" \
  --options "-c listen_addresses='' -c unix_socket_directories=$folder -c max_connections=400" ||
  { cat "$folder/log" >&2 && exit 1; }

GAMEBOX_TEST_POSTGRES="postgres://gamebox@localhost/postgres?host=$folder" "$@"

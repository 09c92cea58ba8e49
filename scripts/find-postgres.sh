# shellcheck shell=sh
# Sourced after env.sh.

# Prints the folder of PostgreSQL's server programs. Debian keeps them off PATH.
postgres_folder() {
  initdb=$(first_of initdb /usr/lib/postgresql/*/bin/initdb "$TOOLS/postgres/bin/initdb")
  [ -n "$initdb" ] && dirname "$(readlink -f "$initdb")"
}

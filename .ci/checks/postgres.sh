#!/usr/bin/env bash
# The hub's tests again, on a PostgreSQL that lives on loopback for as long as this script runs.
set -euo pipefail

find_postgres() {
  local initdb
  for initdb in /usr/lib/postgresql/*/bin/initdb "$(command -v initdb || true)"; do
    [[ -x "$initdb" ]] && dirname "$(readlink -f "$initdb")" && return
  done
  return 1
}

if ! find_postgres >/dev/null; then
  if [[ $EUID -ne 0 ]] || ! command -v apt-get >/dev/null; then
    echo "install PostgreSQL, and put its initdb on PATH" >&2
    exit 1
  fi
  export DEBIAN_FRONTEND=noninteractive
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends postgresql-common
  # Or the package would start a cluster of its own, and leave it running.
  mkdir -p /etc/postgresql-common/createcluster.d
  echo "create_main_cluster = false" >/etc/postgresql-common/createcluster.d/madang.conf
  apt-get install -y -qq --no-install-recommends postgresql
  rm /etc/postgresql-common/createcluster.d/madang.conf
fi
bin=$(find_postgres)

# PostgreSQL refuses to run as root, and root's TMPDIR may be closed to others.
folder=$(mktemp -d /tmp/madang-postgres.XXXXXX)
owner=()
if [[ $EUID -eq 0 ]]; then
  chown nobody "$folder"
  owner=(runuser -u nobody --)
fi
pg() { (cd "$folder" && "${owner[@]}" env LC_ALL=C "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }
trap 'pg pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT
trap 'exit 1' INT TERM

pg initdb -U madang --auth trust --encoding UTF8 --no-locale --no-sync
for try in 1 2 3 4 5; do
  port=$((20000 + RANDOM % 10000))
  pg pg_ctl start -w -l "$folder/log" -o "-h 127.0.0.1 -p $port -k $folder -N 500" && break
  [[ $try -lt 5 ]] || { cat "$folder/log" >&2; exit 1; }
done

# --workspace reuses what `cargo test --workspace` built.
cargo build --workspace --locked --example hub --example map
MADANG_POSTGRES="postgres://madang@127.0.0.1:$port" cargo test --workspace --locked --test hub --test process \
  -- --include-ignored --skip write_a_fixture --test-threads 4

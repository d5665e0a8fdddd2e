#!/usr/bin/env bash
# The crates that a game adds stay light, and free of wasm-bindgen, with their default features.
set -euo pipefail

for crate in ladder-lottery map-validate mapcode offline-settle pet-sim profanity-filter save-migrate tower-gen; do
  names=$(cargo tree --package "$crate" --edges normal --prefix none | tail -n +2 | cut -d' ' -f1 | sort -u)
  count=$(wc -w <<<"$names")
  echo "$crate brings $count dependencies"
  on_the_web=$(cargo tree --package "$crate" --edges normal --target wasm32-unknown-unknown)
  if ((count > 20)) || [[ $on_the_web == *wasm-bindgen* ]]; then
    echo "$crate brings too much:" $names
    exit 1
  fi
done

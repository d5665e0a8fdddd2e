#!/usr/bin/env bash
# The games outside the workspace compile, and the guide quotes them truly.
set -euo pipefail

# The engines' games have lock files of their own. The village stays at the workspace's versions.
cp Cargo.lock games/village
for game in games/*/; do
  cargo fmt --manifest-path "$game/Cargo.toml" --check
  cargo clippy --quiet --manifest-path "$game/Cargo.toml" --target-dir target/games -- -D warnings
done

sources=$(sed 's/^ *//' games/*/src/main.rs)
quote=""
while IFS= read -r line; do
  if [[ $line == '```rust' ]]; then
    quote=""
  elif [[ $line != '```' ]]; then
    quote+=$line$'\n'
  elif [[ $sources$'\n' != *"$quote"* ]]; then
    echo "docs/engines.md quotes code that is in no game:"$'\n'"$quote"
    exit 1
  fi
done < <(sed -n '/^```rust$/,/^```$/{s/^ *//;p}' docs/engines.md)

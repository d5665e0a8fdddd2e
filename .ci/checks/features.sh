#!/usr/bin/env bash
# Each crate builds alone without default features, and with each of its features alone.
set -euo pipefail

for manifest in crates/*/Cargo.toml; do
  features=$(sed -n '/^\[features\]/,/^\[[a-z]/s/^\([a-z0-9_-]*\) *=.*/\1/p' "$manifest")
  for feature in "" $features; do
    echo "checking $manifest with features [$feature]"
    cargo clippy --quiet --manifest-path "$manifest" --no-default-features --features "$feature" -- -D warnings
  done
done

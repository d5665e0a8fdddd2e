#!/usr/bin/env bash
# rustfmt, clippy and rustdoc find nothing in the workspace, and no test lies where it is never run.
set -euo pipefail

for manifest in $(grep -l '^test = false' crates/*/Cargo.toml); do
  if grep -rnE '#\[(\w+::)?test\b' "${manifest%Cargo.toml}src"; then
    echo "these tests never run, since $manifest says test = false" >&2
    exit 1
  fi
done

cargo fmt --all --check
cargo clippy --workspace --all-targets --all-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --workspace --all-features --no-deps

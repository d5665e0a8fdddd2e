#!/usr/bin/env bash
# The fuzz targets are outside the workspace, so they are linted and built here, at the workspace's versions.
set -euo pipefail

cp Cargo.lock fuzz/Cargo.lock
cargo fmt --manifest-path fuzz/Cargo.toml --check
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
cargo build --manifest-path fuzz/Cargo.toml --target-dir target

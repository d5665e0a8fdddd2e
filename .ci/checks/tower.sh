#!/usr/bin/env bash
# A sample of the million floors in docs/tower.md, proven by replay under both pacings.
set -euo pipefail

cargo run --quiet --example tower -- prove --seeds 200 --count 100
cargo run --quiet --example tower -- prove --seeds 200 --count 11 --steady

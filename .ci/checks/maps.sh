#!/usr/bin/env bash
# Real maps from other games, when they are at hand.
set -euo pipefail

if [[ -d "${MADANG_DATA:-}/maps" && -d "${MADANG_DATA:-}/tiled" ]]; then
  cargo test --workspace --test map_data -- --ignored --nocapture
else
  echo "MADANG_DATA has no maps: skipped"
fi

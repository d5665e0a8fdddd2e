#!/usr/bin/env bash
# The playground: vectors on wasm32, the size of the wasm, the JavaScript, the packed bindings, and
# every page played through in Chromium. Installs what is missing.
set -euo pipefail

apt_install() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

command -v npm >/dev/null || apt_install nodejs npm
if [[ -z "${CHROMIUM:-}" && -z "$(command -v chromium chromium-browser google-chrome)" ]]; then
  apt_install chromium fonts-noto-cjk
fi

cargo xtask vectors

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cargo xtask site --out "$scratch/site"
size=$(gzip -9 <"$scratch/site/pkg/madang_bg.wasm" | wc -c)
echo "the wasm is $size bytes gzipped"
((size <= 500000))

cd examples/web
npm ci --no-audit --no-fund
npm run check

# A game outside the workspace, with only the packed bindings.
cp -r tests/consumer "$scratch/game"
tools=$PWD/node_modules
(
  cd "$scratch/game"
  npm install --offline --no-audit --no-fund "./$(npm pack --silent ../site/pkg)"
  "$tools/.bin/tsc" --typeRoots "$tools/@types"
  node game.js
)
if grep -nE '(:|<|\|) ?any\b' <(sed '/^export interface InitOutput/,$d' pages/pkg/madang.d.ts); then
  echo "the bindings have untyped values"
  exit 1
fi

npm test

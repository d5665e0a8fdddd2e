#!/usr/bin/env bash
# The libraries build with the oldest Rust that they name, and the no_std ones without std.
set -euo pipefail

# Adds `--package NAME` to the array $1 for the crate in folder $2.
add() {
  local -n list=$1
  list+=(--package "$(sed -n '0,/^name = /s/^name = "\(.*\)"/\1/p' "$2/Cargo.toml")")
}
libraries=() without_std=()
for crate in crates/*; do
  if grep -q '^rust-version.workspace' "$crate/Cargo.toml"; then add libraries "$crate"; fi
  if grep -qs '^#!\[no_std\]' "$crate/src/lib.rs"; then add without_std "$crate"; fi
done

bare=thumbv7em-none-eabi
if [[ -d $(rustc --print target-libdir --target $bare) ]] || rustup target add $bare; then
  features=map-gen/mapcode,offline-settle/equivalence,pet-sim/jiff,pet-sim/save-migrate,save-migrate/json
  cargo check --quiet --locked --target $bare "${without_std[@]}" --no-default-features --features $features
  echo "$((${#without_std[@]} / 2)) crates build for $bare"
else
  echo "rustc has no $bare target: building without std is not checked"
fi

oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if command -v micromamba >/dev/null; then
  prefix=$PWD/target/rust-$oldest
  [[ -x $prefix/bin/cargo ]] ||
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "rust=$oldest"
  old_cargo=(env "PATH=$prefix/bin:$PATH" cargo)
else
  rustup toolchain install --profile minimal "$oldest"
  old_cargo=(cargo "+$oldest")
fi
"${old_cargo[@]}" --version | grep "^cargo $oldest"
"${old_cargo[@]}" check --quiet --locked --target-dir target/oldest "${libraries[@]}" --all-features

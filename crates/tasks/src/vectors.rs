//! Runs every crate's `tests/vectors.rs` on wasm32.
//!
//! `cargo test` would also build the crates' dev-dependencies, which do not all build for wasm. So
//! the files become the tests of a package of their own, with only what the crates themselves use.

use std::{collections::BTreeMap, fmt::Write, fs, process::Command};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{folders, toolchain::Toolchain};

const RUNNER: &str = "examples/web/tests/support/run-wasm-test.js";

/// Needs Node.js.
pub fn run() -> Result<()> {
    let package = folders::target().join("wasm-vectors");
    fs::create_dir_all(&package)?;
    fs::write(package.join("Cargo.toml"), manifest(&workspace_packages()?)?)?;
    fs::copy(folders::root().join(RUNNER), package.join("run.mjs"))?;
    fs::copy(folders::root().join("Cargo.lock"), package.join("Cargo.lock"))?;

    let status = Toolchain::find_or_install()?
        .cargo("test")
        .arg("--no-fail-fast")
        .current_dir(package)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", "node run.mjs")
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the vectors did not pass on wasm32 (running them needs Node.js)");
    Ok(())
}

fn workspace_packages() -> Result<Vec<Value>> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(folders::root());
    let metadata: Value = serde_json::from_slice(&cargo.output()?.stdout)?;
    Ok(items(&metadata["packages"]).cloned().collect())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// JSON's strings and arrays are also TOML's.
fn manifest(packages: &[Value]) -> Result<String> {
    let mut manifest = String::from(
        "[package]\nname = \"vectors\"\nedition = \"2024\"\n[workspace]\n[profile.dev]\ndebug = false\n",
    );
    let mut dependencies = BTreeMap::new();
    for package in packages {
        let Some(test) = items(&package["targets"]).find(|it| it["name"] == "vectors") else {
            continue;
        };
        writeln!(manifest, "[[test]]\nname = {}\npath = {}", package["name"], test["src_path"])?;

        let folder = package["manifest_path"].as_str().and_then(|it| it.strip_suffix("Cargo.toml"));
        let features =
            package["features"].as_object().into_iter().flat_map(|it| it.keys().cloned());
        let source =
            format!("path = {}, features = {}", Value::from(folder), Value::from_iter(features));
        dependencies.insert(package["name"].to_string(), source);

        for used in items(&package["dependencies"]).filter(|it| it["kind"].is_null()) {
            let source = match used.get("path") {
                Some(path) => format!("path = {path}"),
                None => format!("version = {}, default-features = false", used["req"]),
            };
            dependencies.entry(used["name"].to_string()).or_insert(source);
        }
    }
    ensure!(!dependencies.is_empty(), "no crate has a tests/vectors.rs");
    manifest += "[dependencies]\n";
    for (name, source) in dependencies {
        writeln!(manifest, "{name} = {{ {source} }}")?;
    }
    Ok(manifest)
}

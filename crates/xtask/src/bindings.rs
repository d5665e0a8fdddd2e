//! Builds `crates/npm` into the npm package: for each part a wasm, its script and its types.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use madang_tasks::{
    folders,
    part::Part,
    toolchain::{TARGET, Toolchain},
};
use serde_json::{Map, json};
use wasm_bindgen_cli_support::Bindgen;

/// Writes `parts` to `out`, with all else that the package holds.
pub(crate) fn build(parts: &[Part], out: &Path) -> Result<()> {
    let toolchain = Toolchain::find_or_install()?;
    let (root, source) = (folders::root(), folders::root().join("crates/npm"));
    folders::copy(&source.join("js"), &out.join("js"))
        .with_context(|| format!("cannot write the package to {}", out.display()))?;
    for &part in parts {
        let wasm = compile(&toolchain, part)?;
        bind(part, &wasm, out).with_context(|| format!("cannot bind {}", part.name))?;
    }
    fs::write(out.join("package.json"), format!("{:#}\n", manifest()))?;
    fs::copy(source.join("README.md"), out.join("README.md"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root.join(licence), out.join(licence))?;
    }
    Ok(())
}

/// One part at a time, since cargo would give each the features of all.
fn compile(toolchain: &Toolchain, part: Part) -> Result<std::path::PathBuf> {
    let example = format!("npm_{}", part.feature);
    let status = toolchain
        .cargo("build")
        .args(["--package", "madang-npm", "--profile", "web"])
        .args(["--example", &example, "--features", part.feature])
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the wasm build failed");
    Ok(Toolchain::build_folder().join(TARGET).join(format!("web/examples/{example}.wasm")))
}

fn bind(part: Part, wasm: &Path, out: &Path) -> Result<()> {
    let mut generated = Bindgen::new()
        .input_path(wasm)
        .out_name(part.name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let types = part.types(generated.ts().context("no types were generated")?)?;
    fs::write(out.join(format!("{}.d.ts", part.name)), types)?;
    fs::write(out.join(format!("{}.js", part.name)), part.script(generated.js())?)?;
    Ok(fs::write(out.join(part.wasm()), generated.wasm_mut().emit_wasm())?)
}

fn manifest() -> serde_json::Value {
    let (mut exports, mut old_types) = (Map::new(), Map::new());
    for part in Part::ALL {
        let path = if part.is_whole() { ".".into() } else { format!("./{}", part.name) };
        exports.insert(path, json!(format!("./{}.js", part.name)));
        old_types.insert(part.name.into(), json!([format!("./{}.d.ts", part.name)]));
    }
    exports.insert("./*.wasm".into(), json!("./*.wasm"));
    json!({
        "name": "madang",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Saves, time away, a profanity filter and other mechanics for small games",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "main": "./madang.js",
        "types": "./madang.d.ts",
        "exports": exports,
        // For TypeScript settings that do not read `exports`.
        "typesVersions": { "*": old_types },
        "engines": { "node": ">=18" },
        "files": ["*.d.ts", "*.js", "*.wasm", "js", "LICENSE-*"],
        "sideEffects": false,
    })
}

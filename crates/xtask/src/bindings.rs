//! Builds `examples/web` into an npm package.

use std::fs;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    folders,
    toolchain::{TARGET, Toolchain},
};

pub(crate) fn build() -> Result<()> {
    let status = Toolchain::find_or_install()?
        .cargo("build")
        .args(["--package", "madang-web", "--profile", "web"])
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the wasm build failed");

    let package = folders::package();
    Bindgen::new()
        .input_path(Toolchain::build_folder().join(TARGET).join("web/madang.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&package)?;

    let manifest = json!({
        "name": "madang",
        "version": env!("CARGO_PKG_VERSION"),
        "description": "Mechanics for small games, as WebAssembly",
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "types": "./madang.d.ts",
        "exports": { ".": "./madang.js", "./madang_bg.wasm": "./madang_bg.wasm" },
        "files": ["madang*", "snippets", "LICENSE-*"],
        "sideEffects": false,
    });
    fs::write(package.join("package.json"), format!("{manifest:#}\n"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(folders::root().join(licence), package.join(licence))?;
    }
    Ok(())
}

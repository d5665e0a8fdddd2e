//! The parts of the npm package, and what each adds to the script and types of wasm-bindgen.

use std::fs;

use anyhow::{Context, Result};

use crate::folders;

/// One import of the npm package, with a wasm of its own.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Of its files, and of its import.
    pub name: &'static str,
    /// Of `crates/npm`. Its hand-written types are the files in `types/` that start with this.
    pub feature: &'static str,
}

impl Part {
    /// Each mechanic, and then the part that holds several.
    pub const ALL: [Self; 11] = [
        Self::named("filter"),
        Self::named("ladder"),
        Self::named("levels"),
        Self::named("maps"),
        Self::named("pet"),
        Self::named("qr"),
        Self::named("random"),
        Self::named("tower"),
        Self::named("saves"),
        Self::named("time"),
        Self { name: "madang", feature: "whole" },
    ];
    /// Those that the playground imports.
    pub const OF_THE_PAGES: &[Self] = Self::ALL.split_at(8).0;

    const fn named(name: &'static str) -> Self {
        Self { name, feature: name }
    }

    /// Whether this is the package's main import, `madang`.
    pub fn is_whole(self) -> bool {
        self.name == "madang"
    }

    /// The name of its wasm file.
    pub fn wasm(self) -> String {
        if self.is_whole() { "madang_bg.wasm".into() } else { format!("{}.wasm", self.name) }
    }

    /// The generated script, with an `init` that finds the wasm on any platform.
    pub fn script(self, generated: &str) -> Result<String> {
        let wasm = self.wasm();
        let (glue, _) = generated
            .split_once("export { initSync, __wbg_init as default };")
            .context("wasm-bindgen's script ends in an unknown way")?;
        Ok(format!(
            "import {{ initOf }} from './js/start.js';\n{glue}\
             export {{ initSync }};\n\
             export {{ isRefusal }} from './js/refusal.js';\n\
             export default initOf(__wbg_init, new URL('{wasm}', import.meta.url), '{wasm}');\n"
        ))
    }

    /// The hand-written types, and then the generated ones.
    pub fn types(self, generated: &str) -> Result<String> {
        let mut files = vec!["common.d.ts".to_owned()];
        let folder = folders::root().join("crates/npm/types");
        for entry in fs::read_dir(&folder)? {
            files.extend(
                entry?.file_name().into_string().ok().filter(|it| it.starts_with(self.feature)),
            );
        }
        files[1..].sort();

        let mut generated = generated;
        // The parts hide the wasm's own exports, which `madang` was released with.
        if !self.is_whole() {
            generated =
                generated.split_once("export type InitInput").context("no loader's types")?.0;
            files.push("start.d.ts".into());
        }
        let mut types = String::from("/// <reference lib=\"esnext.disposable\" />\n\n");
        for file in files {
            types += &(fs::read_to_string(folder.join(file))? + "\n");
        }
        Ok(types + &with_throws(generated))
    }
}

/// Turns rustdoc's "# Errors" headings into TSDoc's tags.
fn with_throws(types: &str) -> String {
    let mut sections = types.split("# Errors\n");
    let first = sections.next().unwrap_or_default().to_owned();
    sections.fold(first, |all, next| all + "@throws " + next.trim_start_matches([' ', '*']))
}

#[test]
fn errors_become_a_throws_tag() {
    let comment = "/**\n * Draws.\n *\n * # Errors\n * `too-long`.\n */";
    assert_eq!(with_throws(comment), "/**\n * Draws.\n *\n * @throws `too-long`.\n */");
}

//! Gathers each crate's opening example for the home page, which so shows only tested code.

use std::{fs, path::Path};

use anyhow::Result;
use serde_json::{Map, Value};

use crate::folders;

/// Writes `home/examples.json` among the pages.
pub fn write() -> Result<()> {
    let mut examples = Map::new();
    for entry in fs::read_dir(folders::root().join("crates"))? {
        let entry = entry?;
        if let Some(example) = of_crate(&entry.path()) {
            examples.insert(entry.file_name().to_string_lossy().into(), example.into());
        }
    }
    Ok(fs::write(folders::pages().join("home/examples.json"), Value::from(examples).to_string())?)
}

fn of_crate(folder: &Path) -> Option<String> {
    first_example(&fs::read_to_string(folder.join("README.md")).ok()?)
}

fn first_example(markdown: &str) -> Option<String> {
    let mut lines = markdown.lines();
    lines.find(|line| line.starts_with("```rust"))?;
    let is_hidden = |line: &&str| *line == "#" || line.starts_with("# ");
    let shown = lines.take_while(|line| !line.starts_with("```")).filter(|line| !is_hidden(line));
    Some(shown.collect::<Vec<_>>().join("\n"))
}

#[test]
fn an_example_is_the_first_rust_block_as_rustdoc_shows_it() {
    let readme = "# Title\n```toml\nx = 1\n```\n```rust,no_run\n#[derive(Debug)]\n# Ok(())\nstruct A;\n```\nMore";
    assert_eq!(first_example(readme).unwrap(), "#[derive(Debug)]\nstruct A;");
    assert_eq!(first_example("# Title"), None);
}

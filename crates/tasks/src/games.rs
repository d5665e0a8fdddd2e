//! Hands the example towers and pets to their pages, which so play the files that the commands read.

use std::fs;

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::folders;

/// Writes `tower/towers.json` and `pet/games.json` among the pages.
pub fn write() -> Result<()> {
    let (mut towers, mut pets) = (Map::new(), Map::new());
    for name in ["upright", "bouncing", "hazards"] {
        let mut design = read("tower/towers", name)?;
        let jumper = design.remove("jumper").unwrap_or(json!({}));
        let bouncing = design.remove("bouncing").unwrap_or(false.into());
        towers
            .insert(name.into(), json!({"design": design, "jumper": jumper, "bouncing": bouncing}));
    }
    for name in ["keychain", "battler"] {
        pets.insert(name.into(), read("pet/games", name)?.into());
    }
    fs::write(folders::pages().join("tower/towers.json"), Value::from(towers).to_string())?;
    Ok(fs::write(folders::pages().join("pet/games.json"), Value::from(pets).to_string())?)
}

fn read(folder: &str, name: &str) -> Result<Map<String, Value>> {
    let path = folders::root().join(format!("examples/{folder}/{name}.toml"));
    Ok(toml::from_str(&fs::read_to_string(path)?)?)
}

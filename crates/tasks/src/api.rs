//! Compares two versions of a crate's public API, as rustdoc's JSON describes them.
//!
//! An API is turned into promises, such as "this function has this signature" or "this enum has only
//! these variants". A release may add promises, and must keep every one that it had.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Auto traits that a program cannot name on stable Rust.
const UNSTABLE: [&str; 3] = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];

/// What is promised of the item at a path.
type Promise = (String, String);

/// Fails if any crate that is described in the folder `old` has lost a promise in `new`.
pub fn compare(old: &Path, new: &Path) -> Result<()> {
    let (mut kept, mut broken) = (0, 0);
    for entry in fs::read_dir(old)? {
        let name = entry?.file_name();
        let (before, now) = (promises(&old.join(&name))?, promises(&new.join(&name))?);
        for (path, promise) in before.difference(&now) {
            eprintln!("{path} was, and no longer is: {promise}");
            broken += 1;
        }
        kept += before.intersection(&now).count();
    }
    ensure!(broken == 0, "{broken} promises of the released API are broken");
    ensure!(kept > 0, "{} describes no API", old.display());
    println!("all {kept} promises of the released API hold");
    Ok(())
}

fn promises(description: &Path) -> Result<BTreeSet<Promise>> {
    let text = fs::read(description).with_context(|| description.display().to_string())?;
    let json: Value = serde_json::from_slice(&text)?;
    let mut api = Api { index: &json["index"], promises: BTreeSet::new() };
    let root = api.item(&json["root"]);
    api.add_item(name(root), root)?;
    Ok(api.promises)
}

struct Api<'a> {
    index: &'a Value,
    promises: BTreeSet<Promise>,
}

impl<'a> Api<'a> {
    /// Null for an item of another crate.
    fn item(&self, id: &Value) -> &'a Value {
        &self.index[id.to_string()]
    }

    fn items(&self, ids: &Value) -> Vec<&'a Value> {
        ids.as_array().into_iter().flatten().map(|id| self.item(id)).collect()
    }

    fn promise(&mut self, path: &str, what: &str, detail: &Value) {
        self.promises.insert((path.into(), format!("{what} {}", comparable(detail))));
    }

    fn add_item(&mut self, path: &str, item: &'a Value) -> Result<()> {
        let inner = item["inner"].as_object().and_then(|inner| inner.iter().next());
        let (kind, inner) = inner.with_context(|| format!("{path} is in an unknown form"))?;
        let is_closed = !item["attrs"].to_string().contains("non_exhaustive");
        self.promise(path, kind, &inner["generics"]);
        match kind.as_str() {
            "module" => self.add_members(path, &inner["items"])?,
            "struct" | "variant" => self.add_fields(path, &inner["kind"], is_closed)?,
            "enum" => self.add_variants(path, &inner["variants"], is_closed)?,
            "trait" => self.add_trait(path, inner)?,
            "function" => {
                self.promise(path, "a function of", &inner["sig"]);
                let header = &inner["header"];
                self.promise(
                    path,
                    "async or unsafe",
                    &[&header["is_async"], &header["is_unsafe"]].map(Value::clone).into(),
                );
                if header["is_const"] == true {
                    self.promise(path, "const", &header["is_const"]);
                }
            }
            "struct_field" => self.promise(path, "of the type", inner),
            "assoc_const" | "assoc_type" | "constant" | "static" | "type_alias" => {
                self.promise(path, "of the type", &inner["type"]);
                self.promise(path, "bound by", &inner["bounds"]);
            }
            _ => {}
        }
        self.items(&inner["impls"]).into_iter().try_for_each(|it| self.add_impl(path, it))
    }

    fn add_members(&mut self, path: &str, ids: &Value) -> Result<()> {
        for member in self.items(ids).into_iter().filter(|member| !member.is_null()) {
            let Some(import) = member["inner"].get("use") else {
                self.add_item(&format!("{path}::{}", name(member)), member)?;
                continue;
            };
            let (target, alias) = (self.item(&import["id"]), format!("{path}::{}", name(import)));
            if target.is_null() {
                self.promise(
                    &alias,
                    "a re-export of",
                    &import["source"].as_str().map(last_name).into(),
                );
            } else {
                self.add_item(if import["is_glob"] == true { path } else { &alias }, target)?;
            }
        }
        Ok(())
    }

    /// A program may build or take apart one that is closed and has no private field.
    fn add_fields(&mut self, path: &str, kind: &Value, is_closed: bool) -> Result<()> {
        let named = kind.get("plain").or(kind.get("struct"));
        let ids = named.map_or(&kind["tuple"], |named| &named["fields"]);
        let fields = self.items(ids);
        let has_private = named.is_some_and(|it| it["has_stripped_fields"] == true)
            || fields.iter().any(|it| it.is_null());
        if is_closed && !has_private {
            let form = if named.is_some() { "only the fields" } else { "only the unnamed fields" };
            self.promise(path, form, &names(&fields));
        }
        self.add_members(path, ids)
    }

    fn add_variants(&mut self, path: &str, ids: &Value, is_closed: bool) -> Result<()> {
        let variants = self.items(ids);
        if is_closed {
            self.promise(path, "only the variants", &names(&variants));
        }
        // Such an enum can be cast to a number.
        if variants.iter().all(|it| it["inner"]["variant"]["kind"] == "plain") {
            for (place, variant) in variants.iter().enumerate() {
                let number = [place.into(), variant["inner"]["variant"]["discriminant"].clone()];
                self.promise(&format!("{path}::{}", name(variant)), "numbered", &number.into());
            }
        }
        self.add_members(path, ids)
    }

    fn add_trait(&mut self, path: &str, inner: &Value) -> Result<()> {
        let is_required = |member: &&Value| {
            let inner = &member["inner"];
            inner["function"]["has_body"] == false
                || inner.get("assoc_type").is_some_and(|it| it["type"].is_null())
                || inner.get("assoc_const").is_some_and(|it| it["value"].is_null())
        };
        let required: Vec<_> =
            self.items(&inner["items"]).into_iter().filter(is_required).collect();
        self.promise(path, "in need only of", &names(&required));
        self.promise(path, "bound by", &inner["bounds"]);
        self.promise(path, "unsafe", &inner["is_unsafe"]);
        if inner["is_dyn_compatible"] == true {
            self.promise(path, "usable as dyn", &inner["is_dyn_compatible"]);
        }
        self.items(&inner["implementations"])
            .into_iter()
            .try_for_each(|it| self.add_impl(path, it))?;
        self.add_members(path, &inner["items"])
    }

    fn add_impl(&mut self, path: &str, block: &'a Value) -> Result<()> {
        let block = &block["inner"]["impl"];
        let of = Value::from([&block["generics"], &block["for"]].map(Value::clone));
        match block["trait"]["path"].as_str().map(last_name) {
            None => {
                for member in self.items(&block["items"]) {
                    self.promise(&format!("{path}::{}", name(member)), "a member for", &of);
                }
                return self.add_members(path, &block["items"]);
            }
            Some(name) if UNSTABLE.contains(&name) => {}
            Some(_) if block["is_negative"] == true || !block["blanket_impl"].is_null() => {}
            Some(name) => {
                let types = self
                    .items(&block["items"])
                    .into_iter()
                    .filter_map(|it| it["inner"].get("assoc_type"));
                let detail = [block["trait"]["args"].clone(), of, types.cloned().collect()];
                self.promise(path, &format!("an implementer of {name}"), &detail.into());
            }
        }
        Ok(())
    }
}

fn name(item: &Value) -> &str {
    item["name"].as_str().unwrap_or_default()
}

fn names(items: &[&Value]) -> Value {
    items.iter().map(|item| name(item)).collect::<BTreeSet<_>>().into_iter().collect()
}

fn last_name(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// `value` without what no caller can tell: ids, the way to a type, and the names of arguments.
fn comparable(value: &Value) -> Value {
    let field = |(key, value): (&String, &Value)| {
        let value = match (key.as_str(), value) {
            ("id", _) => return None,
            ("path", Value::String(path)) => last_name(path).into(),
            ("inputs", Value::Array(inputs)) => {
                inputs.iter().map(|it| comparable(it.get(1).unwrap_or(it))).collect()
            }
            _ => comparable(value),
        };
        Some((key.clone(), value))
    };
    match value {
        Value::Object(fields) => Value::Object(fields.iter().filter_map(field).collect()),
        Value::Array(items) => items.iter().map(comparable).collect(),
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests;

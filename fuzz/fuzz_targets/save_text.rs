//! Any text as an import, and an export that was wrapped, cut or edited on its way.

#![no_main]

use libfuzzer_sys::fuzz_target;
use save_migrate::{Format, Version};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Save(Vec<u8>);

impl Version for Save {
    const NUMBER: u32 = 1;
}

fuzz_target!(|input: (Vec<u8>, u16, u8, &str)| {
    let (contents, place, removed, text) = input;
    let (format, save) = (Format::<Save>::new("g"), Save(contents));
    let _ = format.import(text);
    let _ = format.import(&chat_code::Format::new('S', 1).encode(&save.0));

    let exported = format.export(&save).unwrap();
    let (head, tail) = exported.split_at(usize::from(place) % exported.len());
    assert_eq!(format.import(&format!("> {head}\r\n> {tail}")).unwrap().state, save);

    let tail = tail.get(removed.into()..).unwrap_or("");
    if let Ok(loaded) = format.import(&format!("{head}{text}{tail}")) {
        assert!(loaded.state == save || format.import(text).is_ok(), "another state came out");
    }
});

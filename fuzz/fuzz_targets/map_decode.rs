//! Any text gives a map or an error, and a map that it gives can be coded again.

#![no_main]

use mapcode::Limits;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut limits = Limits::default();
    limits.cells = 1 << 14;
    if let Ok(map) = mapcode::decode(text, &limits) {
        assert_eq!(mapcode::decode(&mapcode::encode(&map), &limits), Ok(map));
    }
});

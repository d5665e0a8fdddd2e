//! Any text, and any payload behind a valid checksum, gives an error or a playable map.

#![no_main]

use map_gen::{Recipe, open_code};
use map_model::Limits;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut limits = Limits::default();
    limits.cells = 1 << 14;
    for kind in ['K', 'M'] {
        if let Ok(opened) = open_code(&chat_code::Format::new(kind, 1).encode(bytes), &limits) {
            assert_eq!(limits.check(&opened.map), Ok(()));
        }
    }
    for text in
        [String::from_utf8_lossy(bytes).into(), chat_code::Format::new('K', 1).encode(bytes)]
    {
        let Ok(recipe) = Recipe::from_code(&text) else { continue };
        assert_eq!(Recipe::from_code(&recipe.code()).as_ref(), Ok(&recipe));
        // Large maps take the same paths, only longer.
        if u32::from(recipe.knobs().width) * u32::from(recipe.knobs().height) <= 100_000 {
            assert_eq!(map_validate::Validator::default().check(&recipe.generate()).problems(), []);
        }
    }
});

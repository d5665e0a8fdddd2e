//! Any file gives a map or an error, and a map that it gives survives being written.

#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut limits = map_io::file_limits();
    limits.cells = 1 << 12;
    if let Ok(opened) = map_io::read(file, None, &limits) {
        for again in [map_io::to_json(&opened.map), map_io::to_tmx(&opened.map)] {
            assert_eq!(map_io::read(again.as_bytes(), None, &limits).unwrap().map, opened.map);
        }
    }
});

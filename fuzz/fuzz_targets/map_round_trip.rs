//! Any map comes back from every kind of code, from JSON and from TMX.

#![no_main]

mod any_map;

use arbitrary::{Result, Unstructured};

fn run(input: &mut Unstructured) -> Result<()> {
    let (size, tile_set, limits) =
        (any_map::size(input)?, any_map::tile_set(input)?, map_io::file_limits());
    let map = any_map::map(input, size, tile_set.clone(), &[])?;
    let base = any_map::map(input, size, tile_set, &[])?;
    for code in [
        mapcode::encode(&map),
        mapcode::encode_fast(&map),
        mapcode::encode_against(&map, &base, ""),
    ] {
        assert_eq!(
            mapcode::decode_with_base(&code, &limits, |_| Some(base.clone())).as_ref(),
            Ok(&map)
        );
    }
    for file in [map_io::to_json(&map), map_io::to_tmx(&map)] {
        assert_eq!(map_io::read(file.as_bytes(), None, &limits).unwrap().map, map);
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = run(&mut Unstructured::new(bytes));
});

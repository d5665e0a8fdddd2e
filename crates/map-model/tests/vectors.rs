//! A literal fingerprint, id and match seed, which never change.

use map_model::{Cell, Map, Marker, Size, strategy};

#[test]
fn the_documented_map_has_its_fingerprint() {
    let mut map =
        Map::from_tiles(Size::new(3, 2).unwrap(), strategy::tile_set(), vec![0, 0, 1, 2, 3, 4])
            .unwrap();
    map.set_starts([Cell::new(1, 0)]).unwrap();
    map.set_markers([
        Marker::new("paddy", Cell::new(0, 1)),
        Marker::new("spring", Cell::new(2, 0)),
    ])
    .unwrap();
    map.set_game_bytes([7]);

    assert_eq!(
        map.fingerprint().to_string(),
        "937e6026a956fc6be4345f65349590c7dd00595d330751e3a63083df52220965"
    );
    assert_eq!(map.id().to_string(), "k35gJqlW_GvkNF9l");
    let seed = map.fingerprint().match_seed().map(|byte| format!("{byte:02x}")).concat();
    assert_eq!(seed, "de606cd55fb7cf679c6cdb9b169c06ef0f56b1998b351915599419531fe4a241");
}

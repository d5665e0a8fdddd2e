//! Literal knob codes of version 1, which give the same maps in every release.

use map_gen::{Knobs, Recipe};

const VECTORS: [(&str, &str); 5] = [
    // Seed 0, default knobs.
    ("MdK1mPr7tM00000000000HENklqHhGqr", "svcdV0R-JNZ2EwWX"),
    // Seed 7, three players.
    ("MdK18Lw07M0DCwfX8pydAb3WpmQ9dcSD", "5rWHOdHhm9AR9aYP"),
    // Seed 2⁶⁴ − 1, four players, all five knobs 100, 24 expansions.
    ("MdK1zjGmAM7n42DGM5TflZCXg2SEJdjx", "wDO4B6_MoWUpWDjr"),
    // Seed 1, left-right, 131×96, all five knobs 0, no expansions.
    ("MdK1g0om2M01szWVIyZESHTgk7Z06fk9", "z0TpRhB72eWNdbNX"),
    // Seed 2, up-down, 400×513, all five knobs 77.
    ("MdK1XfORPM03lz30bx8Su6Jk5bIJqDJh", "5fLgKqCTP0tOsLw2"),
];

#[test]
fn knob_codes_give_their_maps() {
    for (code, id) in VECTORS {
        let recipe = Recipe::from_code(code).unwrap();
        assert_eq!((&*recipe.code(), &*recipe.generate().id().to_string()), (code, id));
    }
}

#[test]
fn the_default_knobs_have_their_code() {
    assert_eq!(Recipe::new(0, Knobs::default()).unwrap().code(), VECTORS[0].0);
}

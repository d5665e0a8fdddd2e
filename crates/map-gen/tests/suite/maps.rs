//! Every generated map is playable, fair and short to share, and each knob does what it says.

use map_gen::{Knobs, KnobsError, Recipe};
use map_model::{Map, Symmetry, Tile, strategy};
use map_validate::Validator;
use seed_stream::Seed;

fn knobs(change: impl FnOnce(&mut Knobs)) -> Knobs {
    let mut knobs = Knobs::default();
    change(&mut knobs);
    knobs
}

/// Case `n` of a sweep. Each 192 in a row go through every corner of the five knobs, for 2, 3 and
/// 4 players, and as many settings in between.
fn case(n: u64) -> (u64, Knobs) {
    let mut random = Seed::from_u64(8).stream("sweep", n);
    let knobs = knobs(|knobs| {
        let is_corner = n.is_multiple_of(2);
        [knobs.hills, knobs.river, knobs.bamboo, knobs.relief, knobs.resources] = [0, 1, 2, 3, 4]
            .map(|bit| {
                if is_corner { ((n / 6) >> bit & 1) as u8 * 100 } else { random.below(101) as u8 }
            });
        knobs.players = 2 + (n / 2 % 3) as u8;
        let most = 24 / u32::from(knobs.players);
        knobs.expansions = Some(
            [0, most, random.below(most + 1), 3][random.below(4) as usize] as u8 * knobs.players,
        );
        if knobs.players == 2 {
            knobs.symmetry = Some(
                [Symmetry::Point, Symmetry::LeftRight, Symmetry::UpDown][random.below(3) as usize],
            );
        }
    });
    (random.next_u64(), knobs)
}

fn assert_playable_and_fair(recipe: &Recipe) -> Map {
    let (map, knobs, validator) = (recipe.generate(), recipe.knobs(), Validator::default());
    let context = format!("seed {} {knobs:?}", recipe.seed());
    let survey = validator.survey(&map);
    assert_eq!(survey.report().problems(), [], "{context}");
    assert_eq!(Some(survey.expansions().len() as u8), knobs.expansions, "{context}");

    let starts = survey.fairness().unwrap().starts;
    assert_eq!(starts.len(), usize::from(knobs.players));
    assert!(starts.iter().all(|start| start.resources == starts[0].resources), "{context}");
    let walks = || starts.iter().map(|start| start.expansions.first().copied().unwrap_or(0));
    assert!(walks().max().unwrap() * 100 <= walks().min().unwrap() * 105, "{context}: {starts:?}");

    for &[flip_x, flip_y] in knobs.symmetry.map_or(&[][..], Symmetry::flips) {
        let mut rows: Vec<_> = map.tiles().chunks(knobs.width.into()).map(<[_]>::to_vec).collect();
        rows.iter_mut().filter(|_| flip_x).for_each(|row| row.reverse());
        if flip_y {
            rows.reverse();
        }
        assert!(rows.concat() == map.tiles(), "{context} is not symmetric");
    }
    assert_eq!(Recipe::from_code(&recipe.code()).as_ref(), Ok(recipe));
    assert_eq!(recipe.code().len(), 32);
    map
}

/// Returns the longest code of a two-player map.
fn sweep(cases: impl Iterator<Item = u64>) -> usize {
    let mut longest = 0;
    for (seed, knobs) in cases.map(case) {
        let map = assert_playable_and_fair(&Recipe::new(seed, knobs).unwrap());
        if knobs.players == 2 {
            longest = longest.max(mapcode::encode(&map).len());
            assert!(longest <= 2_000, "seed {seed} {knobs:?}: {longest}");
        }
    }
    longest
}

fn sweep_sizes(cases: u64, longest_side: i32) {
    for (seed, mut knobs) in (0..cases).map(case) {
        let mut random = Seed::from_u64(seed).stream("size", 0);
        [knobs.width, knobs.height] = [(); 2]
            .map(|()| [96, 97, random.between(96, longest_side)][random.below(3) as usize] as u16);
        let recipe = Recipe::new(seed, knobs).unwrap_or_else(|error| {
            let KnobsError::NoRoom { room, .. } = error else { panic!("{error}") };
            knobs.expansions = Some(room);
            Recipe::new(seed, knobs).unwrap()
        });
        assert_playable_and_fair(&recipe);
    }
}

#[test]
fn maps_at_every_corner_of_the_knobs_are_playable_and_fair() {
    sweep((0..192).step_by(2));
}

#[test]
fn maps_between_the_corners_are_playable_and_fair() {
    sweep((1..192).step_by(2));
}

#[test]
fn maps_of_other_sizes_are_playable_and_fair() {
    sweep_sizes(120, 300);
}

#[test]
#[ignore = "takes minutes: cargo test --release -p map-gen -- --ignored --nocapture"]
fn ten_thousand_maps_are_playable_and_fair() {
    println!("the longest two-player code has {} characters", sweep(0..10_000));
    sweep_sizes(3_000, 1024);
}

#[test]
fn each_terrain_knob_raises_its_own_tile_from_none() {
    type Turn = fn(&mut Knobs, u8);
    let turns: [(Tile, Turn); 4] = [
        (strategy::HILL, |knobs, to| knobs.hills = to),
        (strategy::RIVER, |knobs, to| knobs.river = to),
        (strategy::BAMBOO, |knobs, to| knobs.bamboo = to),
        (strategy::CLIFF, |knobs, to| knobs.relief = to),
    ];
    for (seed, (tile, turn)) in (0..3).flat_map(|seed| turns.map(|turn| (seed, turn))) {
        let maps = [0, 25, 50, 75, 100]
            .map(|to| Recipe::new(seed, knobs(|knobs| turn(knobs, to))).unwrap().generate());
        let counts =
            maps.each_ref().map(|map| map.tiles().iter().filter(|&&other| other == tile).count());
        assert!(
            counts[0] == 0 && counts.windows(2).all(|pair| pair[1] > pair[0] + 300),
            "{tile}: {counts:?}"
        );
        assert!(
            maps.iter()
                .all(|map| (map.starts(), map.markers()) == (maps[0].starts(), maps[0].markers()))
        );
    }
}

#[test]
fn the_resource_knob_scales_bases_and_expansions() {
    for (amount, base, expansion) in [(0, [4, 1], 4), (50, [8, 2], 7), (100, [12, 3], 11)] {
        let (map, validator) = (
            Recipe::new(1, knobs(|knobs| knobs.resources = amount)).unwrap().generate(),
            Validator::default(),
        );
        let survey = validator.survey(&map);
        let owned = &survey.fairness().unwrap().starts[0].resources;
        assert_eq!([owned["paddy"], owned["spring"]], base);
        assert!(survey.expansions().iter().all(|found| found.members().len() == expansion));
    }
}

#[test]
fn knobs_that_cannot_be_met_are_refused_by_name() {
    for (json, message) in [
        (r#"{"bamboo": 101}"#, "bamboo is 101, and must be 0 to 100"),
        (r#"{"players": 0}"#, "players is 0, and must be 2 to 4"),
        (r#"{"height": 95}"#, "height is 95, and must be 96 to 1024"),
        (r#"{"expansions": 26}"#, "expansions is 26, and must be 0 to 24"),
        (
            r#"{"expansions": 4, "players": 3}"#,
            "expansions is 4, which 3 players cannot share equally",
        ),
        (r#"{"symmetry": "point", "players": 4}"#, "symmetry Point does not fit 4 players"),
        (
            r#"{"expansions": 24, "width": 96, "height": 96}"#,
            "expansions is 24, and with this seed a 96×96 map has room for",
        ),
    ] {
        let error = Recipe::new(1, serde_json::from_str(json).unwrap()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

//! Another strategy game, with its own tiles and 2×2 gold mines that block, through the public API.

use map_edit::{Editor, Pointer, Tool};
use map_gen::{Knobs, Recipe, Terrain, Theme, ThemeError};
use map_model::{Cell, TileKind, TileSet};
use map_validate::{Rules, Validator};

const RULES: &str = r#"{"resources": [
    {"name": "gold", "footprint": [2, 2], "blocking": true, "needed_per_base": 1, "per_base": 3, "per_expansion": 3}
]}"#;
const TERRAIN: Terrain = Terrain { field: 2, hill: 2, cliff: 0, river: 1, bamboo: 0 };

fn rules() -> Rules {
    serde_json::from_str(RULES).unwrap()
}

/// Forest, water and grass.
fn tile_set() -> TileSet {
    TileSet::new([TileKind::blocked(900), TileKind::blocked(17), TileKind::ground(4)]).unwrap()
}

fn generated(seed: u64, players: u8, resources: u8) -> map_model::Map {
    let mut knobs = Knobs::default();
    (knobs.players, knobs.resources) = (players, resources);
    thread_local!(static THEME: Theme = Theme::new(tile_set(), TERRAIN, &rules().resources).unwrap());
    THEME.with(|theme| Recipe::new(seed, knobs).unwrap().generate_in(theme))
}

fn tap(editor: &mut Editor, tool: Tool, at: Cell) {
    editor.set_tool(tool).unwrap();
    editor.handle(Pointer::Down { id: 0, at: [at.x.into(), at.y.into()] });
    editor.handle(Pointer::Up { id: 0 });
}

#[test]
fn generated_maps_are_playable_and_equal() {
    let validator = Validator::new(rules()).unwrap();
    for seed in 0..27 {
        let map = generated(seed, 2 + seed as u8 % 3, seed as u8 / 3 % 3 * 50);
        let survey = validator.survey(&map);
        assert_eq!(survey.report().problems(), [], "seed {seed}");
        let starts = survey.fairness().unwrap().starts;
        assert!(starts.iter().all(|start| start.resources == starts[0].resources));
        assert!(
            starts.iter().all(|start| start.expansions[0].abs_diff(starts[0].expansions[0]) <= 2),
            "{starts:?}"
        );
    }
}

#[test]
fn a_painted_mine_blocks_is_spared_by_the_brush_and_can_be_walled_in() {
    let mut editor = Editor::new(generated(1, 2, 50), Validator::new(rules()).unwrap());
    let (at, before) = (Cell::new(130, 140), editor.map().markers().len());
    editor.set_radius(14).unwrap();
    tap(&mut editor, Tool::Paint(TERRAIN.field), at);
    tap(&mut editor, Tool::Resource("gold".into()), at);
    assert!(editor.report().is_playable() && editor.map().markers().len() == before + 2);
    assert!(!editor.validator().survey(editor.map()).is_reachable(Cell::new(131, 141)));

    editor.set_radius(3).unwrap();
    tap(&mut editor, Tool::Paint(TERRAIN.river), at);
    let [problem] = editor.report().problems() else { panic!("{:?}", editor.report()) };
    assert_eq!(
        (&*problem.kind().to_string(), problem.cells()),
        ("resource_unreachable", &[at, Cell::new(156, 146)][..])
    );
}

#[test]
fn a_theme_that_cannot_work_is_refused() {
    let mut rules = rules();
    let wet = Terrain { hill: 1, ..TERRAIN };
    assert_eq!(
        Theme::new(tile_set(), wet, &rules.resources),
        Err(ThemeError::NotGround { part: "hill", tile: 1 })
    );
    rules.resources[0].footprint = [9, 9];
    assert_eq!(
        Theme::new(tile_set(), TERRAIN, &rules.resources),
        Err(ThemeError::Crowded { amount: 0 })
    );
}

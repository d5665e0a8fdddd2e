//! What each tool does, and what holds in any session.

mod session;

use map_edit::{Editor, Outline, Pointer, Tool, ToolError};
use map_gen::{Knobs, Recipe};
use map_model::{Cell, Map, Rect, Size, Symmetry, strategy};
use map_validate::{ProblemKind, Regions, Validator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seed_stream::Seed;

fn blank() -> Editor {
    Editor::new(Map::new(Size::new(128, 128).unwrap(), strategy::tile_set()), Validator::default())
}

fn stroke(editor: &mut Editor, tool: Tool, path: &[[i32; 2]]) {
    editor.set_tool(tool).unwrap();
    editor.handle(Pointer::Down { id: 0, at: path[0] });
    for &at in &path[1..] {
        editor.handle(Pointer::Move { id: 0, at });
    }
    editor.handle(Pointer::Up { id: 0 });
}

fn with_starts() -> Editor {
    let mut editor = blank();
    stroke(&mut editor, Tool::AddStart, &[[20, 20]]);
    editor
}

fn count(editor: &Editor, tile: u16) -> usize {
    editor.map().tiles().iter().filter(|&&other| other == tile).count()
}

fn expansions(editor: &Editor) -> usize {
    editor.validator().survey(editor.map()).expansions().len()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn any_session_keeps_guards_symmetry_undo_and_report(setup: u8, actions in prop::collection::vec(any::<[u8; 3]>(), 0..120)) {
        session::play(setup, &actions);
    }
}

#[test]
fn the_thinnest_fast_drag_leaves_no_gap() {
    let mut editor = blank();
    editor.set_symmetry(Symmetry::Off);
    editor.set_radius(0).unwrap();
    stroke(&mut editor, Tool::Paint(strategy::RIVER), &[[-5, 30], [140, 90], [i32::MAX, i32::MAX]]);
    assert_eq!(Regions::of(editor.map()).count(), 2);
    assert!((128..200).contains(&count(&editor, strategy::RIVER)));
}

#[test]
fn a_flood_of_cliffs_spares_starts_and_resources() {
    let mut editor = with_starts();
    stroke(&mut editor, Tool::Fill(strategy::CLIFF), &[[64, 20]]);
    let kinds: Vec<_> =
        editor.report().problems().iter().map(|problem| problem.kind().clone()).collect();
    assert!(
        kinds.contains(&ProblemKind::TooLittleGround) && !kinds.contains(&ProblemKind::BaseCramped)
    );
    assert_eq!(count(&editor, strategy::PADDY), 16);
}

#[test]
fn a_dragged_start_takes_its_resources_along_and_leaves_no_trail() {
    let mut editor = with_starts();
    let before = editor.map().clone();
    stroke(&mut editor, Tool::MoveStart, &[[21, 19], [60, 40], [31, 24], [-30, 24]]);

    assert_eq!(editor.map().starts(), [Cell::new(30, 25), Cell::new(97, 102)]);
    for (old, new) in before.markers().iter().zip(editor.map().markers()).take(10) {
        assert_eq!(
            (new.kind(), new.at()),
            (old.kind(), Cell::new(old.at().x + 10, old.at().y + 5))
        );
    }
    assert!(editor.report().is_playable() && count(&editor, strategy::PADDY) == 16);
    editor.undo();
    assert_eq!(editor.map(), &before);

    stroke(&mut editor, Tool::RemoveStart, &[[20, 20]]);
    assert_eq!(editor.map(), blank().map());
}

#[test]
fn a_stray_paddy_is_no_expansion_but_a_dragged_row_is() {
    let mut editor = with_starts();
    let paddy = || Tool::Resource("paddy".into());
    stroke(&mut editor, paddy(), &[[60, 20]]);
    assert!(editor.report().is_playable() && expansions(&editor) == 0);
    stroke(&mut editor, paddy(), &[[60, 20], [62, 20]]);
    assert!(editor.report().is_playable() && expansions(&editor) == 2);
    stroke(&mut editor, Tool::Erase, &[[58, 20], [64, 20]]);
    assert_eq!(editor.map(), with_starts().map());
}

#[test]
fn springs_and_expansions_level_their_ground() {
    let mut editor = with_starts();
    editor.set_radius(7).unwrap();
    stroke(&mut editor, Tool::Paint(strategy::BAMBOO), &[[80, 30]]);
    stroke(&mut editor, Tool::Expansion, &[[80, 30]]);
    assert!(editor.report().is_playable() && expansions(&editor) == 2);
    assert_eq!(editor.map().markers().len(), 2 * (10 + 7));

    stroke(&mut editor, Tool::Paint(strategy::RIVER), &[[50, 40]]);
    let river = count(&editor, strategy::RIVER);
    stroke(&mut editor, Tool::Resource("spring".into()), &[[50, 40], [50, 44]]);
    assert_eq!(count(&editor, strategy::RIVER), river - 2 * 9);
}

#[test]
fn a_second_finger_leaves_no_mark_until_both_have_lifted() {
    let mut editor = blank();
    editor.set_tool(Tool::Paint(strategy::CLIFF)).unwrap();
    editor.handle(Pointer::Down { id: 1, at: [10, 10] });
    editor.handle(Pointer::Move { id: 1, at: [30, 10] });
    assert!(editor.handle(Pointer::Down { id: 2, at: [50, 50] }).is_some() && editor.is_pinching());
    editor.handle(Pointer::Up { id: 2 });
    editor.handle(Pointer::Move { id: 1, at: [40, 40] });
    assert!(editor.is_pinching() && editor.cursors().is_empty());
    editor.handle(Pointer::Up { id: 1 });
    assert!(!editor.is_pinching() && !editor.can_undo());
    assert_eq!(editor.map(), blank().map());
}

#[test]
fn the_cursor_has_dotted_mirror_images() {
    let mut editor = blank();
    editor.handle(Pointer::Move { id: 0, at: [10, 20] });
    let cursors: Vec<_> = editor
        .cursors()
        .iter()
        .map(|cursor| (cursor.area, cursor.outline, cursor.mirrored))
        .collect();
    assert_eq!(
        cursors,
        [
            (Rect::new(7, 17, 7, 7), Outline::Round, false),
            (Rect::new(114, 104, 7, 7), Outline::Round, true)
        ]
    );
    editor.handle(Pointer::Leave);
    assert_eq!(editor.cursors(), []);
}

#[test]
fn settings_that_do_not_suit_the_map_are_refused() {
    let mut editor = blank();
    assert_eq!(editor.set_tool(Tool::Fill(6)), Err(ToolError::UnknownTile { tile: 6 }));
    assert_eq!(
        editor.set_tool(Tool::Resource("gold".into())),
        Err(ToolError::UnknownResource { name: "gold".into() })
    );
    assert_eq!(editor.set_radius(15), Err(ToolError::Radius { radius: 15 }));
    assert_eq!(editor.set_layer(1), Err(ToolError::Layer { layer: 1 }));
}

#[test]
fn ten_mirrored_strokes_cost_at_most_400_characters_against_their_base() {
    for seed in 0..20 {
        let recipe = Recipe::new(seed, Knobs::default()).unwrap();
        let mut editor = Editor::new(recipe.generate(), Validator::default());
        let mut random = Seed::from_u64(seed).stream("strokes", 0);
        editor.set_radius(4).unwrap();
        for tile in [0, 1, 3, 4, 5].repeat(2) {
            let [x, y] = [(); 2].map(|()| random.between(20, 267));
            let [across, down] = [[20, 0], [16, 12], [12, -16], [0, 20], [19, 6], [-14, 14]]
                [random.below(6) as usize];
            stroke(&mut editor, Tool::Paint(tile), &[[x, y], [x + across, y + down]]);
        }
        let code = mapcode::encode_against(editor.map(), &recipe.generate(), &recipe.code());

        assert!(code.len() <= 400, "seed {seed}: {}", code.len());
        let rebuild = |name: &str| Some(Recipe::from_code(name).ok()?.generate());
        assert_eq!(
            mapcode::decode_with_base(&code, &Default::default(), rebuild).as_ref(),
            Ok(editor.map())
        );
    }
}

//! Literal results of strokes, which are the same on every machine.

use map_edit::{Editor, Pointer, Tool};
use map_model::{Map, Size, strategy};
use map_validate::Validator;

fn on_a_field(width: u16, height: u16) -> Editor {
    let map = Map::new(Size::new(width, height).unwrap(), strategy::tile_set());
    Editor::new(map, Validator::default())
}

fn stroke(editor: &mut Editor, tool: Tool, from: [i32; 2], to: [i32; 2]) {
    editor.set_tool(tool).unwrap();
    editor.handle(Pointer::Down { id: 0, at: from });
    editor.handle(Pointer::Move { id: 0, at: to });
    editor.handle(Pointer::Up { id: 0 });
}

#[test]
fn a_mirrored_stroke_and_a_fill_have_their_cells() {
    let mut editor = on_a_field(12, 8);
    editor.set_radius(1).unwrap();
    stroke(&mut editor, Tool::Paint(strategy::RIVER), [0, 3], [3, 0]);
    stroke(&mut editor, Tool::Fill(strategy::HILL), [0, 0], [0, 0]);

    let symbol = |&tile: &u16| char::from(b".^p#~b"[usize::from(tile)]);
    let rows = editor.map().tiles().chunks(12).map(|row| row.iter().map(symbol).collect());
    let expected = [
        "^^~~~.......",
        "^~~~~.......",
        "~~~~........",
        "~~~.......~~",
        "~~.......~~~",
        "........~~~~",
        ".......~~~~^",
        ".......~~~^^",
    ];
    assert_eq!(rows.collect::<Vec<String>>(), expected);
}

#[test]
fn every_tool_in_turn_gives_its_map_and_undo_takes_them_back() {
    let mut editor = on_a_field(130, 100);
    let blank = editor.map().clone();
    let strokes = [
        (Tool::AddStart, [20, 20], [20, 20]),
        (Tool::Paint(strategy::CLIFF), [-5, 9], [70, 41]),
        (Tool::MoveStart, [20, 20], [24, 27]),
        (Tool::AddStart, [100, 20], [100, 20]),
        (Tool::RemoveStart, [100, 20], [100, 20]),
        (Tool::Expansion, [30, 70], [30, 70]),
        (Tool::Resource("paddy".into()), [60, 10], [66, 13]),
        (Tool::Resource("spring".into()), [80, 10], [80, 10]),
        (Tool::Erase, [60, 10], [61, 10]),
    ];
    for (tool, from, to) in strokes.clone() {
        stroke(&mut editor, tool, from, to);
    }
    assert_eq!(editor.map().id().to_string(), "EhcNxKXoC7cQs7su");

    for _ in strokes {
        assert!(editor.undo().is_some());
    }
    assert_eq!(editor.map(), &blank);
}

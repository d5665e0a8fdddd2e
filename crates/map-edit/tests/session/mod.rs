//! Plays any sequence of edits, and checks what must hold throughout. The fuzzer uses it too.

use map_edit::{Editor, Pointer, Tool};
use map_model::{Cell, Map, Marker, Rect, Size, Symmetry, strategy};
use map_validate::{ResourceKind, Rules, Validator};

fn validator() -> Validator {
    let (mut rules, mut gold) = (Rules::default(), ResourceKind::named("gold"));
    (gold.footprint, gold.blocking, gold.per_base, gold.per_expansion) = ([2, 2], true, 1, 0);
    rules.resources.push(gold);
    Validator::new(rules).unwrap()
}

fn area(rules: &Rules, marker: &Marker) -> Rect {
    rules.resources[rules.resource_kind(marker).unwrap()].covers(marker.at())
}

fn assert_symmetric(map: &Map, rules: &Rules, symmetry: Symmetry) {
    let size = map.size();
    for &flips in symmetry.flips() {
        let mirror = |area: Rect| area.flipped(size, flips).centre(size).unwrap();
        assert!(size.cells().all(|cell| map.tile(0, cell) == map.tile(0, mirror(cell.into()))));
        assert!(map.starts().iter().all(|&start| map.starts().contains(&mirror(start.into()))));
        let image = |marker: &Marker| Marker::new(marker.kind(), mirror(area(rules, marker)));
        assert!(map.markers().iter().all(|marker| map.markers().contains(&image(marker))));
    }
}

/// Checks one event's changes, which were said to lie in `told`.
fn assert_allowed(before: &Map, after: &Map, rules: &Rules, told: Option<Rect>, is_painting: bool) {
    let is_told = |cell: Cell| told.is_some_and(|told| told.contains(cell));
    let kept = || before.markers().iter().filter(|marker| after.markers().contains(marker));
    assert!(
        after
            .markers()
            .iter()
            .all(|marker| before.markers().contains(marker) || is_told(marker.at()))
    );
    for cell in before.size().cells().filter(|&cell| before.tile(0, cell) != after.tile(0, cell)) {
        assert!(is_told(cell));
        if is_painting {
            assert!(!kept().any(|marker| area(rules, marker).contains(cell)));
            assert!(
                after.is_walkable(cell)
                    || !after.starts().iter().any(|start| start.is_within(6, cell))
            );
        }
    }
}

fn tool(number: u8, tile: u8) -> Tool {
    let (tile, resource) =
        (u16::from(tile % 6), ["paddy", "spring", "gold"][usize::from(tile % 3)]);
    match number % 10 {
        0..=2 => Tool::Paint(tile),
        3 => Tool::Fill(tile),
        4 => Tool::Resource(resource.into()),
        5 => Tool::Expansion,
        6 => Tool::Erase,
        7 => Tool::MoveStart,
        8 => Tool::AddStart,
        _ => Tool::RemoveStart,
    }
}

/// `setup` chooses the size and the symmetry, and each three bytes are one thing that a player does.
pub(crate) fn play(setup: u8, actions: &[[u8; 3]]) {
    let symmetries =
        [Symmetry::Point, Symmetry::LeftRight, Symmetry::UpDown, Symmetry::FourWay, Symmetry::Off];
    let symmetry = symmetries[usize::from(setup / 4 % 5)];
    let blank =
        Map::new(Size::new(60 + (setup & 1), 48 + (setup >> 1 & 1)).unwrap(), strategy::tile_set());
    let (validator, mut editor) = (validator(), Editor::new(blank.clone(), validator()));
    editor.set_symmetry(symmetry);
    let mut current = Tool::Paint(0);

    for &[action, x, y] in actions {
        let (before, at) = (editor.map().clone(), [i32::from(x % 70) - 4, i32::from(y % 58) - 4]);
        let told = match action % 16 {
            0..=2 => {
                current = tool(x, y);
                editor
                    .set_tool(current.clone())
                    .and(editor.set_radius(action / 16 % 15))
                    .map(|()| None)
                    .unwrap()
            }
            3..=6 => editor.handle(Pointer::Down { id: 0, at }),
            7..=10 => editor.handle(Pointer::Move { id: 0, at }),
            11 => editor.handle(Pointer::Up { id: 0 }),
            12 => {
                editor.handle(Pointer::Down { id: 1, at }).or(editor.handle(Pointer::Up { id: 1 }))
            }
            13 => editor.handle(Pointer::Cancel { id: 0 }),
            14 => editor.undo(),
            _ => editor.redo(),
        };
        let is_painting = action % 16 <= 11 && current != Tool::MoveStart;
        assert_allowed(&before, editor.map(), validator.rules(), told, is_painting);
        assert_symmetric(editor.map(), validator.rules(), symmetry);
        assert_eq!(editor.report(), &validator.check(editor.map()));
    }

    editor.handle(Pointer::Up { id: 0 });
    let (last, mut strokes) = (editor.map().fingerprint(), 0);
    while editor.can_undo() {
        editor.undo();
        strokes += 1;
    }
    assert_eq!(editor.map().fingerprint(), blank.fingerprint());
    for _ in 0..strokes {
        editor.redo();
    }
    assert_eq!(editor.map().fingerprint(), last);
}

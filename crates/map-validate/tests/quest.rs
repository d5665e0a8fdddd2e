//! The start-to-exit preset, by walking. The platformer among the examples' tests has its own moves.

use map_model::{Cell, Map, Marker, Size, TileKind};
use map_validate::quest::{Quest, QuestError, Verdict};

fn dungeon(rows: &[&str]) -> Map {
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let symbol = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
    let all = |wanted: u8| size.cells().filter(move |&cell| symbol(cell) == wanted);
    let mut map = Map::from_fn(size, |cell| TileKind::new(0, symbol(cell) != b'#', false)).unwrap();
    map.set_starts(all(b'S')).unwrap();
    let kinds = [(b'E', "exit"), (b'i', "item"), (b't', "torch")];
    map.set_markers(
        kinds
            .into_iter()
            .flat_map(|(symbol, kind)| all(symbol).map(move |cell| Marker::new(kind, cell))),
    )
    .unwrap();
    map
}

#[test]
fn every_exit_and_item_gets_a_shortest_route() {
    let map = dungeon(&["S#E#t", "..i##"]);
    let search = Quest::default().walk(&map).unwrap();
    assert_eq!(search.verdict(), Verdict::Solved);
    assert_eq!(
        search.route_to(&map.markers()[0]).unwrap(),
        [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]].map(Cell::from)
    );
}

#[test]
fn a_goal_behind_a_diagonal_gap_is_missed_and_the_reached_cells_are_told() {
    let search = Quest::default().walk(&dungeon(&["SE#", "##i"])).unwrap();
    assert_eq!(search.verdict(), Verdict::Unsolvable);
    assert_eq!(search.missed(), [Marker::new("item", Cell::new(2, 1))]);
    assert_eq!(search.reached().collect::<Vec<_>>(), [Cell::new(0, 0), Cell::new(1, 0)]);
}

#[test]
fn a_quest_needs_one_start_and_an_exit() {
    let error = |rows| Quest::default().walk(&dungeon(&[rows])).unwrap_err();
    assert_eq!(error("SSE"), QuestError::StartCount { found: 2 });
    assert_eq!(error("S.i"), QuestError::NoExit { exit: "exit".into() });
}

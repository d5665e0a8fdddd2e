//! A two-layer 40×25 platformer with jumps and a key, through the public API.

use map_model::{Cell, Limits, Map, Marker, Size, TileKind};
use map_validate::quest::{Moves, Quest, Verdict};

const JUMP_HEIGHT: u8 = 3;

/// Ground along the bottom with a pit, a ledge with the key `ledge_height` up, and vines in front.
fn level(ledge_height: u16) -> Map {
    let is_rock = |Cell { x, y }| {
        y == 24 && !(18..21).contains(&x) || y == 24 - ledge_height && (8..12).contains(&x)
    };
    let mut map = Map::from_layers_fn(Size::new(40, 25).unwrap(), 2, |layer, cell| match layer {
        0 if is_rock(cell) => TileKind::blocked(1),
        1 if cell.x % 7 == 3 && cell.y < 6 => TileKind::ground(30),
        _ => TileKind::ground(0),
    })
    .unwrap();
    map.set_starts([Cell::new(1, 23)]).unwrap();
    map.set_markers([
        Marker::new("key", Cell::new(9, 23 - ledge_height)),
        Marker::new("exit", Cell::new(38, 23)),
    ])
    .unwrap();
    map.set_game_bytes(*b"music=cave");
    map
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Hero {
    at: Cell,
    rising: u8,
    has_key: bool,
}

struct Jumping;

impl Moves for Jumping {
    type State = Hero;

    fn begin(&self, _: &Map, at: Cell) -> Hero {
        Hero { at, rising: 0, has_key: false }
    }

    fn cell(&self, hero: &Hero) -> Cell {
        hero.at
    }

    fn moves(&self, map: &Map, hero: &Hero, next: &mut Vec<Hero>) {
        let step = |from: Cell, x: i32, y: i32| {
            map.size().cell(i32::from(from.x) + x, i32::from(from.y) + y)
        };
        let stands = step(hero.at, 0, 1).is_some_and(|below| !map.is_walkable(below));
        for rising in if stands { [0, JUMP_HEIGHT] } else { [0, hero.rising] } {
            let fall = if rising > 0 { -1 } else { i32::from(!stands) };
            let Some(lifted) = step(hero.at, 0, fall).filter(|&cell| map.is_walkable(cell)) else {
                continue;
            };
            for at in [-1, 0, 1]
                .into_iter()
                .filter_map(|x| step(lifted, x, 0))
                .filter(|&cell| map.is_walkable(cell))
            {
                let has_key = hero.has_key || map.markers().contains(&Marker::new("key", at));
                next.push(Hero { at, rising: rising.saturating_sub(1), has_key });
            }
        }
    }

    fn achieves(&self, hero: &Hero, goal: &Marker) -> bool {
        goal.kind() != "exit" || hero.has_key
    }
}

#[test]
fn a_shared_level_is_solved_by_fetching_the_key_and_jumping_the_pit() {
    let code = mapcode::encode(&level(3));
    assert!(code.len() < 150);
    let map = mapcode::decode(&code, &Limits::default()).unwrap();
    assert_eq!(map, level(3));

    let search = Quest::default().search(&map, &Jumping, 100_000).unwrap();
    assert_eq!(search.verdict(), Verdict::Solved);
    let route = search.route_to(&Marker::new("exit", Cell::new(38, 23))).unwrap();
    assert!(route.iter().any(|hero| hero.at == Cell::new(9, 20)));
    for pair in route.windows(2) {
        let mut next = Vec::new();
        Jumping.moves(&map, &pair[0], &mut next);
        assert!(next.contains(&pair[1]));
    }
}

#[test]
fn a_key_out_of_jumping_reach_locks_the_exit_though_walking_would_get_there() {
    let search = Quest::default().search(&level(4), &Jumping, 100_000).unwrap();
    assert_eq!((search.verdict(), search.missed().len()), (Verdict::Unsolvable, 2));
    assert_eq!(search.reached().map(|cell| cell.y).min(), Some(20));
    assert_eq!(Quest::default().walk(&level(4)).unwrap().verdict(), Verdict::Solved);
}

#[test]
fn a_budget_that_runs_out_is_undecided() {
    assert_eq!(
        Quest::default().search(&level(3), &Jumping, 50).unwrap().verdict(),
        Verdict::Undecided
    );
}

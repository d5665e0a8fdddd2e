//! Literal values that must hold on every machine and in every release.

use tower_gen::{Budget, Climb, Input, Jumper, Pacing, Point, Seed, Settings, Tower};

fn tower(pacing: Pacing) -> Tower {
    let mut settings = Settings::default();
    settings.pacing = pacing;
    Tower::new(settings, Jumper::default(), Seed::from_u64(1)).unwrap()
}

/// The left edge, width and height of each platform after the first.
fn shape(tower: &Tower, number: u64) -> Vec<(i32, i32, i32)> {
    let floor = tower.floor(number);
    floor.platforms()[1..].iter().map(|one| (one.left, one.right - one.left, one.y)).collect()
}

#[test]
fn floors_never_change() {
    let tower = tower(Pacing::Formula);
    assert_eq!(
        shape(&tower, 0),
        [
            (1586, 1000, 500),
            (3059, 1000, 1000),
            (4386, 2400, 1500),
            (7178, 2400, 1500),
            (10071, 2400, 1500),
            (12774, 1000, 1500)
        ]
    );
    assert_eq!(
        shape(&tower, 10),
        [
            (1651, 1000, 500),
            (3328, 1000, 0),
            (4785, 1000, 500),
            (6349, 1000, 500),
            (8094, 1000, 0),
            (9627, 1000, 0)
        ]
    );
    assert_eq!(
        shape(&tower, u64::MAX),
        [
            (1661, 1000, 500),
            (3192, 1000, 500),
            (4637, 1000, 1000),
            (6159, 1000, 1000),
            (7917, 2400, 500),
            (11026, 1000, 0)
        ]
    );
}

#[test]
fn steady_floors_never_change() {
    let tower = tower(Pacing::Steady);
    assert_eq!(
        shape(&tower, 0),
        [
            (1568, 1000, 500),
            (2968, 1000, 0),
            (4323, 2400, 500),
            (7160, 2400, 500),
            (9876, 2400, 1000),
            (12609, 2400, 1000)
        ]
    );
    assert_eq!(
        shape(&tower, 10),
        [
            (1649, 1000, 500),
            (3179, 1000, 500),
            (4889, 2400, 0),
            (7881, 1000, 0),
            (9361, 1000, 500),
            (10834, 2400, 1000)
        ]
    );
}

#[test]
fn slack_never_changes() {
    let tower = tower(Pacing::Formula);
    assert_eq!(
        tower.slack(&tower.floor(10), Budget::default()).unwrap().jumps(),
        [24, 28, 24, 27, 25, 29]
    );
}

#[test]
fn the_jumper_never_changes() {
    let mut climb = Climb::new(&tower(Pacing::Formula), 0);
    let mut hold = |left, right, jump, ticks| {
        for _ in 0..ticks {
            climb.tick(Input { left, right, jump });
        }
        climb.feet()
    };
    assert_eq!(hold(false, true, false, 10), Point { x: 233, y: 0 });
    assert_eq!(hold(false, true, true, 10), Point { x: 533, y: 694 });
    assert_eq!(hold(true, false, false, 20), Point { x: 227, y: 416 });
}

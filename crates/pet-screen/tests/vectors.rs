//! Scenes that must be the same on every machine. The art itself may improve.

use core::time::Duration;

use pet_screen::{Daylight, Input, Item, Page, Pose, Screen, Theme, ThemeSettings};
use pet_sim::{FixedOffset, Pet, Rulebook, Timestamp};

#[test]
fn a_training_and_its_picture_never_change() {
    let (book, zone, start) =
        (Rulebook::default(), FixedOffset::hours(9), Timestamp::from_unix_millis(0));
    let (mut pet, mut screen) = (Pet::new(&book, "peep", start, &zone).unwrap(), Screen::new(0));
    screen.input(Input::Choose(Item::Train), &mut pet, &zone);
    screen.update(&mut pet, start + Duration::from_millis(540), &zone);
    let scene = screen.scene(&pet, &zone);
    assert_eq!(scene.daylight, Daylight::Day);
    assert!(matches!(scene.page, Page::Training { marker: 600, target: [517, 757], .. }));

    screen.input(Input::Select, &mut pet, &zone);
    let scene = screen.scene(&pet, &zone);
    assert!(matches!(&scene.page, Page::Yard(yard) if yard.pose == Pose::Glad));

    // A pet of one pixel stands in the middle, on the row above the ground.
    let mut settings = ThemeSettings::default();
    settings.palette.insert('1', [1, 2, 3]);
    settings.drawings.insert("peep".into(), vec!["1".into()]);
    assert_eq!(Theme::new(&book, settings).unwrap().draw(&scene).pixel(32, 49), [1, 2, 3, 255]);
}

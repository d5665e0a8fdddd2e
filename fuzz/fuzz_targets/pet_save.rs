//! Whatever loads as a pet can be settled, played and drawn, and then loads again.

#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use pet_screen::{Input, Item, Screen, Theme, ThemeSettings};
use pet_sim::{FixedOffset, Pet, Rulebook, SavedPet, Timestamp};

const ZONE: FixedOffset = FixedOffset::hours(9);

static BOOK: LazyLock<Rulebook> = LazyLock::new(Rulebook::default);
static THEME: LazyLock<Theme> =
    LazyLock::new(|| Theme::new(&BOOK, ThemeSettings::default()).unwrap());
static GOOD: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut pet = Pet::new(&BOOK, "egg", Timestamp::from_unix_millis(0), &ZONE).unwrap();
    pet.settle(Timestamp::from_unix_millis(5 * 3_600_000), &ZONE);
    pet.offer_card(1).unwrap();
    postcard::to_allocvec(&pet.to_saved()).unwrap()
});

/// Bytes to put in place of one byte of a good save.
type Splice<'a> = (u8, &'a [u8]);

fuzz_target!(|input: (Vec<(u32, u8)>, Vec<Splice>, &[u8])| {
    let (presses, splices, raw) = input;
    SavedPet::format("fuzz").decode(raw).ok();
    let mut spliced = GOOD.clone();
    for (place, bytes) in splices {
        let place = usize::from(place).min(spliced.len());
        spliced.splice(place..spliced.len().min(place + 1), bytes.iter().copied());
    }
    for saved in [raw, &spliced].into_iter().filter_map(|bytes| postcard::from_bytes(bytes).ok()) {
        if let Ok(pet) = Pet::restore(&BOOK, saved) {
            play(pet, &presses[..presses.len().min(8)]);
        }
    }
});

fn play(mut pet: Pet, presses: &[(u32, u8)]) {
    let mut screen = Screen::new(2);
    for &(wait_ms, press) in presses {
        let now = pet.now() + Duration::from_millis(wait_ms.into());
        screen.update(&mut pet, now, &ZONE);
        let input = Item::ALL
            .get(usize::from(press % 12))
            .map_or(Input::Select, |&item| Input::Choose(item));
        screen.input(input, &mut pet, &ZONE);
        THEME.draw(&screen.scene(&pet, &ZONE));
        Pet::restore(&BOOK, pet.to_saved()).expect("play leads only to states that load");
    }
    pet.forecast(Duration::from_secs(86_400), &ZONE);
}

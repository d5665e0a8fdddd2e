//! The canonical form that `docs/formats/pet-battle.md` defines. It must never change for
//! settings that exist today, so a later field is hashed only where it is not at its default.

use crate::Settings;

struct Form(blake3::Hasher);

impl Form {
    fn number(&mut self, number: impl Into<u32>) {
        self.0.update(&number.into().to_le_bytes());
    }

    fn count(&mut self, count: usize) {
        self.number(count as u32);
    }

    fn text(&mut self, text: &str) {
        self.count(text.len());
        self.0.update(text.as_bytes());
    }
}

pub(super) fn of(settings: &Settings) -> [u8; 8] {
    let mut form = Form(blake3::Hasher::new());
    form.text("madang pet rules 1");
    settings.rules.for_each(|_, _, value| form.number(value));
    form.count(settings.species.len());
    for species in &settings.species {
        form.text(&species.id);
        form.number(species.stage as u8);
        species.sleep_hours().unwrap_or_default().into_iter().for_each(|hour| form.number(hour));
        form.number(species.power);
        form.count(species.evolves.len());
        for branch in &species.evolves {
            form.text(&branch.to);
            for (_, min, max) in branch.when.ranges() {
                form.number(min);
                form.number(max);
            }
        }
        form.count(species.fuses.len());
        for fusion in &species.fuses {
            form.text(&fusion.with);
            form.text(&fusion.into);
        }
    }
    let mut digest = [0; 8];
    form.0.finalize_xof().fill(&mut digest);
    digest
}

//! The species of the built-in game. `pet-screen` has their sprites.

use alloc::vec;
use alloc::vec::Vec;

use crate::Stage::{Adult, Baby, Child, Egg, Perfect, Teen};
use crate::{Bounds, Branch, Conditions, Fusion, Species, Stage};

enum When {
    MistakesUpTo(u32),
    Mistakes(u32),
    Trainings(u32),
    Overfeeds(u32),
    Disturbances(u32),
}

use When::{Disturbances, Mistakes, MistakesUpTo, Overfeeds, Trainings};

pub(crate) fn species() -> Vec<Species> {
    vec![
        kind("egg", Egg, [0, 0], 0).to("dewdrop", []),
        kind("dewdrop", Baby, [0, 0], 0)
            .to("peep", [Trainings(2)])
            .to("dumpling", [Overfeeds(2)])
            .to("sprig", []),
        kind("peep", Child, [21, 7], 2)
            .to("wisp", [Disturbances(1), Trainings(3)])
            .to("hopkin", [MistakesUpTo(2)])
            .to("burr", []),
        kind("dumpling", Child, [21, 8], 0)
            .to("puddle", [Overfeeds(3)])
            .to("hopkin", [MistakesUpTo(1)])
            .to("capkin", []),
        kind("sprig", Child, [21, 7], 1)
            .to("wisp", [Disturbances(2)])
            .to("burr", [Trainings(4)])
            .to("puddle", [MistakesUpTo(2)])
            .to("capkin", []),
        kind("hopkin", Teen, [22, 7], 2)
            .to("tigerlily", [MistakesUpTo(4), Trainings(8)])
            .to("pica", [MistakesUpTo(6)])
            .to("mop", []),
        kind("burr", Teen, [22, 8], 3)
            .to("mudge", [Mistakes(10)])
            .to("tigerlily", [Trainings(12)])
            .to("mop", []),
        kind("puddle", Teen, [22, 8], 1)
            .to("crock", [Overfeeds(5)])
            .to("mossback", [MistakesUpTo(6)])
            .to("mudge", []),
        kind("capkin", Teen, [21, 8], 0)
            .to("mudge", [Mistakes(10)])
            .to("hoot", [Disturbances(2)])
            .to("mossback", [Trainings(6)])
            .to("crock", []),
        kind("wisp", Teen, [2, 10], 2).to("pica", [MistakesUpTo(3)]).to("hoot", []),
        kind("tigerlily", Adult, [23, 7], 6)
            .to("bellmane", [MistakesUpTo(12)])
            .with("pica", "skystripe"),
        kind("pica", Adult, [21, 6], 4).to("sunplume", [MistakesUpTo(12)]),
        kind("mop", Adult, [22, 8], 3).to("bellmane", [Trainings(15)]),
        kind("mossback", Adult, [21, 8], 3)
            .to("rainwyrm", [MistakesUpTo(12)])
            .with("hoot", "starshell"),
        kind("crock", Adult, [22, 9], 2)
            .to("grumble", [Overfeeds(6)])
            .to("moonmill", [MistakesUpTo(8)]),
        kind("hoot", Adult, [5, 13], 4).to("moonmill", [Trainings(8)]),
        kind("mudge", Adult, [23, 10], 0).to("grumble", []),
        kind("bellmane", Perfect, [23, 7], 6),
        kind("sunplume", Perfect, [21, 5], 6),
        kind("rainwyrm", Perfect, [22, 7], 7),
        kind("moonmill", Perfect, [4, 12], 4),
        kind("grumble", Perfect, [1, 10], 5),
        kind("skystripe", Perfect, [23, 6], 9),
        kind("starshell", Perfect, [3, 11], 8),
    ]
}

fn kind(id: &str, stage: Stage, sleep: [u8; 2], power: u8) -> Species {
    Species { sleep: Some(sleep), power, ..Species::new(id, stage) }
}

impl Species {
    fn to(mut self, id: &str, conditions: impl IntoIterator<Item = When>) -> Self {
        let at_least = |count| Some(Bounds { min: Some(count), max: None });
        let mut when = Conditions::default();
        for condition in conditions {
            match condition {
                MistakesUpTo(max) => {
                    when.care_mistakes = Some(Bounds { min: None, max: Some(max) });
                }
                Mistakes(count) => when.care_mistakes = at_least(count),
                Trainings(count) => when.trainings = at_least(count),
                Overfeeds(count) => when.overfeeds = at_least(count),
                Disturbances(count) => when.disturbances = at_least(count),
            }
        }
        self.evolves.push(Branch { to: id.into(), when });
        self
    }

    fn with(mut self, partner: &str, into: &str) -> Self {
        self.fuses.push(Fusion { with: partner.into(), into: into.into() });
        self
    }
}

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::{Rules, Species, Stage};

const MOST_SPECIES: usize = 4096;
const LONGEST_ID: usize = 64;

/// The fields of the rules for which 0 makes sense.
const MAY_BE_ZERO: [&str; 5] =
    ["enabled", "adult_battles", "adult_wins", "strength_power", "most_trainings"];

/// Why settings cannot work, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}: {problem}", species.as_ref().map(|id| format!(" (in {id:?})")).unwrap_or_default())]
#[non_exhaustive]
pub struct SettingsError {
    /// The path of the field, such as `species[3].evolves[0].to`.
    pub place: String,
    /// The id of the species that the field belongs to.
    pub species: Option<String>,
    /// What is wrong with it.
    pub problem: SettingsProblem,
}

/// What is wrong with one field of the settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsProblem {
    /// An interval or a threshold is zero.
    #[error("must be at least 1")]
    Zero,
    /// There are no species, or too many.
    #[error("there must be from 1 to {MOST_SPECIES} species")]
    SpeciesCount,
    /// An id is empty or too long.
    #[error("an id must be from 1 to {LONGEST_ID} bytes long")]
    IdLength,
    /// An earlier species has this id.
    #[error("duplicate id, first used by species[{0}]")]
    DuplicateId(usize),
    /// This is no hour of the day.
    #[error("the hour {0} is not from 0 to 23 (midnight is 0)")]
    Hour(u8),
    /// No species has this id.
    #[error("the species {0:?} is missing")]
    MissingSpecies(String),
    /// No count lies within the bounds.
    #[error("`min` is greater than `max`")]
    EmptyRange,
    /// Evolutions or fusions come back to where they began, by way of these ids.
    #[error("a cycle: {}", .0.join(" -> "))]
    Cycle(Vec<String>),
    /// A branch or a fusion names this egg.
    #[error("{0:?} is an egg, which cannot fuse and which nothing can become")]
    Egg(String),
    /// A perfect species has branches.
    #[error("a perfect species does not evolve")]
    PerfectEvolves,
    /// The same two species fuse twice.
    #[error("this pair is already listed")]
    DuplicatePair,
    /// A branch leads to this result of a fusion.
    #[error("{0:?} is also reached by a branch, but only fusion may reach it")]
    FusionReached(String),
}

pub(super) fn rules(rules: &Rules) -> Result<(), SettingsError> {
    let mut outcome = Ok(());
    rules.for_each(|table, field, value| {
        if value == 0 && !MAY_BE_ZERO.contains(&field) && outcome.is_ok() {
            let place = format!("rules.{table}.{field}");
            outcome = Err(SettingsError { place, species: None, problem: SettingsProblem::Zero });
        }
    });
    outcome
}

/// Gives the place of each id in the list.
pub(super) fn species(all: &[Species]) -> Result<BTreeMap<String, usize>, SettingsError> {
    if !(1..=MOST_SPECIES).contains(&all.len()) {
        let problem = SettingsProblem::SpeciesCount;
        return Err(SettingsError { place: "species".into(), species: None, problem });
    }
    let mut family = Family { all, numbers: BTreeMap::new(), links: vec![Vec::new(); all.len()] };
    (0..all.len()).try_for_each(|number| family.enter(number))?;
    (0..all.len()).try_for_each(|number| family.link_branches(number))?;
    family.link_fusions()?;
    family.refuse_cycles()?;
    family.refuse_dead_branches()?;
    Ok(family.numbers)
}

struct Family<'a> {
    all: &'a [Species],
    numbers: BTreeMap<String, usize>,
    /// What each species can become.
    links: Vec<Vec<Link>>,
}

#[derive(Clone)]
struct Link {
    to: usize,
    /// The species and the field that list it.
    source: (usize, String),
}

impl Family<'_> {
    fn error(&self, number: usize, field: &str, problem: SettingsProblem) -> SettingsError {
        let species = Some(self.all[number].id.chars().take(LONGEST_ID).collect());
        SettingsError { place: format!("species[{number}].{field}"), species, problem }
    }

    fn enter(&mut self, number: usize) -> Result<(), SettingsError> {
        let Species { id, sleep, .. } = &self.all[number];
        if !(1..=LONGEST_ID).contains(&id.len()) {
            return Err(self.error(number, "id", SettingsProblem::IdLength));
        }
        if let Some(first) = self.numbers.insert(id.clone(), number) {
            return Err(self.error(number, "id", SettingsProblem::DuplicateId(first)));
        }
        match sleep.iter().flatten().find(|&&hour| hour > 23) {
            Some(&hour) => Err(self.error(number, "sleep", SettingsProblem::Hour(hour))),
            None => Ok(()),
        }
    }

    fn resolve(&self, number: usize, field: &str, id: &str) -> Result<usize, SettingsError> {
        let missing = || self.error(number, field, SettingsProblem::MissingSpecies(id.into()));
        self.numbers.get(id).copied().ok_or_else(missing)
    }

    fn link_branches(&mut self, number: usize) -> Result<(), SettingsError> {
        for (index, branch) in self.all[number].evolves.iter().enumerate() {
            if let Some((counter, ..)) = branch.when.ranges().find(|(_, min, max)| min > max) {
                let field = format!("evolves[{index}].when.{counter}");
                return Err(self.error(number, &field, SettingsProblem::EmptyRange));
            }
            let field = format!("evolves[{index}].to");
            let to = self.resolve(number, &field, &branch.to)?;
            self.links[number].push(Link { to, source: (number, field) });
        }
        Ok(())
    }

    fn link_fusions(&mut self) -> Result<(), SettingsError> {
        let reached: BTreeSet<usize> = self.links.iter().flatten().map(|link| link.to).collect();
        let mut pairs = BTreeSet::new();
        for (number, species) in self.all.iter().enumerate() {
            for (index, fusion) in species.fuses.iter().enumerate() {
                let [with, into] = ["with", "into"].map(|field| format!("fuses[{index}].{field}"));
                let other = self.resolve(number, &with, &fusion.with)?;
                let to = self.resolve(number, &into, &fusion.into)?;
                let pair = [number.min(other), number.max(other)];
                if let Some(egg) = pair.map(|n| &self.all[n]).iter().find(|s| s.stage == Stage::Egg)
                {
                    return Err(self.error(number, &with, SettingsProblem::Egg(egg.id.clone())));
                }
                if !pairs.insert(pair) {
                    return Err(self.error(number, &with, SettingsProblem::DuplicatePair));
                }
                if reached.contains(&to) {
                    let problem = SettingsProblem::FusionReached(fusion.into.clone());
                    return Err(self.error(number, &into, problem));
                }
                for from in pair {
                    self.links[from].push(Link { to, source: (number, into.clone()) });
                }
            }
        }
        Ok(())
    }

    /// A depth-first search with its own stack, since a chain may be thousands long.
    fn refuse_cycles(&self) -> Result<(), SettingsError> {
        let (mut entered, mut left) = (vec![false; self.all.len()], vec![false; self.all.len()]);
        for root in 0..self.all.len() {
            let mut path = vec![(root, self.links[root].iter())];
            entered[root] = true;
            while let Some((number, links)) = path.last_mut() {
                match links.next() {
                    None => {
                        left[*number] = true;
                        path.pop();
                    }
                    Some(link) if left[link.to] => {}
                    Some(Link { to, source: (number, field) }) if entered[*to] => {
                        let cycle = path.iter().map(|step| step.0).skip_while(|step| step != to);
                        let ids = cycle.chain([*to]).map(|step| self.all[step].id.clone());
                        return Err(self.error(
                            *number,
                            field,
                            SettingsProblem::Cycle(ids.collect()),
                        ));
                    }
                    Some(link) => {
                        entered[link.to] = true;
                        path.push((link.to, self.links[link.to].iter()));
                    }
                }
            }
        }
        Ok(())
    }

    /// Comes after the search for cycles, which names the cause of such a link better.
    fn refuse_dead_branches(&self) -> Result<(), SettingsError> {
        for Link { to, source: (number, field) } in self.links.iter().flatten() {
            if self.all[*to].stage == Stage::Egg {
                return Err(self.error(
                    *number,
                    field,
                    SettingsProblem::Egg(self.all[*to].id.clone()),
                ));
            }
        }
        match self.all.iter().position(|s| s.stage == Stage::Perfect && !s.evolves.is_empty()) {
            Some(number) => Err(self.error(number, "evolves", SettingsProblem::PerfectEvolves)),
            None => Ok(()),
        }
    }
}

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use map_model::Cell;
use serde::{Serialize, Serializer};

use crate::{Ground, ResourceKind, Rules};

/// Everything that is wrong with a map. It serializes as `{"problems": [{"kind", "cells"}]}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    problems: Vec<Problem>,
}

/// One broken rule, with every place where it is broken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    kind: ProblemKind,
    cells: Vec<Cell>,
}

/// A rule that a map can break. It displays and serializes as a stable name: `base_cramped`.
///
/// Each variant says which cells its [`Problem`] names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// Too few starts (no cells), or too many (those past the most).
    StartCount,
    /// The starts that have another too near.
    StartsTooClose,
    /// The starts outside the region that has the most; all of them if no one region has.
    StartsDisconnected,
    /// Too few cells are walkable. It names none.
    TooLittleGround,
    /// The unbuildable cells of a site and its border, and the start if part is off the map.
    BaseUnbuildable,
    /// The unwalkable cells around a start, and the start if part is off the map.
    BaseCramped,
    /// The starts that own too few of this resource: `no_paddy_near_base`.
    NoResourceNearBase(String),
    /// The cells of this resource that lack its tile, and its marker if part is off the map:
    /// `paddy_off_tile`.
    ResourceOffTile(String),
    /// The unbuildable cells under this resource, and its marker if part is off the map:
    /// `spring_unbuildable`.
    ResourceUnbuildable(String),
    /// The markers of resources that share a cell.
    ResourcesOverlap,
    /// The markers of resources that cover part of a start's site.
    ResourceUnderBase,
    /// The markers of resources that no start can walk to.
    ResourceUnreachable,
    /// The markers of the members of expansions that have no site.
    ExpansionUnreachable,
    /// A game's own rule, by the name that it was given.
    Own(String),
}

impl Report {
    /// Whether the map has no problem.
    pub fn is_playable(&self) -> bool {
        self.problems.is_empty()
    }

    /// One problem for each broken rule, in the order of [`ProblemKind`]'s variants.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn add(&mut self, kind: ProblemKind, mut cells: Vec<Cell>) {
        cells.sort_unstable();
        cells.dedup();
        self.problems.push(Problem { kind, cells });
    }
}

impl Problem {
    /// Which rule is broken.
    pub fn kind(&self) -> &ProblemKind {
        &self.kind
    }

    /// The cells that a player would have to change or move, each once, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl ProblemKind {
    /// Every problem that `rules` can raise.
    pub(crate) fn all(rules: &Rules) -> impl Iterator<Item = Self> {
        let of_starts = vec![
            Self::StartCount,
            Self::StartsTooClose,
            Self::StartsDisconnected,
            Self::TooLittleGround,
            Self::BaseUnbuildable,
            Self::BaseCramped,
        ];
        let of_kinds = rules.resources.iter().flat_map(|kind| {
            [Self::NoResourceNearBase(kind.name.clone()), Self::wrong_ground(kind)]
        });
        let of_resources = [
            Self::ResourcesOverlap,
            Self::ResourceUnderBase,
            Self::ResourceUnreachable,
            Self::ExpansionUnreachable,
        ];
        of_starts.into_iter().chain(of_kinds).chain(of_resources)
    }

    pub(crate) fn wrong_ground(kind: &ResourceKind) -> Self {
        match kind.ground {
            Ground::Buildable => Self::ResourceUnbuildable(kind.name.clone()),
            Ground::Tile(_) => Self::ResourceOffTile(kind.name.clone()),
        }
    }

    /// The broken rule as an English sentence, with the numbers of `rules`.
    pub fn explain(&self, rules: &Rules) -> String {
        let (site, bordered) =
            (rules.site_side, u32::from(rules.site_side) + 2 * u32::from(rules.site_border));
        match self {
            Self::StartCount => {
                format!("A map needs {} to {} starts.", rules.min_starts, rules.max_starts)
            }
            Self::StartsTooClose => {
                format!("Starts must be at least {} apart.", rules.start_distance)
            }
            Self::StartsDisconnected => "Every start must be able to walk to every other.".into(),
            Self::TooLittleGround => {
                format!("At least {}% of the map must be walkable.", rules.ground_percent)
            }
            Self::BaseUnbuildable => format!(
                "The {bordered}×{bordered} around a start must be buildable and on the map."
            ),
            Self::BaseCramped => format!(
                "Every cell within {} of a start must be walkable and on the map.",
                rules.base_clearance
            ),
            Self::NoResourceNearBase(name) => {
                format!("Every start needs its own {name} within {}.", rules.ownership_reach)
            }
            Self::ResourceOffTile(name) => format!("A {name} must lie on its own kind of tile."),
            Self::ResourceUnbuildable(name) => {
                format!("The ground under a {name} must be buildable and on the map.")
            }
            Self::ResourcesOverlap => "Resources must not share a cell.".into(),
            Self::ResourceUnderBase => {
                format!("No resource may cover the {site}×{site} site of a start.")
            }
            Self::ResourceUnreachable => {
                "Some start must be able to walk to every resource.".into()
            }
            Self::ExpansionUnreachable => format!(
                "An expansion needs a free, buildable {site}×{site} within {} that a start can walk to.",
                rules.site_reach
            ),
            Self::Own(name) => format!("The rule {name} is broken."),
        }
    }
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartCount => "start_count",
            Self::StartsTooClose => "starts_too_close",
            Self::StartsDisconnected => "starts_disconnected",
            Self::TooLittleGround => "too_little_ground",
            Self::BaseUnbuildable => "base_unbuildable",
            Self::BaseCramped => "base_cramped",
            Self::NoResourceNearBase(name) => return write!(f, "no_{name}_near_base"),
            Self::ResourceOffTile(name) => return write!(f, "{name}_off_tile"),
            Self::ResourceUnbuildable(name) => return write!(f, "{name}_unbuildable"),
            Self::ResourcesOverlap => "resources_overlap",
            Self::ResourceUnderBase => "resource_under_base",
            Self::ResourceUnreachable => "resource_unreachable",
            Self::ExpansionUnreachable => "expansion_unreachable",
            Self::Own(name) => name,
        })
    }
}

impl Serialize for ProblemKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

//! The tools that move, add and remove starts.

use alloc::vec::Vec;

use map_gen::{Knobs, Layout};
use map_model::{Cell, Limits, Rect};

use crate::draft::Draft;

/// A press this near a start takes hold of it.
const GRIP: u16 = 6;

impl Draft {
    pub(crate) fn start_near(&self, at: Cell) -> Option<Cell> {
        self.map()
            .starts()
            .iter()
            .copied()
            .filter(|start| start.is_within(GRIP, at))
            .min_by_key(|start| start.distance_squared(at))
    }

    /// For each mirror image of `start` that is a start too, its cell and flips.
    fn twins(&self, start: Cell) -> Vec<(Cell, [bool; 2])> {
        let mut twins: Vec<(Cell, [bool; 2])> = Vec::new();
        for &flips in self.symmetry.flips() {
            let twin = self.mirror(start, flips);
            if self.map().starts().contains(&twin) && twins.iter().all(|&(other, _)| other != twin)
            {
                twins.push((twin, flips));
            }
        }
        twins
    }

    /// The resources nearer to one of `twins` than to any other start and in reach, as their places
    /// among the markers and among the twins.
    ///
    /// Measuring from the middle of a footprint, and leaving ties alone, keeps a symmetric map so.
    fn belongings(&self, twins: &[(Cell, [bool; 2])]) -> Vec<(usize, usize)> {
        let reach = 4 * i32::from(self.rules().ownership_reach).pow(2);
        let owner = |area: Rect| {
            let gap = |start: Cell| {
                let along = |span: core::ops::Range<i32>, place: u16| {
                    (span.start + span.end - 1 - 2 * i32::from(place)).pow(2)
                };
                along(area.xs(), start.x) + along(area.ys(), start.y)
            };
            let is_nearest = |twin: Cell| {
                self.map().starts().iter().all(|&other| other == twin || gap(other) > gap(twin))
            };
            twins.iter().position(|&(twin, _)| gap(twin) <= reach && is_nearest(twin))
        };
        self.map()
            .markers()
            .iter()
            .enumerate()
            .filter_map(|(index, marker)| Some((index, owner(self.area_of(marker)?)?)))
            .collect()
    }

    /// Moves a start and its twins. Returns false, with the stroke left to be rolled back, if they
    /// or their resources would leave the map or land on others.
    pub(crate) fn move_start(&mut self, start: Cell, mut by: [i32; 2]) -> bool {
        let (size, twins) = (self.map().size(), self.twins(start));
        // A start on an axis is its own twin, and has to stay there.
        for &flips in
            self.symmetry.flips().iter().filter(|&&flips| self.mirror(start, flips) == start)
        {
            by = [0, 1].map(|axis| if flips[axis] { 0 } else { by[axis] });
        }
        let shifted = |area: Rect, flips: [bool; 2]| {
            let [x, y] = [0, 1].map(|axis| if flips[axis] { -by[axis] } else { by[axis] });
            Rect::new(
                area.xs().start + x,
                area.ys().start + y,
                area.xs().len() as u16,
                area.ys().len() as u16,
            )
        };
        let targets: Option<Vec<_>> =
            twins.iter().map(|&(twin, flips)| shifted(twin.into(), flips).centre(size)).collect();
        let Some(targets) = targets.filter(|_| by != [0, 0]) else { return by == [0, 0] };
        let is_taken = |index: usize| {
            let stays = |cell: &Cell| twins.iter().all(|(twin, _)| twin != cell);
            targets[..index].contains(&targets[index])
                || stays(&targets[index]) && self.map().starts().contains(&targets[index])
        };
        if (0..targets.len()).any(is_taken) {
            return false;
        }

        let belongings = self.belongings(&twins);
        let carried = belongings.iter().filter_map(|&(index, twin)| {
            let marker = &self.map().markers()[index];
            Some((
                self.rules().resource_kind(marker)?,
                shifted(self.area_of(marker)?, twins[twin].1),
            ))
        });
        let carried: Vec<_> = carried.collect();
        self.remove(&belongings.iter().map(|&(index, _)| index).collect::<Vec<_>>());
        self.rearrange(|starts, _| {
            for start in starts {
                *start = twins
                    .iter()
                    .position(|(twin, _)| twin == start)
                    .map_or(*start, |twin| targets[twin]);
            }
        });
        targets.iter().for_each(|&target| self.level_base(target));
        let has_room = self.has_room_for(&carried);
        if has_room {
            self.settle(&carried);
        }
        has_room
    }

    pub(crate) fn add_start(&mut self, at: Cell) {
        let new: Vec<_> =
            self.cell_images(at).filter(|cell| !self.map().starts().contains(cell)).collect();
        if self.start_near(at).is_none()
            && self.map().starts().len() + new.len() <= Limits::default().markers
        {
            self.rearrange(|starts, _| starts.extend(&new));
            new.into_iter().for_each(|start| self.level_base(start));
            if let Some(layout) = Layout::base(&self.rules().resources, Knobs::default().resources)
            {
                self.lay_out(&layout, at);
            }
        }
    }

    pub(crate) fn remove_start(&mut self, start: Cell) {
        let twins = self.twins(start);
        self.remove(&self.belongings(&twins).iter().map(|&(index, _)| index).collect::<Vec<_>>());
        self.rearrange(|starts, _| {
            starts.retain(|start| twins.iter().all(|(twin, _)| twin != start));
        });
    }

    /// Clears as far as a start owns resources, so that it can walk to them.
    fn level_base(&mut self, start: Cell) {
        let rules = self.rules();
        // An even site has no middle cell, so the square is rounded up to keep mirror images alike.
        let site = Rect::from(start).grown(rules.site_side / 2 + rules.site_border);
        self.level_site(site, start, rules.base_clearance.max(rules.ownership_reach));
    }
}

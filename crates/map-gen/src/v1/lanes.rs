//! Makes the land playable: clears the sites, and cuts the fords and ramps that join them.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use map_model::{Cell, Map, Rect, Size, TileKind, TileSet};
use map_validate::Regions;

use super::canvas::{Canvas, Part, clearing, line};
use super::plan::{BASE_CLEARING, EXPANSION_CLEARING, Plan};
use super::plane::{CELL, Point};

const LANE_RADIUS: i32 = 5 * CELL / 2;
/// Lanes are planned on blocks of this many cells a side.
const BLOCK: u16 = 4;
/// Ground that is cut off gets a lane if it is this large, and is filled in if not.
const LEAST_WORTH_A_LANE: usize = 120;

pub(super) fn open(canvas: &mut Canvas, plan: &Plan) {
    for (sites, radius) in [(&plan.starts, BASE_CLEARING), (&plan.expansions, EXPANSION_CLEARING)] {
        sites.iter().for_each(|&site| canvas.lone_disc(plan.middle(site), radius, clearing));
    }
    // A straight lane makes the walk to each start's nearest expansion exactly as long as planned.
    for (&start, &nearest) in plan.starts.iter().zip(&plan.expansions) {
        let (from, to) = (plan.middle(start), plan.middle(nearest));
        line(Point::default(), to - from)
            .for_each(|offset| canvas.lone_disc(from + offset, LANE_RADIUS + CELL, clearing));
    }

    let home = plan.starts[0].cell;
    let mut lanes = Lanes::from(canvas, home);
    for site in plan.starts.iter().chain(&plan.expansions) {
        lanes.cut_to(canvas, site.cell);
    }
    let regions = regions_of(canvas);
    let mut wanting: Vec<_> =
        regions.sizes().into_iter().map(|cells| cells >= LEAST_WORTH_A_LANE).collect();
    let inside = |cell: Cell| regions.at(cell).filter(|&region| Some(region) != regions.at(home));
    for cell in lanes.nearest_first() {
        if inside(cell).is_some_and(|region| core::mem::take(&mut wanting[region])) {
            lanes.cut_to(canvas, cell);
        }
    }
    fill_pockets(canvas, home);
}

fn regions_of(canvas: &Canvas) -> Regions {
    let tiles = canvas.parts.iter().map(|part| part.blocks().into()).collect();
    let map = TileSet::new([TileKind::ground(0), TileKind::blocked(1)])
        .and_then(|set| Map::from_tiles(canvas.plane.size, set, tiles));
    Regions::of(&map.expect("the canvas is one whole layer"))
}

/// Gives each small pocket to whatever surrounds most of it.
fn fill_pockets(canvas: &mut Canvas, home: Cell) {
    let (size, regions) = (canvas.plane.size, regions_of(canvas));
    if regions.count() == 1 {
        return;
    }
    let (sizes, main) = (regions.sizes(), regions.at(home));
    let mut borders = vec![[0; 3]; regions.count()];
    let mut pockets = Vec::new();
    let walls = [Part::Cliff, Part::River, Part::Bamboo];
    let mut region = None;
    size.cells().for_each(|cell| {
        let index = size.index_of(cell);
        if cell.x == 0 || canvas.parts[index].blocks() != canvas.parts[index - 1].blocks() {
            region = regions
                .at(cell)
                .filter(|&region| Some(region) != main && sizes[region] < LEAST_WORTH_A_LANE);
        }
        if let Some(region) = region {
            pockets.push((index, region));
            for next in size.neighbours(cell) {
                let wall = walls.iter().position(|&wall| wall == canvas.parts[size.index_of(next)]);
                wall.into_iter().for_each(|wall| borders[region][wall] += 1);
            }
        }
    });
    for (index, region) in pockets {
        canvas.parts[index] = walls[(0..3).max_by_key(|&wall| borders[region][wall]).unwrap_or(0)];
    }
}

/// The easiest ways from the first start to everywhere, on blocks of cells.
struct Lanes {
    blocks: Size,
    /// For each block, the effort of the way to it and the block before.
    ways: Vec<(u32, Cell)>,
    is_cut: Vec<bool>,
}

impl Lanes {
    fn from(canvas: &Canvas, home: Cell) -> Self {
        let size = canvas.plane.size;
        let blocks =
            Size::new(size.width() / BLOCK, size.height() / BLOCK).expect("a map has many blocks");
        let effort = |block: Cell| {
            let cells = Rect::from(middle(block)).grown(2).cells(size);
            // Water costs most, so that lanes go round by the fords.
            let effort = |cell| match canvas.parts[size.index_of(cell)] {
                Part::River => 16,
                part => 5 * u32::from(part.blocks()),
            };
            8 + cells.map(effort).sum::<u32>()
        };
        let efforts: Vec<_> = blocks.cells().map(effort).collect();

        let first = block_of(blocks, home);
        let mut ways = vec![(u32::MAX, first); blocks.area()];
        ways[blocks.index_of(first)].0 = 0;
        let mut queue = BinaryHeap::from([Reverse((0, first))]);
        while let Some(Reverse((so_far, block))) = queue.pop() {
            if so_far > ways[blocks.index_of(block)].0 {
                continue;
            }
            Rect::from(block).grown(1).cells(blocks).for_each(|next| {
                let index = blocks.index_of(next);
                let total = so_far
                    + efforts[index] * if next.x == block.x || next.y == block.y { 5 } else { 7 };
                if total < ways[index].0 {
                    ways[index] = (total, block);
                    queue.push(Reverse((total, next)));
                }
            });
        }
        Self { blocks, ways, is_cut: vec![false; blocks.area()] }
    }

    /// The middles of all blocks, the easiest to get to first.
    fn nearest_first(&self) -> Vec<Cell> {
        let mut blocks: Vec<_> = self
            .blocks
            .cells()
            .map(|block| (self.ways[self.blocks.index_of(block)].0, middle(block)))
            .collect();
        blocks.sort_unstable();
        blocks.into_iter().map(|(_, cell)| cell).collect()
    }

    /// Clears the way to `cell` as far back as a lane that is already cut.
    fn cut_to(&mut self, canvas: &mut Canvas, cell: Cell) {
        let (plane, mut block) = (canvas.plane, block_of(self.blocks, cell));
        while !core::mem::replace(&mut self.is_cut[self.blocks.index_of(block)], true) {
            let before = self.ways[self.blocks.index_of(block)].1;
            let [from, to] = [block, before].map(|block| plane.middle_of(middle(block)));
            [from, from + (to - from).scaled(1, 2)]
                .into_iter()
                .for_each(|point| canvas.disc(point, LANE_RADIUS, clearing));
            block = before;
        }
    }
}

fn middle(block: Cell) -> Cell {
    Cell::new(block.x * BLOCK + BLOCK / 2, block.y * BLOCK + BLOCK / 2)
}

fn block_of(blocks: Size, cell: Cell) -> Cell {
    Cell::new((cell.x / BLOCK).min(blocks.width() - 1), (cell.y / BLOCK).min(blocks.height() - 1))
}

//! Maps to measure on, and the plain flood fill that map work is compared with.

use map_gen::{Knobs, Recipe};
use map_model::Map;

/// A generated map of the default knobs, at any size that the generator makes.
pub fn generated(seed: u64, side: u16) -> Map {
    let mut knobs = Knobs::default();
    (knobs.width, knobs.height) = (side, side);
    Recipe::new(seed, knobs).expect("the default knobs can be met").generate()
}

/// The Moving AI maps of one game, by name. There are none without `MADANG_DATA`.
pub fn real(game: &str) -> Vec<(String, Map)> {
    let entries = crate::data_folder(&format!("maps/{game}"))
        .into_iter()
        .flat_map(|folder| folder.read_dir().unwrap());
    let mut paths: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("map".as_ref()))
        .collect();
    paths.sort();
    let open = |path: &std::path::PathBuf| map_io::open(path, &map_io::file_limits()).unwrap().map;
    paths.iter().map(|path| (path.file_stem().unwrap().display().to_string(), open(path))).collect()
}

/// One layer as a game without Madang would hold it: a byte a cell.
#[derive(Debug)]
pub struct ByteGrid {
    /// The tiles, in reading order.
    pub tiles: Vec<u8>,
    /// The length of a row.
    pub width: usize,
    /// Whether each tile can be walked on.
    pub walkable: [bool; 256],
}

impl ByteGrid {
    /// `map` must have one layer, and at most 256 kinds.
    pub fn of(map: &Map) -> Self {
        let kinds = map.tile_set().kinds();
        Self {
            tiles: map.tiles().iter().map(|&tile| tile as u8).collect(),
            width: map.size().width().into(),
            walkable: std::array::from_fn(|tile| kinds.get(tile).is_some_and(|kind| kind.walkable)),
        }
    }

    /// Labels every cell's region, and returns how many there are.
    ///
    /// Walls and a border are marked in the labels beforehand, so the inner loop has no division,
    /// no edge test and one comparison a neighbour. The queue is allocated once.
    pub fn flood_fill(&self) -> usize {
        const OPEN: u32 = 0;
        const WALL: u32 = u32::MAX;
        let stride = self.width + 1;
        let mut labels = Vec::with_capacity(stride * (self.tiles.len() / self.width + 2));
        labels.resize(stride, WALL);
        for row in self.tiles.chunks_exact(self.width) {
            labels.extend(
                row.iter().map(|&tile| if self.walkable[usize::from(tile)] { OPEN } else { WALL }),
            );
            labels.push(WALL);
        }
        labels.resize(labels.len() + stride, WALL);

        let mut queue = Vec::<u32>::with_capacity(self.tiles.len());
        let mut count = 0;
        for first in stride..labels.len() - stride {
            if labels[first] != OPEN {
                continue;
            }
            count += 1;
            labels[first] = count;
            queue.clear();
            queue.push(first as u32);
            let mut head = 0;
            while let Some(&index) = queue.get(head) {
                let index = index as usize;
                head += 1;
                for next in [index - stride, index - 1, index + 1, index + stride] {
                    if labels[next] == OPEN {
                        labels[next] = count;
                        queue.push(next as u32);
                    }
                }
            }
        }
        std::hint::black_box(labels);
        count as usize
    }
}

use map_model::{Cell, Map, Rect, strategy};

use crate::palette;

/// Small maps are enlarged until their longer side nears this many pixels.
const COMFORTABLE_SIDE: u16 = 1024;
const RED: [u8; 3] = [255, 0, 0];
const INK: [u8; 3] = [30, 30, 36];

/// A picture of the map with its starts and markers, and a red line around the `outlined` cells.
///
/// Each cell is a square of 1 to 16 pixels, in the colour of its topmost tile that decides whether
/// it is walkable. Above the bottom layer, id 0 is see-through.
pub fn to_png(map: &Map, outlined: &[Cell]) -> Vec<u8> {
    let size = map.size();
    let scale = i32::from((COMFORTABLE_SIDE / size.width().max(size.height())).clamp(1, 16));
    let mut canvas = Canvas::of_terrain(map, scale);

    // Lines go outside their cells, which are then painted again: only the rim of a patch remains.
    let on_map = || outlined.iter().copied().filter(|&cell| size.contains(cell));
    let terrain: Vec<_> = on_map().map(|cell| canvas.colour_of(cell)).collect();
    on_map().for_each(|cell| canvas.square(cell, (scale / 4).max(2), RED));
    on_map().zip(terrain).for_each(|(cell, colour)| canvas.square(cell, 0, colour));

    let marks = map.markers().iter().map(|marker| match marker.kind() {
        strategy::SPRING_MARKER => (marker.at(), [40, 110, 235]),
        _ => (marker.at(), [250, 205, 50]),
    });
    let is_outlined: std::collections::BTreeSet<_> = on_map().collect();
    let starts = map.starts().iter().map(|&start| (start, [255; 3], 2 + scale / 4));
    let small = if scale >= 6 { -scale / 5 } else { 0 };
    for (cell, colour, growth) in marks.map(|(cell, colour)| (cell, colour, small)).chain(starts) {
        if is_outlined.contains(&cell) {
            canvas.square(cell, growth.max(0) + 3, RED);
        }
        if scale >= 6 || growth > 0 {
            canvas.square(cell, growth + 1, INK);
        }
        canvas.square(cell, growth, colour);
    }
    encode(canvas.width as u32, &canvas.pixels)
}

/// RGB pixels, row by row, as a PNG file.
pub(crate) fn encode(width: u32, pixels: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
    written.expect("the pixels fill the picture, and writing to memory cannot fail");
    file
}

struct Canvas {
    width: i32,
    scale: i32,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    fn of_terrain(map: &Map, scale: i32) -> Self {
        let (size, kinds, colours) = (map.size(), map.tile_set().kinds(), palette(map.tile_set()));
        let layers: Vec<_> = map.layers().collect();
        let colour = |index: usize| {
            let tiles = layers.iter().map(|layer| usize::from(layer[index])).enumerate();
            let shown = tiles.max_by_key(|&(layer, tile)| {
                (!kinds[tile].walkable, layer == 0 || kinds[tile].id != 0)
            });
            colours[shown.map_or(0, |(_, tile)| tile)]
        };
        let mut pixels = Vec::with_capacity(size.area() * (scale * scale) as usize);
        for first in (0..size.area()).step_by(size.width().into()) {
            let start = pixels.len();
            pixels.extend(
                (first..)
                    .take(size.width().into())
                    .flat_map(|index| std::iter::repeat_n(colour(index), scale as usize)),
            );
            let row = start..pixels.len();
            (1..scale).for_each(|_| pixels.extend_from_within(row.clone()));
        }
        Self { width: i32::from(size.width()) * scale, scale, pixels }
    }

    fn colour_of(&self, cell: Cell) -> [u8; 3] {
        self.pixels[((i32::from(cell.y) * self.width + i32::from(cell.x)) * self.scale) as usize]
    }

    /// Fills a cell's square, grown on every side by `growth` pixels.
    fn square(&mut self, cell: Cell, growth: i32, colour: [u8; 3]) {
        let [left, top] = [cell.x, cell.y].map(|place| i32::from(place) * self.scale - growth);
        let side = (self.scale + 2 * growth) as u16;
        let (area, height) =
            (Rect::new(left, top, side, side), self.pixels.len() as i32 / self.width);
        for y in area.ys().filter(|y| (0..height).contains(y)) {
            for x in area.xs().filter(|x| (0..self.width).contains(x)) {
                self.pixels[(y * self.width + x) as usize] = colour;
            }
        }
    }
}

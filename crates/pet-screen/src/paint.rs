//! From a scene to a picture.

mod canvas;
mod contests;
mod sheets;
mod yard;

use self::canvas::{ALERT, BAR, Canvas, HIGHLIGHT, INK, Ink, MIDDLE, PAPER, SIZE, TOP};
use crate::{Item, Page, Picture, Pose, Scene, Theme};

impl Theme {
    /// The picture of `scene`. Every pixel is opaque.
    pub fn draw(&self, scene: &Scene) -> Picture {
        let mut canvas = Canvas::new(self, scene.clock_ms);
        canvas.page(scene);
        if let Some(notice) = scene.notice {
            canvas.banner(self.string(&notice.key()));
        }
        canvas.menu(scene);
        canvas.picture
    }

    /// One frame of a species on a transparent picture, standing in the middle of the bottom edge.
    pub fn portrait(&self, species: &str, pose: Pose) -> Picture {
        let mut canvas = Canvas::new(self, 0);
        canvas.stand(self.frame(species, pose), MIDDLE, SIZE, false, Ink::Own);
        canvas.picture
    }
}

impl Canvas<'_> {
    fn page(&mut self, scene: &Scene) {
        self.scenery(scene.daylight);
        match &scene.page {
            Page::Yard(yard) => self.yard(yard, scene.lights),
            Page::Evolving { from, to, progress } => self.evolving(from, to, (*progress).into()),
            Page::Training { species, marker, target } => self.training(species, *marker, *target),
            Page::Link { species, .. } => self.link(species),
            Page::Battle { species, hearts, phase, progress } => {
                self.battle(species, *hearts, *phase, (*progress).into());
            }
            Page::Status { species, stage, hunger, strength, age_minutes, sleep } => {
                self.status(species, *stage, [*hunger, *strength], *age_minutes, *sleep);
            }
            Page::Counters(counters) => self.counters(counters),
            Page::Log { lines, sheet, sheets } => self.log(lines, *sheet, *sheets),
            Page::Dex { number, species, known, seen, total } => {
                self.dex(*number, species, *known, [*seen, *total]);
            }
            Page::Life(life) => self.life(life),
        }
    }

    fn menu(&mut self, scene: &Scene) {
        self.fill(0, 0, SIZE, TOP, BAR);
        self.fill(0, SIZE - TOP, SIZE, TOP, BAR);
        for &item in Item::ALL {
            let (x, y) = item.corner();
            // The row beside the stage is left clear.
            let top = if y == 0 { 0 } else { y + 1 };
            if scene.cursor == Some(item) {
                self.fill(x, y, Item::WIDTH - 1, TOP, INK);
                self.fill(x - 1, y, 1, TOP, HIGHLIGHT);
                self.fill(x + Item::WIDTH - 1, y, 1, TOP, HIGHLIGHT);
            }
            self.put(&["icon.", item.name()].concat(), x + 2, top);
            if scene.needed.contains(&item) && self.beat(400) {
                self.fill(x + 9, top, 2, 2, ALERT);
            }
        }
    }

    /// A line of text on a plate at the top of the stage.
    fn banner(&mut self, text: &str) {
        let width = self.width_of(text) + 4;
        let left = MIDDLE - width / 2;
        self.fill(left, TOP + 1, width, 9, INK);
        self.fill(left - 1, TOP + 2, width + 2, 7, INK);
        self.fill(left, TOP + 2, width, 7, PAPER);
        self.write(text, left + 2, TOP + 3, INK);
    }
}

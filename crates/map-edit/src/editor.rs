use alloc::vec::Vec;

use map_model::{Cell, Map, Rect, Symmetry};
use map_validate::{Report, Validator};

use crate::draft::{Change, Draft};
use crate::paint::brush_area;
use crate::pointer::Fingers;
use crate::resources::EXPANSION_RADIUS;
use crate::{Cursor, Outline, Pointer, Tool, ToolError, line};

/// A map being edited, with its tool, its history and its report.
///
/// Methods that change the map return the cells to repaint, or `None` if nothing changed. Changing
/// a setting ends the stroke in progress, and keeps what it has drawn.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    report: Report,
    tool: Tool,
    radius: u8,
    fingers: Fingers,
    hover: Option<[i32; 2]>,
    stroke: Option<Stroke>,
    undone: Vec<Change>,
    done: Vec<Change>,
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    first: [i32; 2],
    /// Where the tool last acted.
    last: [i32; 2],
    held: Option<Cell>,
}

impl Editor {
    /// The largest radius of the brush.
    pub const MAX_RADIUS: u8 = 14;

    /// Starts editing, with point symmetry and a brush of radius 3 that paints the first tile.
    pub fn new(map: Map, validator: Validator) -> Self {
        Self {
            report: validator.check(&map),
            draft: Draft::new(map, validator),
            tool: Tool::Paint(0),
            radius: 3,
            fingers: Fingers::default(),
            hover: None,
            stroke: None,
            undone: Vec::new(),
            done: Vec::new(),
        }
    }

    /// The map as it is now, with the stroke in progress.
    pub fn map(&self) -> &Map {
        self.draft.map()
    }

    /// The problems of the map as it is now. While there are any, keep it from being tried, hosted
    /// or published.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The validator that makes the report.
    pub fn validator(&self) -> &Validator {
        &self.draft.validator
    }

    /// Chooses the tool.
    ///
    /// # Errors
    /// If it names a tile that the map lacks, or a resource that the rules lack.
    pub fn set_tool(&mut self, tool: Tool) -> Result<(), ToolError> {
        match tool {
            Tool::Paint(tile) | Tool::Fill(tile)
                if usize::from(tile) >= self.map().tile_set().kinds().len() =>
            {
                return Err(ToolError::UnknownTile { tile });
            }
            Tool::Resource(name) if self.kind_named(&name).is_none() => {
                return Err(ToolError::UnknownResource { name });
            }
            _ => self.end_stroke(),
        }
        self.tool = tool;
        Ok(())
    }

    /// Sets the brush's radius. At 0 it paints one cell.
    ///
    /// # Errors
    /// If it is over 14.
    pub fn set_radius(&mut self, radius: u8) -> Result<(), ToolError> {
        if radius > Self::MAX_RADIUS {
            return Err(ToolError::Radius { radius });
        }
        self.end_stroke();
        self.radius = radius;
        Ok(())
    }

    /// Chooses the layer to paint on. At first it is the bottom one.
    ///
    /// # Errors
    /// If the map has no such layer.
    pub fn set_layer(&mut self, layer: usize) -> Result<(), ToolError> {
        if layer >= self.map().layers().len() {
            return Err(ToolError::Layer { layer });
        }
        self.end_stroke();
        self.draft.layer = layer as u8;
        Ok(())
    }

    /// Chooses how every tool is mirrored.
    pub fn set_symmetry(&mut self, symmetry: Symmetry) {
        self.end_stroke();
        self.draft.symmetry = symmetry;
    }

    /// Takes one pointer event.
    pub fn handle(&mut self, event: Pointer) -> Option<Rect> {
        match event {
            Pointer::Down { id, at } => {
                self.fingers.press(id);
                self.hover = Some(line::tamed(at));
                if self.fingers.draws(id) {
                    self.begin_stroke(line::tamed(at));
                } else {
                    self.cancel_stroke();
                }
            }
            Pointer::Move { id, at } => {
                self.hover = Some(line::tamed(at));
                if let Some(stroke) = self.stroke.filter(|_| self.fingers.draws(id)) {
                    self.drag(stroke, line::tamed(at));
                }
            }
            Pointer::Up { id } | Pointer::Cancel { id } => {
                if self.fingers.draws(id) {
                    if event == (Pointer::Up { id }) {
                        self.end_stroke();
                    } else {
                        self.cancel_stroke();
                    }
                }
                self.fingers.release(id);
            }
            Pointer::Leave => self.hover = None,
        }
        self.refresh()
    }

    /// Whether the fingers on the map are zooming it, which is the page's or the game's to do.
    pub fn is_pinching(&self) -> bool {
        self.fingers.is_pinching()
    }

    /// The outline of the tool under the pointer, then its mirror images.
    pub fn cursors(&self) -> Vec<Cursor> {
        let Some([x, y]) = self.hover.filter(|_| !self.is_pinching()) else { return Vec::new() };
        let (rules, cell) = (self.draft.rules(), self.map().size().cell(x, y));
        let round = |radius: u16| (brush_area([x, y], radius), Outline::Round);
        let (area, outline) = match (&self.tool, cell) {
            (Tool::Paint(_), _) => round(self.radius.into()),
            (_, None) => return Vec::new(),
            (Tool::Expansion, _) => round(EXPANSION_RADIUS),
            (Tool::MoveStart | Tool::AddStart | Tool::RemoveStart, _) => {
                round(rules.base_clearance)
            }
            (Tool::Resource(name), Some(cell)) => (
                self.kind_named(name)
                    .map_or(cell.into(), |kind| rules.resources[kind].covers(cell)),
                Outline::Square,
            ),
            (_, Some(cell)) => (cell.into(), Outline::Square),
        };
        self.draft
            .images(area)
            .into_iter()
            .map(|image| Cursor { area: image, outline, mirrored: image != area })
            .collect()
    }

    /// Takes back the latest stroke, even one still in progress.
    pub fn undo(&mut self) -> Option<Rect> {
        self.end_stroke();
        let mut change = self.done.pop()?;
        self.draft.apply(&mut change);
        self.undone.push(change);
        self.refresh()
    }

    /// Makes the latest undone stroke again. A new stroke forgets those.
    pub fn redo(&mut self) -> Option<Rect> {
        self.end_stroke();
        let mut change = self.undone.pop()?;
        self.draft.apply(&mut change);
        self.done.push(change);
        self.refresh()
    }

    /// Whether there is a finished stroke to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is a stroke to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn kind_named(&self, name: &str) -> Option<usize> {
        self.draft.rules().resources.iter().position(|kind| kind.name == name)
    }

    fn refresh(&mut self) -> Option<Rect> {
        let touched = self.draft.take_touched()?;
        self.report = self.draft.validator.check(self.draft.map());
        Some(touched)
    }

    fn begin_stroke(&mut self, at: [i32; 2]) {
        self.end_stroke();
        let cell = self.map().size().cell(at[0], at[1]);
        let held = cell.and_then(|cell| self.draft.start_near(cell));
        self.stroke = Some(Stroke { first: at, last: at, held });
        match (&self.tool, cell, held) {
            (&Tool::Fill(tile), Some(cell), _) => self.draft.fill(cell, tile),
            (Tool::Expansion, Some(cell), _) => self.draft.add_expansion(cell),
            (Tool::AddStart, Some(cell), _) => self.draft.add_start(cell),
            (Tool::RemoveStart, _, Some(start)) => self.draft.remove_start(start),
            _ => self.touch(at, true),
        }
    }

    fn drag(&mut self, stroke: Stroke, to: [i32; 2]) {
        let mut last = to;
        if let (Tool::MoveStart, Some(start)) = (&self.tool, stroke.held) {
            // Each move starts from the map as it was, so that the start leaves no trail.
            for place in [to, stroke.last] {
                self.draft.roll_back();
                last = place;
                if self.draft.move_start(start, [0, 1].map(|axis| place[axis] - stroke.first[axis]))
                {
                    break;
                }
            }
        } else {
            line::steps(stroke.last, to).for_each(|at| self.touch(at, false));
        }
        self.stroke = Some(Stroke { last, ..stroke });
    }

    /// Applies a tool that can follow a drag at one place.
    fn touch(&mut self, at: [i32; 2], is_first: bool) {
        match (&self.tool, self.map().size().cell(at[0], at[1])) {
            (&Tool::Paint(tile), _) => self.draft.dab(at, self.radius, tile),
            (Tool::Erase, Some(cell)) => self.draft.erase(cell),
            (Tool::Resource(name), Some(cell)) => {
                let Some(kind) = self.kind_named(name) else { return };
                let area = self.draft.rules().resources[kind].covers(cell);
                if is_first || area == cell.into() {
                    self.draft.place(kind, area);
                }
            }
            _ => {}
        }
    }

    fn end_stroke(&mut self) {
        self.stroke = None;
        if let Some(change) = self.draft.commit() {
            self.done.push(change);
            self.undone.clear();
        }
    }

    fn cancel_stroke(&mut self) {
        self.stroke = None;
        self.draft.roll_back();
    }
}

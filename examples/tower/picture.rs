//! Floors with the jump arcs of their proofs, as SVG.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use tower_gen::{Budget, Floor, Physics, PlatformKind, Point, Tower};

const PIXELS_A_TILE: f64 = 44.0;
const MARGIN: f64 = 20.0;
const LABEL_WIDTH: f64 = 190.0;

const STYLE: &str = ".slack{font-size:11px;fill:#857c70;text-anchor:middle}\
    .long{fill:#4f8a6b}.short{fill:#d9922e}.exit{fill:#5b4a8a}.base{stroke:#e6dfd2}\
    .arc{fill:none;stroke:#c8453b;stroke-width:1.5;stroke-linecap:round}";

fn pixels(length: i32) -> f64 {
    f64::from(length) / 1000.0 * PIXELS_A_TILE
}

/// A point of a floor whose origin is the SVG's, where y points down.
fn place(point: Point) -> String {
    format!("{:.1},{:.1}", pixels(point.x), -pixels(point.y))
}

pub(crate) fn draw(
    out: &mut impl Write,
    tower: &Tower,
    numbers: RangeInclusive<u64>,
) -> Result<()> {
    let floors: Vec<_> = numbers.rev().map(|number| tower.floor(number)).collect();
    let right = floors.iter().flat_map(Floor::platforms).map(|platform| platform.right).max();
    let origin = MARGIN + LABEL_WIDTH + pixels(tower.settings().long_width / 2);
    let storey = pixels(tower.settings().floor_spacing);
    let width = (origin + pixels(right.unwrap_or(0)) + MARGIN).ceil();
    let height = (storey * floors.len() as f64 + 2.0 * MARGIN).ceil();
    let title = "Floors of a jump tower, with the jumps that cross them";
    crate::svg::begin(out, [width, height], title, STYLE)?;
    for (row, floor) in floors.iter().enumerate() {
        let base = storey * (row + 1) as f64 + MARGIN / 2.0;
        let end = width - MARGIN;
        writeln!(out, r#"<path class="base" d="M{MARGIN},{base:.1}H{end}"/>"#)?;
        let (number, hardness) = (floor.number(), floor.hardness());
        writeln!(out, r#"<text x="{MARGIN}" y="{:.1}">floor {number}</text>"#, base - 26.0)?;
        writeln!(out, r#"<text x="{MARGIN}" y="{:.1}">hardness {hardness:.2}</text>"#, base - 8.0)?;
        writeln!(out, r#"<g transform="translate({origin:.1} {base:.1})">"#)?;
        platforms(out, tower, floor)?;
        arcs(out, tower, floor)?;
        writeln!(out, "</g>")?;
    }
    Ok(writeln!(out, "</svg>")?)
}

fn platforms(out: &mut impl Write, tower: &Tower, floor: &Floor) -> Result<()> {
    let slack = tower.slack(floor, Budget::default())?;
    for (index, platform) in floor.platforms().iter().enumerate() {
        let class = if platform.kind == PlatformKind::Long { "long" } else { "short" };
        let (left, right, y) = (pixels(platform.left), pixels(platform.right), -pixels(platform.y));
        let width = right - left;
        writeln!(
            out,
            r#"<rect class="{class}" x="{left:.1}" y="{y:.1}" width="{width:.1}" height="8" rx="3"/>"#
        )?;
        if let Some(ticks) = slack.jumps().get(index) {
            let (x, y) = (right - 20.0, y + 21.0);
            writeln!(out, r#"<text class="slack" x="{x:.1}" y="{y:.1}">{ticks} ticks</text>"#)?;
        }
    }
    let exit = place(floor.exit());
    Ok(writeln!(out, r#"<path class="exit" d="M{exit}h-8v-18a8 8 0 0 1 16 0v18z"/>"#)?)
}

fn arcs(out: &mut impl Write, tower: &Tower, floor: &Floor) -> Result<()> {
    let jumper = tower.physics();
    let mut body = jumper.stand(floor.start());
    let mut arc = Vec::new();
    for input in tower.prove(floor, Budget::default())? {
        if body.is_standing() {
            arc = vec![place(jumper.feet(&body))];
        }
        jumper.step(&mut body, input, floor.platforms());
        arc.push(place(jumper.feet(&body)));
        if body.is_standing() && arc.len() > 2 {
            writeln!(out, r#"<polyline class="arc" points="{}"/>"#, arc.join(" "))?;
        }
    }
    Ok(())
}

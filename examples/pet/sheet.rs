//! `pet sheet`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use pet_screen::{Input, Item, Picture, Pose, Screen, Theme};
use pet_sim::{FixedOffset, Pet, Rulebook, Stage, Timestamp};

use crate::data;

const ZONE: FixedOffset = FixedOffset(0);
const BACKGROUND: [u8; 3] = [0xd5, 0xea, 0xdd];
const GAP: usize = 3;
const MOST_PIXELS: usize = 1 << 26;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    subject: Subject,
    /// The PNG to write, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// The size of a pixel
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=16))]
    zoom: u8,
    #[command(flatten)]
    game: data::Game,
    #[command(flatten)]
    look: data::Look,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Subject {
    /// Each species, standing
    Species,
    /// Every frame of each species
    Frames,
    /// The screens of one life, played through the buttons
    Screens,
}

pub(crate) fn run(Arguments { subject, out, zoom, game, look }: &Arguments) -> Result<()> {
    let book = game.rulebook()?;
    let theme = look.theme(&book)?;
    let portraits = |poses: &[Pose]| {
        let of = |id| poses.iter().map(|&pose| theme.portrait(id, pose)).collect::<Vec<_>>();
        book.species().iter().flat_map(|species| of(&species.id)).collect()
    };
    let (pictures, columns): (Vec<_>, _) = match subject {
        Subject::Species => (portraits(&[Pose::Idle]), 8),
        Subject::Frames => (portraits(Pose::ALL), 2 * Pose::ALL.len()),
        Subject::Screens => (tour(&book, &theme)?, 6),
    };
    let png = encode(&pictures, columns, (*zoom).into())?;
    if out.as_os_str() == "-" {
        return Ok(io::stdout().write_all(&png)?);
    }
    std::fs::write(out, png).with_context(|| format!("cannot write {}", out.display()))
}

/// Lays pictures out in a grid, less the margins that all of them have.
fn encode(pictures: &[Picture], columns: usize, zoom: usize) -> Result<Vec<u8>> {
    let all = 0..Picture::SIZE;
    let is_used = |x, y| pictures.iter().any(|picture| picture.pixel(x, y)[3] > 0);
    let xs: Vec<usize> = all.clone().filter(|&x| all.clone().any(|y| is_used(x, y))).collect();
    let ys: Vec<usize> = all.clone().filter(|&y| all.clone().any(|x| is_used(x, y))).collect();
    let (across, down) = (xs.len() + GAP, ys.len() + GAP);
    let width = (columns * across + GAP) * zoom;
    let height = (pictures.len().div_ceil(columns) * down + GAP) * zoom;
    ensure!(
        width * height <= MOST_PIXELS,
        "the sheet would be {width}×{height}: give a smaller --zoom"
    );

    let colour_at = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(GAP)?, y.checked_sub(GAP)?);
        let picture = pictures.get(y / down * columns + x / across)?;
        let [red, green, blue, alpha] = picture.pixel(*xs.get(x % across)?, *ys.get(y % down)?);
        (alpha > 0).then_some([red, green, blue])
    };
    let pixel = |index| colour_at(index % width / zoom, index / width / zoom).unwrap_or(BACKGROUND);
    let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(png)
}

struct Tour<'a> {
    theme: &'a Theme,
    pet: Pet,
    screen: Screen,
    pictures: Vec<Picture>,
}

impl Tour<'_> {
    fn wait(&mut self, ms: u64) -> &mut Self {
        let now = self.pet.now() + Duration::from_millis(ms);
        self.screen.update(&mut self.pet, now, &ZONE);
        self
    }

    fn leave(&mut self, minutes: u64) -> &mut Self {
        self.wait(minutes * 60_000)
    }

    fn press(&mut self, input: Input) -> &mut Self {
        self.screen.input(input, &mut self.pet, &ZONE);
        self
    }

    fn choose(&mut self, item: Item) -> &mut Self {
        self.press(Input::Choose(item))
    }

    fn snap(&mut self, after_ms: u64) -> &mut Self {
        self.wait(after_ms);
        self.pictures.push(self.theme.draw(&self.screen.scene(&self.pet, &ZONE)));
        self
    }
}

fn tour(book: &Rulebook, theme: &Theme) -> Result<Vec<Picture>> {
    let morning = Timestamp::from_unix_millis(6 * 3_600_000);
    let of_stage = |stage| book.species().iter().filter(move |species| species.stage == stage);
    let first = book.egg().unwrap_or(&book.species()[0]);
    let adult = of_stage(Stage::Adult).next().unwrap_or(first);
    let rival = of_stage(Stage::Adult).nth(2).unwrap_or(adult);

    let pet = Pet::new(book, &first.id, morning, &ZONE)?;
    let mut tour = Tour { theme, pet, screen: Screen::new(1), pictures: Vec::new() };
    tour.snap(179_000).wait(1000).snap(1700).snap(1400).leave(170);
    tour.press(Input::Next).snap(0).press(Input::Select).snap(400).leave(130).snap(0);
    tour.choose(Item::Treat)
        .snap(300)
        .leave(1)
        .choose(Item::Dex)
        .snap(0)
        .press(Input::Next)
        .snap(0);

    tour.pet = Pet::new(book, &adult.id, morning + Duration::from_secs(3 * 3600), &ZONE)?;
    tour.leave(1).choose(Item::Train).snap(520).press(Input::Select).snap(300).wait(2000);
    tour.choose(Item::Battle).snap(900);
    if let Ok(card) = Pet::new(book, &rival.id, tour.pet.now(), &ZONE)?.offer_card(2) {
        tour.screen.fight(&card.to_string(), &mut tour.pet, &ZONE)?;
    }
    tour.snap(1500).snap(1600);
    let end = tour.pet.busy().map_or(Duration::ZERO, |busy| busy.length() - busy.elapsed());
    tour.snap((end.as_millis() as u64).saturating_sub(300))
        .leave(9 * 60)
        .choose(Item::Clean)
        .snap(500)
        .wait(2000);
    tour.choose(Item::Status).snap(0).press(Input::Next).snap(0).choose(Item::Log).snap(0);
    tour.leave(5 * 60 + 10).snap(700).choose(Item::Lights).snap(1500).leave(14 * 60).snap(0);
    tour.choose(Item::Treat).snap(1100).leave(5 * 24 * 60).snap(0);
    Ok(tour.pictures)
}

//! The jump tower. Lengths are in tiles, y points up from floor 0, and floors count from 0.

mod settings;

use serde::{Deserialize, Serialize};
use tower_gen::{Budget, Climb, Event, Input, Record, Recorder, Seed, Tower};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::settings::{TowerProblem, TowerSettings, check_tower, default_tower_settings};
use crate::Refusal;

/// The buttons that are down during one tick.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct TowerInput {
    left: bool,
    right: bool,
    jump: bool,
}

/// What happened in a tick: the exit, a fall onto the floor below, or a fall past it.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs)]
pub enum TowerEvent {
    Climbed,
    Dropped,
    Restarted,
}

/// One floor.
#[derive(Debug, Serialize, Tsify)]
pub struct TowerFloor {
    number: u32,
    /// From 0 to 1.
    hardness: f64,
    /// The height of its first platform.
    base: f64,
    platforms: Vec<TowerPlatform>,
    #[tsify(type = "{ x: number; y: number }")]
    exit: Place,
}

/// The top of a platform.
#[derive(Debug, Serialize, Tsify)]
pub struct TowerPlatform {
    left: f64,
    right: f64,
    y: f64,
}

#[derive(Debug, Serialize)]
struct Place {
    x: f64,
    y: f64,
}

/// A climber. `x` and `y` are the middle of the feet.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TowerPlayer {
    x: f64,
    y: f64,
    standing: bool,
    floor: u32,
    best_floor: u32,
}

/// Settings that are known to be passable, and a seed: floors without end.
#[wasm_bindgen]
#[derive(Debug)]
pub struct JumpTower(Tower);

#[wasm_bindgen]
impl JumpTower {
    /// The same settings and seed give the same tower everywhere.
    ///
    /// # Errors
    /// `impossible`; `checkTower` gives the reason as data.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<TowerSettings>, seed: u32) -> Result<Self, Refusal> {
        let tower = settings.to_rust()?.tower(Seed::from_u64(seed.into()));
        tower.map(Self).map_err(Refusal::with_code("impossible"))
    }

    /// Any floor, in constant time.
    ///
    /// # Errors
    /// None in practice.
    pub fn floor(&self, number: u32) -> Result<Ts<TowerFloor>, Refusal> {
        let (floor, base) = (self.0.floor(number.into()), base(&self.0, number));
        let platforms = floor.platforms().iter().map(|platform| TowerPlatform {
            left: tiles(platform.left),
            right: tiles(platform.right),
            y: base + tiles(platform.y),
        });
        let exit = Place { x: tiles(floor.exit().x), y: base + tiles(floor.exit().y) };
        let (hardness, platforms) = (floor.hardness(), platforms.collect());
        Ok(TowerFloor { number, hardness, base, platforms, exit }.into_ts()?)
    }

    /// One input for each tick, from the start of a floor to its exit.
    ///
    /// # Errors
    /// None in practice, since the tower was checked.
    pub fn prove(&self, floor: u32) -> Result<Vec<Ts<TowerInput>>, Refusal> {
        let proof = self.0.prove(&self.0.floor(floor.into()), Budget::default());
        let input = |Input { left, right, jump }| Ok(TowerInput { left, right, jump }.into_ts()?);
        proof.map_err(Refusal::with_code("impossible"))?.into_iter().map(input).collect()
    }

    /// Replays a record under these settings and its own seed, and gives the floor that it reaches.
    ///
    /// # Errors
    /// `bad-record`, if it is damaged, was altered, or was set with other settings.
    pub fn verify(&self, record: &str) -> Result<u32, Refusal> {
        let record: Record =
            serde_json::from_str(record).map_err(Refusal::with_code("bad-record"))?;
        let floor = record.verify(&self.0.clone().with_seed(record.seed()), Budget::default());
        floor.map(narrow).map_err(Refusal::with_code("bad-record"))
    }
}

/// One player in a tower.
#[wasm_bindgen]
#[derive(Debug)]
pub struct TowerClimb {
    tower: Tower,
    run: Run,
}

#[derive(Debug)]
enum Run {
    Recorded(Recorder),
    Practice(Climb),
}

#[wasm_bindgen]
impl TowerClimb {
    /// A player at the start of `floor`. Only a climb from floor 0 has a record.
    #[wasm_bindgen(constructor)]
    pub fn new(tower: &JumpTower, floor: u32) -> Self {
        let run = match floor {
            0 => Run::Recorded(Recorder::new(&tower.0)),
            _ => Run::Practice(Climb::new(&tower.0, floor.into())),
        };
        Self { tower: tower.0.clone(), run }
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// `bad-argument`.
    pub fn tick(&mut self, input: Ts<TowerInput>) -> Result<Option<Ts<TowerEvent>>, Refusal> {
        let TowerInput { left, right, jump } = input.to_rust()?;
        let event = match &mut self.run {
            Run::Recorded(recorder) => recorder.tick(Input { left, right, jump }),
            Run::Practice(climb) => climb.tick(Input { left, right, jump }),
        };
        let event = match event {
            Some(Event::Climbed) => TowerEvent::Climbed,
            Some(Event::Dropped) => TowerEvent::Dropped,
            Some(Event::Restarted) => TowerEvent::Restarted,
            _ => return Ok(None),
        };
        Ok(Some(event.into_ts()?))
    }

    /// Where the player is.
    ///
    /// # Errors
    /// None in practice.
    pub fn player(&self) -> Result<Ts<TowerPlayer>, Refusal> {
        let climb = match &self.run {
            Run::Recorded(recorder) => recorder.climb(),
            Run::Practice(climb) => climb,
        };
        let (feet, floor) = (climb.feet(), narrow(climb.floor().number()));
        let (x, y) = (tiles(feet.x), base(&self.tower, floor) + tiles(feet.y));
        let (standing, best_floor) = (climb.is_standing(), narrow(climb.best_floor()));
        Ok(TowerPlayer { x, y, standing, floor, best_floor }.into_ts()?)
    }

    /// The inputs up to the best floor, as JSON for `verify` or for a server.
    pub fn record(&self) -> Option<String> {
        let Run::Recorded(recorder) = &self.run else { return None };
        serde_json::to_string(&recorder.record()).ok()
    }
}

fn tiles(thousandths: i32) -> f64 {
    f64::from(thousandths) / 1000.0
}

fn base(tower: &Tower, floor: u32) -> f64 {
    f64::from(floor) * tiles(tower.settings().floor_spacing)
}

fn narrow(floor: u64) -> u32 {
    floor.try_into().unwrap_or(u32::MAX)
}

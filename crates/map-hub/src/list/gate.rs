//! Decides whether an upload may be listed.

use std::sync::Arc;

use axum::http::StatusCode;
use map_gen::OpenError;
use map_model::{Limits, Map, TileSet};
use map_validate::Validator;
use mapcode::{CodeError, DecodeError};
use profanity_filter::{Filter, NameError};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::refusal::{Problem, Refusal};
use super::store::NewMap;
use super::{Settings, preview};

/// Keeps the answer to a short code short.
const MOST_CELLS_A_PROBLEM: usize = 1024;

#[derive(Deserialize)]
#[serde(expecting = "an object with a title, an author and a code")]
pub(super) struct Upload {
    title: String,
    author: Option<String>,
    code: String,
}

pub(super) struct Gate {
    settings: Settings,
    tile_set: TileSet,
    validator: Validator,
    filter: Filter,
    turns: Arc<Semaphore>,
}

impl Gate {
    pub(super) fn new(
        settings: &Settings,
        tile_set: TileSet,
        validator: Validator,
        filter: Filter,
    ) -> Self {
        let turns = Arc::new(Semaphore::new(settings.checks_at_once as usize));
        Self { settings: settings.clone(), tile_set, validator, filter, turns }
    }

    pub(super) async fn admit(self: Arc<Self>, upload: Upload) -> Result<NewMap, Refusal> {
        let turn = self.turns.clone().acquire_owned().await;
        // The turn goes with the work, which carries on even if the client hangs up.
        let work = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            self.check(upload)
        });
        work.await.map_err(|error| Refusal::internal(&error))?
    }

    fn check(&self, Upload { title, author, code }: Upload) -> Result<NewMap, Refusal> {
        let author = author.filter(|author| author.contains(|c| c != ' ')).unwrap_or_default();
        let mut problems =
            Vec::from_iter(self.check_text("title", &title, self.settings.title_characters));
        if !author.is_empty() {
            problems.extend(self.check_text("author", &author, self.settings.author_characters));
        }
        if !problems.is_empty() {
            return Err(Refusal::blocked("blocked_text", problems));
        }
        self.check_length(&code)?;
        let map = self.decode(&code)?;
        self.check_contents(&map)?;
        self.validate(&map)?;

        // The sender's text is not kept: readers forgive anything around a code, adverts too.
        let code = mapcode::encode(&map);
        self.check_length(&code)?;
        let (id, players, preview) = (map.id(), map.starts().len() as i64, preview::shrink(&map));
        Ok(NewMap { id, title, author, players, code, preview })
    }

    fn check_text(&self, field: &'static str, text: &str, most: u32) -> Option<Problem> {
        let problem =
            |kind, fault: &str| Problem::new(field, kind, format!("The {field} {fault}."));
        if text.chars().count() > most as usize {
            return Some(problem("too_long", &format!("has more than {most} characters")));
        }
        let control = |at: usize| {
            let number = text[at..].chars().next().map_or(0, u32::from);
            problem("control_character", &format!("has the control character U+{number:04X}"))
        };
        Some(match self.filter.check_name(text).err()? {
            NameError::Invisible => text
                .find(char::is_control)
                .map_or_else(|| problem("empty", "has no visible character"), control),
            NameError::Control { at } | NameError::DirectionOverride { at } => control(at),
            NameError::Blocked(found) => {
                problem("blocked_words", &format!("has blocked text ({})", found.category()))
            }
            other => problem("blocked_words", &format!("is refused: {other}")),
        })
    }

    fn check_length(&self, code: &str) -> Result<(), Refusal> {
        let limit = self.settings.code_bytes as usize;
        if code.len() > limit { Err(Refusal::too_large("code", limit)) } else { Ok(()) }
    }

    fn decode(&self, code: &str) -> Result<Map, Refusal> {
        let mut limits = Limits::default();
        limits.cells = (self.settings.map_side as usize).pow(2);
        limits.game_bytes = self.settings.game_bytes as usize;

        let map = if self.settings.knob_codes {
            map_gen::open_code(code, &limits).map(|opened| opened.map)
        } else {
            mapcode::decode(code, &limits).map_err(OpenError::from)
        };
        map.map_err(|error| match error {
            OpenError::TooLarge(_) => blocked_map("map_too_large", &sentence(&error)),
            OpenError::Code(CodeError::OtherKind { found: 'K', .. })
            | OpenError::Map(DecodeError::NeedsBase { .. }) => {
                blocked_map("not_a_whole_map", "This hub takes only whole map codes.")
            }
            _ => unreadable_code(&error),
        })
    }

    fn check_contents(&self, map: &Map) -> Result<(), Refusal> {
        let (width, height, most) =
            (map.size().width(), map.size().height(), self.settings.map_side);
        if u32::from(width.max(height)) > most {
            let message = format!("The map is {width}×{height}, and the limit is {most}×{most}.");
            return Err(blocked_map("map_too_large", &message));
        }
        if *map.tile_set() != self.tile_set {
            return Err(blocked_map(
                "wrong_tile_set",
                "The map has another tile set than this hub.",
            ));
        }
        let is_known = |marker| {
            self.validator.rules().resource_kind(marker).is_some()
                || self.settings.other_markers.iter().any(|kind| kind == marker.kind())
        };
        if !map.markers().iter().all(is_known) {
            return Err(blocked_map(
                "unknown_marker",
                "The map has a kind of marker that this hub does not know.",
            ));
        }
        Ok(())
    }

    fn validate(&self, map: &Map) -> Result<(), Refusal> {
        let report = self.validator.check(map);
        let problems = report.problems().iter().map(|found| {
            let mut problem =
                Problem::new("code", found.kind(), found.kind().explain(self.validator.rules()));
            problem.cells.extend(found.cells().iter().take(MOST_CELLS_A_PROBLEM));
            problem
        });
        if report.is_playable() {
            Ok(())
        } else {
            Err(Refusal::blocked("blocked_map", problems.collect()))
        }
    }
}

pub(super) fn blocked_map(kind: &str, message: &str) -> Refusal {
    Refusal::blocked("blocked_map", vec![Problem::new("code", kind, message)])
}

fn unreadable_code(error: &dyn std::error::Error) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, "unreadable_code", sentence(error))
}

fn sentence(error: &dyn std::error::Error) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

//! The profanity filter.

use profanity_filter::{Filter, NameError, Settings, Strictness};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Refusal, plain::plain};

/// How much a filter blocks. `standard` blocks only what is unambiguous.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum FilterStrictness {
    #[default]
    Standard,
    Strict,
    Strictest,
}

/// A game's own choices for a filter.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FilterSettings {
    strictness: FilterStrictness,
    blocked_words: Vec<String>,
    allowed_words: Vec<String>,
    allowed_domains: Vec<String>,
}

/// Something that a filter found. `text.slice(start, end)` is the offending part.
#[derive(Debug, Serialize, Tsify)]
pub struct FilterMatch {
    start: usize,
    end: usize,
    #[tsify(type = r#""profanity" | "slur" | "sexual" | "contact""#)]
    category: String,
    #[tsify(type = r#""mild" | "moderate" | "severe""#)]
    severity: String,
}

/// Finds Korean and English profanity, and contact details.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ChatFilter(Filter);

#[wasm_bindgen]
impl ChatFilter {
    /// A filter for both languages.
    ///
    /// # Errors
    /// `bad-setting`, for a word or a domain that cannot be used.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Option<Ts<FilterSettings>>) -> Result<ChatFilter, Refusal> {
        let chosen = settings.map(|it| it.to_rust()).transpose()?.unwrap_or_default();
        let mut settings = Settings::default();
        settings.strictness = match chosen.strictness {
            FilterStrictness::Standard => Strictness::Standard,
            FilterStrictness::Strict => Strictness::Strict,
            FilterStrictness::Strictest => Strictness::Strictest,
        };
        settings.blocked_words = chosen.blocked_words;
        settings.allowed_words = chosen.allowed_words;
        settings.allowed_domains = chosen.allowed_domains;
        Filter::new(settings).map(Self).map_err(Refusal::with_code("bad-setting"))
    }

    /// Whether nothing is found in `text`.
    #[wasm_bindgen(js_name = isClean)]
    pub fn is_clean(&self, text: &str) -> bool {
        self.0.is_clean(text)
    }

    /// `text` with stars in place of what is found.
    pub fn censor(&self, text: &str) -> String {
        self.0.censor(text).into()
    }

    /// Everything that is found, in order.
    pub fn find(&self, text: &str) -> Vec<Ts<FilterMatch>> {
        // JavaScript counts in UTF-16 units, and the filter in bytes.
        let offsets: Vec<_> = text
            .char_indices()
            .flat_map(|(at, c)| std::iter::repeat_n(at, c.len_utf16()))
            .collect();
        let units = |bytes| offsets.partition_point(|&at| at < bytes);
        let matches = self.0.find(text).into_iter().map(|found| FilterMatch {
            start: units(found.range().start),
            end: units(found.range().end),
            category: found.category().to_string(),
            severity: found.severity().to_string(),
        });
        matches.map(plain).collect()
    }

    /// Checks a name, also for glued words and hidden characters.
    ///
    /// # Errors
    /// `blocked-word` or `hidden-characters`.
    #[wasm_bindgen(js_name = checkName)]
    pub fn check_name(&self, name: &str) -> Result<(), Refusal> {
        self.0.check_name(name).map_err(|error| match error {
            NameError::Blocked(_) => Refusal::new("blocked-word", error),
            _ => Refusal::new("hidden-characters", error),
        })
    }
}

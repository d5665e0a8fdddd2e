//! Every version of the shop's save, and the steps between them.

use std::collections::HashMap;

use offline_settle::{Timeline, Timestamp};
use save_migrate::{Format, Version};
use serde::{Deserialize, Serialize};

use crate::shop::{Ledger, Shop};

const YEAR_10000: i64 = 253_402_300_800;

/// The first release wrote this as bare JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct V1 {
    coins: f64,
    stalls: HashMap<String, u32>,
    /// Unix seconds, which the earliest saves lack.
    saved_at: Option<i64>,
}

/// Adds the till, which holds takings until the hour is over.
#[derive(Serialize, Deserialize)]
pub(crate) struct V2 {
    coins: f64,
    till: f64,
    stalls: HashMap<String, u32>,
    saved_at: Timestamp,
}

/// Settles the time away.
#[derive(Serialize, Deserialize)]
pub(crate) struct V3 {
    pub(crate) shop: Shop,
    pub(crate) timeline: Timeline,
}

impl Version for V1 {
    const NUMBER: u32 = 1;
}

impl Version for V2 {
    const NUMBER: u32 = 2;
}

impl Version for V3 {
    const NUMBER: u32 = 3;
}

/// The steps are given the time now.
pub(crate) fn format() -> Format<V3, Timestamp> {
    Format::<V1, Timestamp>::new("madang.idle")
        .adopt_json()
        .then(|V1 { coins, stalls, saved_at }, &now| {
            let saved_at = match saved_at {
                None => now,
                Some(seconds @ 0..YEAR_10000) => Timestamp::from_unix_millis(seconds * 1000),
                Some(other) => return Err(format!("`saved_at` is not in seconds: {other}").into()),
            };
            Ok(V2 { coins, till: 0.0, stalls, saved_at })
        })
        .then(|V2 { coins, till, stalls, saved_at }, _| {
            let shop = Shop { coins, till, stalls, ledger: Ledger::default() };
            Ok(V3 { shop, timeline: Timeline::new(saved_at) })
        })
}

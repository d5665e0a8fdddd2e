//! Saves that releases of this crate wrote. They must load for ever, so never write them again.

use std::collections::HashMap;

use offline_settle::{Timeline, Timestamp};
use save_migrate::{Format, Version};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Shop {
    coins: f64,
    stock: HashMap<String, u32>,
    sales: Vec<i16>,
    timeline: Timeline,
}

impl Version for Shop {
    const NUMBER: u32 = 1;
}

fn shop(sales: i16) -> Shop {
    Shop {
        coins: 1e300,
        stock: [("tea".into(), 70_000), ("떡".into(), 2)].into(),
        sales: (0..sales).map(|day| day % 7 - 3).collect(),
        timeline: Timeline::new(Timestamp::from_unix_millis(1_800_000_000_000)),
    }
}

#[test]
fn saves_from_release_0_1_load() {
    let format = Format::<Shop>::new("shop");
    assert_eq!(format.decode(include_bytes!("fixtures/0.1-stored.sav")).unwrap().state, shop(3));
    assert_eq!(
        format.decode(include_bytes!("fixtures/0.1-deflated.sav")).unwrap().state,
        shop(999)
    );
    assert_eq!(format.import(include_str!("fixtures/0.1-export.txt")).unwrap().state, shop(999));
}

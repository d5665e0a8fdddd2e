//! Loading and saving in memory, beside bare postcard, savefile and serde_json.
//!
//! Only `madang` computes a checksum, and only it reads a save back before it is written.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use save_migrate::{Format, MemoryStore, Settings, Slot, Version};
use savefile::prelude::Savefile;
use seed_stream::Seed;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize, Savefile)]
struct Unit {
    id: u64,
    level: u32,
    health: i32,
    x: f32,
    y: f32,
    wealth: f64,
    name: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, Savefile)]
struct World {
    units: Vec<Unit>,
}

impl Version for World {
    const NUMBER: u32 = 1;
}

fn world(count: u64) -> World {
    let mut random = Seed::from_u64(1).stream("units", 0);
    let unit = |id| Unit {
        id,
        level: random.below(100),
        health: random.between(-50, 5_000),
        x: random.below(1 << 20) as f32 / 64.0,
        y: random.below(1 << 20) as f32 / 64.0,
        wealth: f64::from(random.next_u32()) / 128.0,
        name: format!("unit {}", random.below(100_000)),
    };
    World { units: (0..count).map(unit).collect() }
}

fn format(compress: bool) -> Format<World> {
    let mut settings = Settings::default();
    settings.compress = compress;
    Format::new("bench").with_settings(settings)
}

fn load(criterion: &mut Criterion, count: u64) {
    let world = world(count);
    let mut group = criterion.benchmark_group(format!("saves/load_{count}"));
    group.throughput(Throughput::Elements(count));
    let mut measure = |name: &str, bytes: &[u8], read: &dyn Fn(&[u8]) -> World| {
        assert_eq!(read(bytes), world, "{name}");
        group.bench_function(name, |bencher| {
            // Dropping the world is the same work for all, and would hide their differences.
            bencher.iter_batched(|| (), |()| read(black_box(bytes)), BatchSize::PerIteration);
        });
    };

    let plain = format(false);
    let sealed = plain.encode(&world).unwrap();
    measure("madang", &sealed, &|bytes| plain.decode(bytes).unwrap().state);
    measure("postcard", &postcard::to_allocvec(&world).unwrap(), &|bytes| {
        postcard::from_bytes(bytes).unwrap()
    });
    measure("savefile", &savefile::save_to_mem(1, &world).unwrap(), &|bytes| {
        savefile::load_from_mem(bytes, 1).unwrap()
    });
    measure("serde_json", &serde_json::to_vec(&world).unwrap(), &|bytes| {
        serde_json::from_slice(bytes).unwrap()
    });

    let store = MemoryStore::holding(sealed);
    measure("madang_slot", &[], &|_| {
        Slot::new(format(false), store.clone()).load().unwrap().unwrap().state
    });
    measure("madang_deflated", &format(true).encode(&world).unwrap(), &|bytes| {
        plain.decode(bytes).unwrap().state
    });
}

fn save(criterion: &mut Criterion, count: u64) {
    let (world, plain, deflating) = (world(count), format(false), format(true));
    let mut group = criterion.benchmark_group(format!("saves/save_{count}"));
    group.throughput(Throughput::Elements(count));
    let mut measure = |name: &str, write: &dyn Fn(&World) -> Vec<u8>| {
        group.bench_function(name, |bencher| bencher.iter(|| write(black_box(&world))));
    };
    measure("madang", &|world| plain.encode(world).unwrap());
    measure("postcard", &|world| postcard::to_allocvec(world).unwrap());
    measure("savefile", &|world| savefile::save_to_mem(1, world).unwrap());
    measure("serde_json", &|world| serde_json::to_vec(world).unwrap());
    measure("madang_deflated", &|world| deflating.encode(world).unwrap());
}

fn main() {
    let mut criterion = madang_benches::criterion();
    for count in [10_000, 100_000] {
        load(&mut criterion, count);
        save(&mut criterion, count);
    }
    criterion.final_summary();
}

//! Measures the list: fetches, deep pages, searches, and reads during a flood.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use map_gen::{Knobs, Recipe};
use seed_stream::{Seed, Stream};
use serde::Deserialize;

use super::client::Client;
use super::finding::Finding;
use super::stock::{FOUND, NOT_FOUND};

/// Things that are compared take turns, so that a change in the machine's load falls on both.
const ROUNDS: u32 = 10;

pub(super) async fn fetches(
    hub: SocketAddr,
    ids: &[String],
    connections: u32,
    time: Duration,
) -> Result<Finding> {
    let (mut empty, mut fetched) = (0, 0);
    let (livez, paths) = (Paths::new(vec!["/livez".into()]), Paths::of_maps(ids));
    for _ in 0..ROUNDS {
        empty += read(hub, &livez, connections, time / ROUNDS).await?.len();
        fetched += read(hub, &paths, connections, time / ROUNDS).await?.len();
    }
    let ratio = fetched as f64 / empty as f64;
    let [empty, fetched] = [empty, fetched].map(|count| count as u64 / time.as_secs());
    Ok(Finding {
        text: format!(
            "{fetched} maps a second by random id, {ratio:.2} of an empty route's {empty} (target: 0.6)"
        ),
        is_met: ratio >= 0.6,
    })
}

pub(super) async fn depth(hub: SocketAddr, sort: &str, time: Duration) -> Result<Finding> {
    #[derive(Deserialize)]
    struct Page {
        next: Option<String>,
    }
    let mut client = Client::connect(hub).await?;
    let mut pages = vec![format!("/api/maps?sort={sort}")];
    while let Page { next: Some(next) } =
        serde_json::from_slice(client.get(&pages[pages.len() - 1]).await?)?
    {
        pages.push(format!("/api/maps?sort={sort}&after={next}"));
    }
    // The last page may be short.
    let depths = [0, pages.len() / 2, pages.len() - 2];
    let times = medians(&mut client, &depths.map(|depth| pages[depth].clone()), time).await?;
    let (first, middle, last) = (times[0], times[1], times[2]);
    Ok(Finding {
        text: format!(
            "of {} pages by {sort}, the first takes {first:.1?}, the middle {middle:.1?}, the last \
             {last:.1?} (target: within 1.5 times the first)",
            pages.len()
        ),
        is_met: middle.max(last) <= first.mul_f64(1.5),
    })
}

pub(super) async fn searches(hub: SocketAddr, time: Duration) -> Result<Finding> {
    let paths = |texts: &[&str]| -> Vec<_> {
        let escaped =
            |text: &str| text.bytes().map(|byte| format!("%{byte:02x}")).collect::<String>();
        let path = |text, sort| format!("/api/maps?sort={sort}&q={}", escaped(text));
        texts.iter().flat_map(|text| [path(text, "new"), path(text, "plays")]).collect()
    };
    let (in_vain, fruitful) = (paths(&NOT_FOUND), paths(&FOUND));
    let mut client = Client::connect(hub).await?;
    for path in in_vain.iter().chain(&fruitful) {
        let is_empty = client.get(path).await?.starts_with(br#"{"maps":[]"#);
        ensure!(is_empty == in_vain.contains(path), "{path} does not find what it should");
    }
    let all = [&["/api/maps".into()], &*in_vain, &*fruitful].concat();
    let times = medians(&mut client, &all, time).await?;
    let (page, (in_vain, fruitful)) = (times[0], times[1..].split_at(in_vain.len()));
    let [in_vain, fruitful] =
        [in_vain, fruitful].map(|it| it.iter().copied().max().unwrap_or(page));
    let ratio = in_vain.div_duration_f64(page);
    Ok(Finding {
        text: format!(
            "a page takes {page:.1?}, the slowest search that finds maps {fruitful:.1?}, and the \
             slowest that finds none {in_vain:.1?}: {ratio:.2} of a page (target: at most 3)"
        ),
        is_met: ratio <= 3.0,
    })
}

/// How long each of `paths` takes. They are asked for in turn, for a fifth of `time`.
async fn medians(client: &mut Client, paths: &[String], time: Duration) -> Result<Vec<Duration>> {
    let (mut times, end) = (vec![Vec::new(); paths.len()], Instant::now() + time / 5);
    while times[0].is_empty() || Instant::now() < end {
        for (path, times) in paths.iter().zip(&mut times) {
            let start = Instant::now();
            client.get(path).await?;
            times.push(start.elapsed());
        }
    }
    Ok(times.into_iter().map(|times| percentile(times, 50)).collect())
}

pub(super) async fn flood(
    hub: SocketAddr,
    ids: &[String],
    connections: u32,
    time: Duration,
) -> Result<Finding> {
    // The dearest kind: as large as is allowed, and found wanting only after all the work.
    let mut knobs = Knobs::default();
    (knobs.width, knobs.height) = (512, 512);
    let recipe = Recipe::new(1, knobs)?;
    let (base, mut map) = (recipe.generate(), recipe.generate());
    map.set_starts([base.starts()[0]])?;
    let code = mapcode::encode_against(&map, &base, &recipe.code());

    // Each comes from another address, so that no limit spares the hub.
    let (sent, end) = (Cell::new(0), Instant::now() + time);
    let flooder = async |_| {
        let mut client = Client::connect(hub).await?;
        while Instant::now() < end {
            let (status, _) = client.upload(sent.replace(sent.get() + 1), &code).await?;
            ensure!(status == 422, "a bad upload was answered with {status}");
        }
        anyhow::Ok(())
    };
    let paths = Paths::of_maps(ids);
    let flooders = try_join_all((0..connections.div_ceil(2)).map(flooder));
    let (times, _) = tokio::try_join!(read(hub, &paths, connections, time), flooders)?;
    let (rate, slow) = (times.len() as u64 / time.as_secs(), percentile(times, 99));
    Ok(Finding {
        text: format!(
            "during {} bad uploads, {rate} maps a second, none failing, 99% within {slow:.1?} \
             (target: 250ms)",
            sent.get()
        ),
        is_met: slow <= Duration::from_millis(250),
    })
}

/// Paths to ask for, uniformly at random.
struct Paths {
    all: Vec<String>,
    stream: RefCell<Stream>,
}

impl Paths {
    fn new(all: Vec<String>) -> Self {
        Self { all, stream: Seed::from_u64(1).stream("paths", 0).into() }
    }

    fn of_maps(ids: &[String]) -> Self {
        Self::new(ids.iter().map(|id| format!("/api/maps/{id}")).collect())
    }

    fn pick(&self) -> &str {
        &self.all[self.stream.borrow_mut().below(self.all.len() as u32) as usize]
    }
}

/// How long each request took.
async fn read(
    hub: SocketAddr,
    paths: &Paths,
    connections: u32,
    time: Duration,
) -> Result<Vec<Duration>> {
    let clients = try_join_all((0..connections).map(|_| Client::connect(hub))).await?;
    let end = Instant::now() + time;
    let reader = async |mut client: Client| {
        let mut times = Vec::new();
        while let start = Instant::now()
            && start < end
        {
            client.get(paths.pick()).await?;
            times.push(start.elapsed());
        }
        anyhow::Ok(times)
    };
    Ok(try_join_all(clients.into_iter().map(reader)).await?.concat())
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort_unstable();
    times.get(times.len() * percent / 100).copied().unwrap_or(Duration::MAX)
}

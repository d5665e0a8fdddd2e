//! Talks to a hub, and believes nothing that it says.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use madang_examples::{Verdict, printable};
use map_model::MapId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use ureq::http::{Request, Uri};

const MOST_ANSWER_BYTES: u64 = 16 << 20;
const TRIES: u32 = 3;

#[derive(clap::Args)]
pub(crate) struct Hub {
    /// The hub's address
    #[arg(
        long,
        global = true,
        value_name = "URL",
        env = "HUB_URL",
        default_value = "http://127.0.0.1:8080"
    )]
    hub: String,
}

/// The hub understood the request, and said no.
#[derive(Debug, Deserialize)]
pub(crate) struct Refusal {
    code: String,
    message: String,
}

impl Refusal {
    pub(crate) fn tell(&self) -> Verdict {
        eprintln!("refused ({}): {}", printable(&self.code), printable(&self.message));
        Verdict::No
    }
}

impl Hub {
    pub(crate) fn origin(&self) -> Result<String> {
        let uri = self.hub.parse::<Uri>().ok();
        match uri.as_ref().map(|uri| (uri.scheme_str(), uri.authority())) {
            Some((Some(scheme @ ("http" | "https")), Some(site))) => {
                Ok(format!("{scheme}://{site}"))
            }
            _ => bail!("--hub must be a URL such as http://127.0.0.1:8080, not {:?}", self.hub),
        }
    }

    /// Every request here is safe to repeat, so one that gets no answer or a 5xx is tried again.
    pub(crate) fn call<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<Result<T, Refusal>> {
        let origin = self.origin()?;
        let url = format!("{}{path}", self.hub.trim_end_matches('/'));
        let mut request = Request::builder().method(method).uri(url);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let request = request.body(body).context("cannot put that in a request")?;
        let mut answer = send(request.clone());
        for tries in 1..TRIES {
            if !matches!(answer, Ok((..500, _))) {
                std::thread::sleep(Duration::from_millis(300) * tries);
                answer = send(request.clone());
            }
        }
        let (status, body) = answer.with_context(|| format!("no answer from {origin}"))?;
        let foreign = || format!("{origin} answered {status}, and not as a hub does");
        if (200..300).contains(&status) {
            let json = if status == 204 { &b"null"[..] } else { &body };
            return serde_json::from_slice(json).map(Ok).with_context(foreign);
        }
        let refusal: Refusal = serde_json::from_slice(&body).map_err(|_| anyhow!(foreign()))?;
        if status >= 500 {
            bail!("{origin} answered {status}: {}", printable(&refusal.message));
        }
        Ok(Err(refusal))
    }
}

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds far quicker")]
fn send(request: Request<&str>) -> Result<(u16, Vec<u8>), ureq::Error> {
    // It fails only if a provider is installed already.
    _ = rustls::crypto::ring::default_provider().install_default();
    let config = ureq::Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(20)));
    let agent = config.build().new_agent();
    let mut answer =
        if request.body().is_empty() { agent.run(request.map(drop)) } else { agent.run(request) }?;
    let body = answer.body_mut().with_config().limit(MOST_ANSWER_BYTES).read_to_vec()?;
    Ok((answer.status().as_u16(), body))
}

/// An id, or a link with `?mapid=` and one.
pub(crate) fn parse_id(text: &str) -> Result<MapId> {
    let id = text.split_once("mapid=").and_then(|(_, rest)| rest.split(['&', '#']).next());
    Ok(id.unwrap_or(text).trim().parse()?)
}

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// A hub on a free loopback port, which trusts loopback as its proxy. Dropping it kills it.
pub(crate) struct Hub {
    pub(crate) address: SocketAddr,
    pub(crate) process: Child,
}

impl Hub {
    pub(crate) fn start(mut command: Command, database: &str) -> Result<Self> {
        command.args(["--listen", "127.0.0.1:0", "--trust-proxy", "127.0.0.1"]);
        let mut process = command.env("HUB_DATABASE", database).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no pipe")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the hub did not start")?;
        Ok(Self { address: address.trim().parse()?, process })
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

//! Finds a Rust that can build for the web, and installs one if there is none.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, bail};

use crate::folders;

/// Rust's name for the web.
pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A Rust that has the [`TARGET`].
#[derive(Debug)]
pub enum Toolchain {
    /// The one that `cargo` on the path runs.
    OnPath,
    /// A whole Rust from conda-forge in this folder, as a target only fits the compiler that built it.
    Conda(PathBuf),
}

impl Toolchain {
    /// Tries the Rust on the path, then rustup, then conda-forge.
    pub fn find_or_install() -> Result<Self> {
        let prefix = folders::target().join("wasm-rust");
        let conda = Self::Conda(prefix.clone());
        if Self::OnPath.has_target() {
            return Ok(Self::OnPath);
        }
        if conda.has_target() {
            return Ok(conda);
        }

        eprintln!("Adding the {TARGET} target with rustup");
        if installs(Command::new("rustup").args(["target", "add", TARGET]))
            && Self::OnPath.has_target()
        {
            return Ok(Self::OnPath);
        }

        eprintln!("rustup could not add it: trying conda-forge, into {}", prefix.display());
        for installer in ["micromamba", "mamba", "conda"] {
            let mut create = Command::new(installer);
            create.args(["create", "--yes", "--quiet", "--prefix"]).arg(&prefix);
            create.args(["--override-channels", "--channel", "conda-forge"]).args(CONDA_PACKAGES);
            if installs(&mut create) && conda.has_target() {
                return Ok(conda);
            }
        }

        bail!(
            "Rust's {TARGET} target is missing and could not be installed. Either run\n\n    \
             rustup target add {TARGET}\n\nor install micromamba and run\n\n    \
             micromamba create -y -p {} -c conda-forge {}\n\nand then try again.",
            prefix.display(),
            CONDA_PACKAGES.join(" ")
        )
    }

    /// `cargo SUBCOMMAND` for the wasm target, in the workspace.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.tool("cargo");
        cargo.args([subcommand, "--target", TARGET, "--target-dir"]).arg(Self::build_folder());
        cargo
    }

    /// Apart from native builds, which may come from another compiler.
    pub fn build_folder() -> PathBuf {
        folders::target().join("wasm")
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = match self {
            Self::OnPath => Command::new(name),
            Self::Conda(prefix) => {
                let bin = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
                let mut command = Command::new(bin.join(name));
                command.env("RUSTC", bin.join("rustc"));
                command
            }
        };
        command.current_dir(folders::root());
        // Cargo points this at the libraries of the compiler that built us.
        if env::var_os("CARGO").is_some() && matches!(self, Self::Conda(_)) {
            command.env_remove("LD_LIBRARY_PATH");
        }
        command
    }

    fn has_target(&self) -> bool {
        let asked =
            self.tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
        asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
    }
}

/// Standard output is kept for the address or folder that a task prints.
fn installs(command: &mut Command) -> bool {
    let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status();
    status.is_ok_and(|status| status.success())
}

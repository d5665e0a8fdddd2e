//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

pub(super) struct Terminal {
    size: (u16, u16),
    shown: Vec<String>,
}

pub(super) fn require() -> Result<()> {
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    ensure!(is_terminal, "`pet play` needs a terminal; in a script, use `pet do`");
    Ok(())
}

impl Terminal {
    pub(super) fn enter() -> Result<Self> {
        // The picture is nothing but colour, so NO_COLOR cannot apply to it.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        let entered = Self { size: (0, 0), shown: Vec::new() };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableBracketedPaste)?;
        Ok(entered)
    }

    /// Writes the lines that differ from the last frame's.
    pub(super) fn show(
        &mut self,
        lay_out: impl FnOnce((u16, u16)) -> Result<Vec<String>>,
    ) -> Result<()> {
        let size =
            Some(terminal::size()?).filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
        let mut lines = lay_out(size)?;
        lines.resize(size.1.into(), String::new());
        let mut frame = Vec::new();
        for (line, row) in lines.iter().zip(0..) {
            if size != self.size || self.shown[usize::from(row)] != *line {
                queue!(
                    frame,
                    MoveTo(0, row),
                    Print(line),
                    ResetColor,
                    Clear(ClearType::UntilNewLine)
                )?;
            }
        }
        (self.size, self.shown) = (size, lines);
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        Ok(out.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// Errors are dropped, since they mean that the terminal is gone.
fn restore() {
    execute!(
        io::stdout(),
        ResetColor,
        DisableBracketedPaste,
        EnableLineWrap,
        Show,
        LeaveAlternateScreen
    )
    .ok();
    terminal::disable_raw_mode().ok();
}

/// Every change is already saved, so there is nothing else to do before exiting.
#[cfg(unix)]
fn restore_on_signals() -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_frames = io::stdout().lock();
            restore();
            std::process::exit(128 + signal);
        }
    });
    Ok(())
}

//! Censors text, explains what is blocked and why, or scores the filter on labelled files.

mod score;

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use madang_examples::{Verdict, decode_text, printable, read_bytes, read_text, run};
use profanity_filter::{
    Category, Filter, Match, NameError, Settings, Strictness, WordList, look_alike_key,
};

const TEXT_LIMIT: u64 = 256 << 20;
const LIST_LIMIT: u64 = 16 << 20;

/// Censors Korean and English text, and exits with 1 if anything was blocked.
#[derive(Parser)]
struct Arguments {
    /// The text. With none, or `-`, each line of standard input
    text: Vec<String>,
    /// Print 1 (blocked) or 0 for each line, and exit with 0
    #[arg(long, group = "mode")]
    verdicts: bool,
    /// Say what each match is, and how it was read
    #[arg(long, group = "mode")]
    explain: bool,
    /// Check each line as a name, and print its look-alike key
    #[arg(long, group = "mode")]
    names: bool,
    /// Score the filter on files of `LABEL<TAB>TEXT` rows, where 1 means "block"
    #[arg(long, group = "mode", num_args = 1.., value_name = "FILE", conflicts_with = "text")]
    score: Vec<PathBuf>,
    /// Also block words that have an innocent sense
    #[arg(long)]
    strict: bool,
    /// Also block mild rudeness, and words that are mostly innocent
    #[arg(long)]
    strictest: bool,
    /// Let links, addresses, phone numbers and handles through
    #[arg(long)]
    no_contacts: bool,
    /// Add a word list
    #[arg(long, value_name = "FILE")]
    list: Vec<PathBuf>,
    /// Block a word
    #[arg(long, value_name = "WORD")]
    block: Vec<String>,
    /// Allow a word
    #[arg(long, value_name = "WORD")]
    allow: Vec<String>,
    /// Allow a domain and its subdomains
    #[arg(long, value_name = "DOMAIN")]
    allow_domain: Vec<String>,
}

fn main() -> ExitCode {
    run(|arguments: Arguments| {
        let filter = build(&arguments)?;
        let out = &mut BufWriter::new(io::stdout().lock());
        let mut all_clean = true;
        if arguments.score.is_empty() {
            for_each_line(&arguments.text, |number, line| {
                all_clean &= answer(&arguments, &filter, number, line, out)?;
                out.flush()
            })?;
        } else {
            score::print(&filter, &arguments.score, out)?;
            out.flush()?;
        }
        Ok(Verdict::from(all_clean || arguments.verdicts))
    })
}

fn build(arguments: &Arguments) -> Result<Filter> {
    let mut settings = Settings::default();
    if arguments.strictest {
        settings.strictness = Strictness::Strictest;
    } else if arguments.strict {
        settings.strictness = Strictness::Strict;
    }
    settings.categories.retain(|&category| !arguments.no_contacts || category != Category::Contact);
    settings.blocked_words.clone_from(&arguments.block);
    settings.allowed_words.clone_from(&arguments.allow);
    settings.allowed_domains.clone_from(&arguments.allow_domain);
    let lists = arguments.list.iter().map(|path| {
        WordList::parse(&read_text(path, LIST_LIMIT)?).with_context(|| path.display().to_string())
    });
    Ok(Filter::with_lists(settings, lists.collect::<Result<Vec<_>>>()?)?)
}

fn for_each_line(
    words: &[String],
    mut each: impl FnMut(usize, &str) -> io::Result<()>,
) -> Result<()> {
    if !words.is_empty() && words != ["-"] {
        return Ok(each(1, &words.join(" "))?);
    }
    if io::stdin().is_terminal() {
        for (number, line) in (1..).zip(io::stdin().lock().lines()) {
            each(number, &line?)?;
        }
        return Ok(());
    }
    let bytes = read_bytes(Path::new("-"), TEXT_LIMIT)?;
    // Chat can hold anything, and each line must still get one answer. So UTF-8 is taken as it is,
    // with its stray carriage returns, and a broken byte spoils only itself.
    let is_utf16 =
        bytes.iter().take(64).filter(|&&byte| byte == 0).count() * 4 > bytes.len().min(64);
    let text = match str::from_utf8(&bytes) {
        Ok(text) if !is_utf16 && text.contains('\n') => text.to_owned(),
        _ => decode_text(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned()),
    };
    let lines = text.strip_prefix('\u{feff}').unwrap_or(&text).lines();
    Ok((1..).zip(lines).try_for_each(|(number, line)| each(number, line))?)
}

/// Prints what was asked about one line, and returns whether it is clean.
fn answer(
    arguments: &Arguments,
    filter: &Filter,
    number: usize,
    line: &str,
    out: &mut impl Write,
) -> io::Result<bool> {
    if arguments.names {
        let checked = filter.check_name(line);
        match &checked {
            Ok(()) => writeln!(out, "ok, with the key {}", printable(&look_alike_key(line))),
            Err(NameError::Blocked(found)) => writeln!(out, "refused: {}", explain(line, found)),
            Err(error) => writeln!(out, "refused: {error}"),
        }?;
        return Ok(checked.is_ok());
    }
    let clean = filter.is_clean(line);
    if arguments.verdicts {
        writeln!(out, "{}", u8::from(!clean))?;
    } else if !arguments.explain {
        let cells: Vec<_> = filter.censor(line).split('\t').map(printable).collect();
        writeln!(out, "{}", cells.join("\t"))?;
    } else if clean {
        writeln!(out, "line {number}: clean")?;
    } else {
        for found in filter.find(line) {
            writeln!(out, "line {number}: {}", explain(line, &found))?;
        }
    }
    Ok(clean)
}

fn explain(line: &str, found: &Match) -> String {
    let (range, category, severity) = (found.range(), found.category(), found.severity());
    let mut text =
        format!("\"{}\" at bytes {range:?} is {category} ({severity})", &line[range.clone()]);
    if let Some(word) = found.word() {
        text += &format!(", read as \"{word}\"");
    }
    let disguises: Vec<_> = found.disguises().map(|disguise| disguise.to_string()).collect();
    if !disguises.is_empty() {
        text += &format!(" through {}", disguises.join(" and "));
    }
    printable(&text)
}

//! `solve`: a win, or a proof that there is none.

use std::{
    io::Write,
    num::NonZeroUsize,
    path::PathBuf,
    sync::mpsc,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    Outcome,
    input::{Heading, Input, LevelFlag},
    output::{counted, json_line},
};
use crate::{
    level::{Level, Rules, moves, printable},
    solver::{self, Control, Options, Verdict},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme solve dungeon.ron --optimal\n  rpg-extreme solve pack.xsb --time 5 --json"
)]
pub(super) struct Solve {
    /// The level file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    /// Keep shortening (turns in a dungeon, pushes in Sokoban) until there is a proof or the time is up
    #[arg(long)]
    optimal: bool,
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// How many threads may search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print one JSON object a line, for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    heading: Heading,
    status: &'static str,
    moves: Option<String>,
    length: Option<usize>,
    optimal: bool,
    seconds: f64,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| "give a number of seconds above 0".to_owned())
}

pub(super) fn all_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let threads = self.threads.map_or_else(all_threads, usize::from);
        let options = Options { optimal: self.optimal, time: Some(self.time), threads, ..Options::default() };
        let input = Input::open(&self.file, self.level)?;
        input.each(|index, level| {
            let (heading, started) = (input.heading(index), Instant::now());
            let verdict = solve_with_bar(level, &heading, &options);
            let route = verdict.route();
            let row = Row {
                heading,
                status: match verdict {
                    Verdict::Solved(_) => "solved",
                    Verdict::Unsolvable => "unsolvable",
                    Verdict::Unknown => "unknown",
                },
                moves: route.map(|route| moves::letters(&route.moves)),
                length: route.map(|route| route.length),
                optimal: route.is_some_and(|route| route.optimal),
                seconds: (started.elapsed().as_secs_f64() * 1000.0).round() / 1000.0,
            };
            if self.json {
                json_line(out, &row)?
            } else {
                print(out, &row, level.rules())?
            }
            Ok(out.flush()?)
        })
    }
}

fn print(out: &mut impl Write, row: &Row, rules: Rules) -> std::io::Result<()> {
    let (one, many) = match rules {
        Rules::Dungeon => ("turn", "turns"),
        Rules::Sokoban => ("push", "pushes"),
    };
    let proof = if row.optimal { ", proven the fewest" } else { "" };
    let length = row.length.map(|length| format!(" in {}{proof}", counted(length, one, many))).unwrap_or_default();
    writeln!(
        out,
        "level {} ({}): {}{length} ({:.2} s)",
        row.heading.level,
        printable(&row.heading.title),
        row.status,
        row.seconds
    )?;
    row.moves.iter().try_for_each(|moves| writeln!(out, "{moves}"))
}

/// Solves a level from its start, with a progress bar if standard error is a terminal.
pub(super) fn solve_with_bar(level: &Level, heading: &Heading, options: &Options) -> Verdict {
    let (control, started) = (Control::default(), Instant::now());
    let bar = ProgressBar::new(options.time.map_or(0, |time| time.as_millis() as u64));
    bar.set_style(
        ProgressStyle::with_template("{prefix} {wide_bar} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let (bar, control) = (&bar, &control);
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_prefix(format!("level {}", heading.level));
                bar.set_message(control.progress().best.map_or("no win yet".to_owned(), |best| format!("best {best}")));
                bar.set_position(started.elapsed().as_millis() as u64);
            }
            bar.finish_and_clear();
        });
        let verdict = solver::solve(level, &[], options, control);
        drop(running);
        verdict
    })
}

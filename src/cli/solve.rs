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
    Failure, Outcome,
    input::{Heading, Input, LevelFlag, read_moves},
    output::{Force, counted, json_line},
    solve_out::Target,
};
use crate::{
    level::{Level, Rules, limits, moves, printable},
    rules::Dir,
    solver::{self, Control, Limit, Metric, Options, Verdict},
    turn,
    turn::{Game, Happening},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme solve dungeon.ron --optimal\n  rpg-extreme solve pack.xsb --time 5 --json\n  rpg-extreme solve pack.xsb --level 3 --metric moves --moves @mine.txt\n  rpg-extreme solve pack.xsb --optimal --out solved.sok"
)]
pub(super) struct Solve {
    /// The level file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    /// Keep shortening until there is a proof or the time is up
    #[arg(long)]
    optimal: bool,
    /// What to count in Sokoban; ties go to the other. A dungeon counts turns
    #[arg(long, default_value = "pushes")]
    metric: Metric,
    /// A win to start from and shorten, as L, R, U and D, or @FILE. Implies --optimal
    #[arg(long, value_name = "M")]
    moves: Option<String>,
    /// The memory for the search's tables
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Also write the file's levels here, each route stored as its moves and par unless a better one is there
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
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
    pushes: Option<usize>,
    /// The limit that left the status unknown.
    reason: Option<Limit>,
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
        let (start, input) = (read_moves(self.moves.as_deref())?, Input::open(&self.file, self.level)?);
        let (optimal, memory) = (self.optimal || start.is_some(), (self.memory as usize).saturating_mul(1 << 20));
        let options =
            Options { optimal, metric: self.metric, start, time: Some(self.time), steps: None, threads, memory };
        let mut target =
            self.out.as_deref().map(|path| Target::new(path, self.force, self.metric, &input)).transpose()?;
        let solved = input.each(|index, level| {
            let (heading, started) = (input.heading(index), Instant::now());
            if let Some(fault) = options.start.as_ref().and_then(|moves| why_not_a_win(level, moves)) {
                return Err(Failure::Message(format!("--moves does not win level {}: {fault}", heading.level)));
            }
            let (verdict, limit) = solve_with_bar(level, &heading, &options);
            let route = verdict.route();
            target.iter_mut().zip(route).for_each(|(target, route)| target.note(index, level, &route.moves));
            let row = Row {
                heading,
                status: match verdict {
                    Verdict::Solved(_) => "solved",
                    Verdict::Unsolvable => "unsolvable",
                    Verdict::Unknown => "unknown",
                },
                moves: route.map(|route| moves::letters(&route.moves)),
                length: route.map(|route| route.length),
                pushes: route.map(|route| route.pushes),
                reason: limit.filter(|_| verdict == Verdict::Unknown),
                optimal: route.is_some_and(|route| route.optimal),
                seconds: (started.elapsed().as_secs_f64() * 1000.0).round() / 1000.0,
            };
            if self.json {
                json_line(out, &row)?
            } else {
                print(out, &row, level.rules(), self.metric)?
            }
            Ok(out.flush()?)
        });
        target.map_or(Ok(()), |target| target.write(&input)).and(solved)
    }
}

/// Where moves that should win go wrong.
fn why_not_a_win(level: &Level, moves: &[Dir]) -> Option<String> {
    let game = Game::replay(level, moves);
    let is_blocked = |turn: &usize| game.happenings(*turn).iter().any(|it| matches!(it, Happening::Bumped(_)));
    let blocked = (1..=game.turns()).find(is_blocked);
    let blocked =
        blocked.map(|turn| format!("; the first blocked move is number {turn}, `{}`", moves[turn - 1].letter()));
    let end = match (game.outcome(), level.rules()) {
        (turn::Outcome::Won, _) => return None,
        (turn::Outcome::Dead, _) => format!("the hero dies in move {}", game.turns()),
        (_, Rules::Dungeon) => format!("the boss is still alive after move {}", game.turns()),
        (_, Rules::Sokoban) => {
            let loose = counted(game.loose_crates(), "crate is", "crates are");
            format!("{loose} off the goals after move {}", game.turns())
        }
    };
    Some(end + &blocked.unwrap_or_default())
}

fn print(out: &mut impl Write, row: &Row, rules: Rules, metric: Metric) -> std::io::Result<()> {
    let (one, many) = match (rules, metric) {
        (Rules::Dungeon, _) => ("turn", "turns"),
        (Rules::Sokoban, Metric::Pushes) => ("push", "pushes"),
        (Rules::Sokoban, Metric::Moves) => ("move", "moves"),
    };
    let proof = if row.optimal { ", proven the fewest" } else { "" };
    let length = match (row.length, row.reason) {
        (Some(length), _) => format!(" in {}{proof}", counted(length, one, many)),
        (_, Some(Limit::Time | Limit::Steps)) => ", out of time; --time gives more".to_owned(),
        (_, Some(Limit::Memory)) => ", out of memory; --memory gives more".to_owned(),
        (_, Some(Limit::Moves)) => format!(", as the win that was found has over {} moves", limits::MOVES),
        (None, None) => String::new(),
    };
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
pub(super) fn solve_with_bar(level: &Level, heading: &Heading, options: &Options) -> (Verdict, Option<Limit>) {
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
        (verdict, control.progress().limit)
    })
}

//! `solve`: a win, or a proof that there is none.

use std::{
    io::Write,
    path::PathBuf,
    sync::mpsc,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    failure::{Failure, Outcome},
    input::{Heading, Input, LevelFlag, read_moves},
    interrupt,
    output::{Force, counted, json_line},
    solve_out::RouteFile,
};
use crate::{
    level::{Level, Objective, Rules, RulesKind, limits, moves, printable},
    rules::Dir,
    solver::{self, Control, Limit, Metric, Options, Verdict, all_threads},
    turn::{self, Game, Happening},
};

const BAR_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme solve dungeon.ron --optimal\n  rpg-extreme solve pack.xsb --time 5 --json\n  rpg-extreme solve pack.xsb --level 3 --metric moves --moves @mine.txt\n  rpg-extreme solve pack.xsb --optimal --out solved.sok"
)]
pub(super) struct Solve {
    /// The level file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    /// Keep improving until there is a proof or the time is up
    #[arg(long)]
    optimal: bool,
    /// What to count in Sokoban; ties go to the other. A dungeon counts turns, and a classic
    /// level the HP left
    #[arg(long, default_value = "pushes")]
    metric: Metric,
    /// A win to start from and improve, as L, R, U and D, or @FILE. Implies --optimal
    #[arg(long, value_name = "M")]
    moves: Option<String>,
    /// The memory for the search's tables
    #[arg(long, value_name = "MIB", default_value = "1024", value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Also write the file's levels here, each route stored as its moves and par unless a better
    /// one is there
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
    hp: Option<u32>,
    /// The limit that left the status unknown.
    reason: Option<Limit>,
    optimal: bool,
    seconds: f64,
}

impl Row {
    fn new(heading: Heading, verdict: &Verdict, limit: Option<Limit>, time: Duration) -> Self {
        let route = verdict.route();
        Self {
            heading,
            status: match verdict {
                Verdict::Solved(_) => "solved",
                Verdict::Unsolvable => "unsolvable",
                Verdict::Unknown => "unknown",
            },
            moves: route.map(|route| moves::letters(&route.moves)),
            length: route.map(|route| route.length),
            pushes: route.map(|route| route.pushes),
            hp: route.and_then(|route| route.hp),
            reason: if *verdict == Verdict::Unknown {
                limit
            } else {
                None
            },
            optimal: route.is_some_and(|route| route.optimal),
            seconds: (time.as_secs_f64() * 1000.0).round() / 1000.0,
        }
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| "give a number of seconds above 0".to_owned())
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let options = self.options()?;
        let input = Input::open(&self.file, self.level)?;
        let mut route_file = None;
        if let Some(path) = &self.out {
            route_file = Some(RouteFile::open(path, self.force, self.metric, &input)?);
            interrupt::catch();
        }
        let solved = input.each(|index, level| {
            let heading = input.heading(index);
            if let Some(fault) = options
                .start
                .as_ref()
                .and_then(|moves| why_not_a_win(level, moves))
            {
                return Err(Failure::Message(format!(
                    "--moves does not win level {}: {fault}",
                    heading.level
                )));
            }
            let started = Instant::now();
            let (verdict, limit) = solve_with_bar(level, &heading, &options);
            if let Some(file) = &mut route_file
                && let Some(route) = verdict.route()
            {
                file.add(level, &route.moves);
            }
            self.print(
                out,
                &Row::new(heading, &verdict, limit, started.elapsed()),
                level,
                &verdict,
            )?;
            if interrupt::has_come() {
                Err(Failure::Status(interrupt::STATUS))
            } else {
                Ok(())
            }
        });
        if let Some(file) = route_file {
            file.write(&input)?;
        }
        solved
    }

    fn options(&self) -> Result<Options, Failure> {
        let start = read_moves(self.moves.as_deref())?;
        let mut options = Options::default();
        options.optimal = self.optimal || start.is_some();
        options.metric = self.metric;
        options.start = start;
        options.time = Some(self.time);
        options.threads = self.threads.map_or_else(all_threads, usize::from);
        options.memory = (self.memory as usize).saturating_mul(1 << 20);
        Ok(options)
    }

    fn print(&self, out: &mut impl Write, row: &Row, level: &Level, verdict: &Verdict) -> Outcome {
        if self.json {
            json_line(out, row)?;
        } else {
            let title = printable(&row.heading.title);
            let detail = detail(row, level.rules(), self.metric);
            writeln!(
                out,
                "level {} ({title}): {}{detail} ({:.2} s)",
                row.heading.level, row.status, row.seconds
            )?;
            if let Some(route) = verdict.route() {
                writeln!(out, "{}", moves::written(level.draft(), &route.moves))?;
            }
        }
        Ok(out.flush()?)
    }
}

/// Where moves that should win go wrong.
fn why_not_a_win(level: &Level, moves: &[Dir]) -> Option<String> {
    let game = Game::replay(level, moves);
    let is_blocked = |turn: &usize| {
        game.happenings(*turn)
            .iter()
            .any(|it| matches!(it, Happening::Bumped(_)))
    };
    let blocked = (1..=game.turns()).find(is_blocked);
    let blocked = blocked.map(|turn| {
        format!(
            "; the first blocked move is number {turn}, `{}`",
            moves[turn - 1].letter()
        )
    });
    let end = match (game.outcome(), level.rules().kind()) {
        (turn::Outcome::Won, _) => return None,
        (turn::Outcome::Dead, _) => format!("the hero dies in move {}", game.turns()),
        (_, RulesKind::Dungeon | RulesKind::Classic) => {
            format!("the boss is still alive after move {}", game.turns())
        }
        (_, RulesKind::Sokoban) => {
            let loose = counted(game.loose_crates(), "crate is", "crates are");
            format!("{loose} off the goals after move {}", game.turns())
        }
    };
    Some(end + &blocked.unwrap_or_default())
}

/// What follows the status: the route's length, or why there is none.
fn detail(row: &Row, rules: Rules, metric: Metric) -> String {
    if let Some(length) = row.length {
        let objective = metric.objective(rules);
        let length = match objective {
            Objective::Turns | Objective::Hp => counted(length, "turn", "turns"),
            Objective::Pushes => counted(length, "push", "pushes"),
            Objective::Moves => counted(length, "move", "moves"),
        };
        return match (row.hp, row.optimal) {
            (Some(hp), true) => format!(" in {length} with {hp} HP left, proven the most"),
            (Some(hp), false) => format!(" in {length} with {hp} HP left"),
            (None, true) => format!(" in {length}, proven the fewest"),
            (None, false) => format!(" in {length}"),
        };
    }
    match row.reason {
        Some(Limit::Time | Limit::Steps) => ", out of time; --time gives more".to_owned(),
        Some(Limit::Memory) => ", out of memory; --memory gives more".to_owned(),
        Some(Limit::Moves) => format!(
            ", as the win that was found has over {} moves",
            limits::MOVES
        ),
        Some(_) | None => String::new(),
    }
}

/// Solves a level from its start, with a progress bar if standard error is a terminal.
pub(super) fn solve_with_bar(
    level: &Level,
    heading: &Heading,
    options: &Options,
) -> (Verdict, Option<Limit>) {
    let control = Control::default();
    let (running, finished) = mpsc::channel();
    let verdict = std::thread::scope(|scope| {
        let control = &control;
        scope.spawn(move || watch(control, heading, options, &finished));
        let verdict = solver::solve(level, &[], options, control);
        drop(running);
        verdict
    });
    (verdict, control.progress().limit)
}

/// Shows a search's progress and passes Ctrl+C on to it, until the other end of `finished` is
/// dropped.
fn watch(control: &Control, heading: &Heading, options: &Options, finished: &mpsc::Receiver<()>) {
    let started = Instant::now();
    let bar = ProgressBar::new(options.time.map_or(0, |time| time.as_millis() as u64));
    if let Ok(style) = ProgressStyle::with_template("{prefix} {wide_bar} {msg}") {
        bar.set_style(style);
    }
    while finished.recv_timeout(BAR_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
        if interrupt::has_come() {
            control.cancel();
        }
        bar.set_prefix(format!("level {}", heading.level));
        bar.set_message(
            control
                .progress()
                .best
                .map_or("no win yet".to_owned(), |best| format!("best {best}")),
        );
        bar.set_position(started.elapsed().as_millis() as u64);
    }
    bar.finish_and_clear();
}

//! `judge`: finds an input on which a contest solution is wrong.

use std::{
    ffi::OsString,
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    generate::refuse_classic,
    report::{Finding, Report},
};
use crate::{
    cli::{
        failure::{Failure, Outcome},
        interrupt,
        output::{Force, Output, json_line},
        solve::seconds,
    },
    judge::{self, Program, Stop},
    level::Rules,
};

/// For each of shrinking and the search for the turn. Only a slow program uses it up.
const PATIENCE: Duration = Duration::from_secs(20);

const EXAMPLES: &str = "\
Examples:
  rpg-extreme judge -- ./a.out
  rpg-extreme judge --out wrong.in -- python3 solution.py
  rpg-extreme judge --rules sokoban --cases 200 -- java Main";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    /// Which contest: Baekjoon 17081 is dungeon, and 4577 is sokoban
    #[arg(long, default_value = "dungeon")]
    rules: Rules,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = judge::USUAL_CASES as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = judge::USUAL_SEED)]
    seed: u64,
    /// The limit for each run of the program
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time: Duration,
    /// Write the input that it gets wrong to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It reads standard input and prints to standard output
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

impl Judge {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        refuse_classic(self.rules)?;
        // Status 1 says that the program is wrong, so no other failure may have it.
        let as_usage = |failure: Failure| Failure::Usage(failure.to_string());
        let output = self.out.as_ref().map(|path| Output::open(path, self.force));
        let output = output.transpose().map_err(as_usage)?;
        let mut report = Report::new(self.cases as usize, self.seed, self.time);
        let program = Program {
            name: self.program[0].clone(),
            arguments: self.program[1..].to_vec(),
            time_limit: self.time,
            is_interrupted: interrupt::has_come,
        };
        interrupt::catch();
        interrupt::catch_termination();

        let bar = ProgressBar::new(self.cases.into());
        let finding = self.search(&program, &bar, &report);
        bar.finish_and_clear();
        report.finding = finding.map_err(|stop| match stop {
            Stop::Interrupted => Failure::Status(interrupt::STATUS),
            Stop::CannotRun(error) => Failure::Usage(report.cannot_start(&program.name, &error)),
        })?;

        // The report is printed even if the file cannot be written, since it holds the input too.
        let mut written = Ok(());
        if let (Some(finding), Some(output)) = (&report.finding, output) {
            let is_file = matches!(output, Output::File(_));
            written = output.write_other(finding.found.case.input.as_bytes());
            if is_file && written.is_ok() {
                report.saved_to = self.out;
            }
        }
        if self.json {
            json_line(out, &report.json())?;
        } else {
            out.write_all(report.text().as_bytes())?;
        }
        out.flush()?;
        written?;
        match report.finding {
            None => Ok(()),
            Some(_) if interrupt::has_come() => Err(Failure::Status(interrupt::STATUS)),
            Some(_) => Err(Failure::Reported),
        }
    }

    fn search(
        &self,
        program: &Program,
        bar: &ProgressBar,
        report: &Report,
    ) -> Result<Option<Finding>, Stop> {
        let case_at = |index| judge::input(self.rules, self.seed, index);
        let first =
            judge::find_counterexample(program, self.cases as usize, case_at, || bar.inc(1))?;
        let Some((index, mut found)) = first else {
            return Ok(None);
        };

        bar.set_style(ProgressStyle::default_spinner());
        bar.set_message(report.shrinking(index));
        bar.enable_steady_tick(Duration::from_millis(100));
        // If either is stopped, what has been found is still worth a report.
        let explanation = judge::shrink(program, &mut found, Instant::now() + PATIENCE)
            .and_then(|()| judge::explain(program, &found, Instant::now() + PATIENCE))
            .unwrap_or(None);
        Ok(Some(Finding {
            index,
            found,
            explanation,
        }))
    }
}

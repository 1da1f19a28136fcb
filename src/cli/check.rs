//! `check`: every problem in files and folders.

use std::{io::Write, path::PathBuf, time::Duration};

use serde::Serialize;
use serde_json::Value;

use super::{
    Failure, Outcome, diagnostics,
    input::{Heading, Input, LevelFlag},
    output::json_line,
    solve::{all_threads, solve_with_bar},
};
use crate::{
    check,
    level::{Problem, Rules, files},
    solver::Options,
};

const SOLVE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rpg-extreme check levels\n  rpg-extreme check sample.in --strict")]
pub(super) struct Check {
    /// Level files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also apply the contests' narrower bounds
    #[arg(long)]
    strict: bool,
    /// Also run the solver, for up to 10 seconds a level
    #[arg(long)]
    solve: bool,
    /// Print one JSON object a line, for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    #[serde(flatten)]
    heading: Heading,
    rules: Option<Rules>,
    ok: bool,
    errors: Vec<Value>,
    warnings: Vec<Value>,
}

impl Check {
    /// An error that was found fails the check, even if nobody is reading the output any more.
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut errors = 0;
        let done = self.report(out, &mut errors);
        if errors > 0 { Err(Failure::Reported) } else { done }
    }

    fn report(&self, out: &mut impl Write, errors: &mut usize) -> Outcome {
        let (mut levels, mut warnings) = (0, 0);
        let mut paths = Vec::new();
        for path in &self.paths {
            let found = if path.is_dir() { files::below(path) } else { vec![path.clone()] };
            if found.is_empty() {
                diagnostics::note(format_args!("{}: error: this folder has no level files", path.display()));
                *errors += 1;
            }
            paths.extend(found);
        }
        for path in &paths {
            let input = Input::open(path, LevelFlag { level: None })?;
            for index in input.chosen.clone() {
                let problems = self.problems(&input, index);
                let (bad, doubtful): (Vec<&Problem>, Vec<&Problem>) =
                    problems.iter().partition(|problem| problem.is_error());
                (levels, *errors, warnings) = (levels + 1, *errors + bad.len(), warnings + doubtful.len());
                if self.json {
                    let json = |list: &[&Problem]| {
                        list.iter().map(|problem| diagnostics::to_json(&input.file, index, problem)).collect()
                    };
                    let (file, heading, rules) = (&input.name, input.heading(index), input.file.entries[index].rules);
                    json_line(
                        out,
                        &Row {
                            file,
                            heading,
                            rules,
                            ok: bad.is_empty(),
                            errors: json(&bad),
                            warnings: json(&doubtful),
                        },
                    )?;
                } else {
                    problems.iter().for_each(|problem| diagnostics::show(&input.name, &input.file, index, problem));
                }
            }
        }
        if !self.json {
            let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
            let (checked, files) = (count(levels, "level"), count(paths.len(), "file"));
            writeln!(out, "{checked} in {files}: {}, {}", count(*errors, "error"), count(warnings, "warning"))?;
        }
        Ok(())
    }

    fn problems(&self, input: &Input, index: usize) -> Vec<Problem> {
        let mut problems = input.file.problems(index).to_vec();
        if let Some(level) = input.file.level(index) {
            problems.extend(check::warnings(level));
            if self.strict {
                problems.extend(check::contest_bounds(level));
            }
            if self.solve {
                // Only a par is worth the search for something shorter.
                let options = Options {
                    optimal: level.par().is_some(),
                    time: Some(SOLVE_TIME),
                    threads: all_threads(),
                    ..Options::default()
                };
                problems.extend(check::against_solver(level, &solve_with_bar(level, &input.heading(index), &options)));
            }
        }
        problems.sort_by_cached_key(|problem| input.file.span(index, problem).start);
        problems
    }
}

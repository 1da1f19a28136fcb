//! `check`: every problem in files and folders.

use std::{io::Write, path::PathBuf, time::Duration};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    diagnostics,
    failure::{Failure, Outcome},
    input::{self, Heading},
    output::{counted, json_line},
    solve::solve_with_bar,
};
use crate::{
    check::{self, Findings, Sentence},
    level::{
        Collection, Draft, EntryView, Level, PictureHome, Problem, Rules, english, files, moves,
    },
    solver::{
        Options, all_threads,
        balance::{Diagnosis, Mend},
        follow_wins,
    },
};

const SOLVE_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme check levels\n  rpg-extreme check sample.in --strict"
)]
pub(super) struct Check {
    /// Level files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also apply the contests' narrower bounds
    #[arg(long)]
    strict: bool,
    /// Also run the solver for up to 10 seconds a level, and say what stops a lost one
    #[arg(long)]
    solve: bool,
    /// Print one JSON object a line, for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    member: &'a str,
    #[serde(flatten)]
    heading: Heading,
    rules: Option<Rules>,
    ok: bool,
    errors: Vec<Value>,
    warnings: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocker: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mends: Option<Vec<Value>>,
}

impl Check {
    /// An error that was found fails the check, even if nobody is reading the output any more.
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut errors = 0;
        let done = self.report(out, &mut errors);
        if errors > 0 {
            Err(Failure::Reported)
        } else {
            done
        }
    }

    fn report(&self, out: &mut impl Write, errors: &mut usize) -> Outcome {
        let mut levels = 0;
        let mut warnings = 0;
        let mut paths = Vec::new();
        for path in &self.paths {
            let found = if path.is_dir() {
                files::below(path)
            } else {
                vec![path.clone()]
            };
            if found.is_empty() {
                diagnostics::note(format_args!(
                    "{}: error: this folder has no level files",
                    path.display()
                ));
                *errors += 1;
            }
            paths.extend(found);
        }
        for path in &paths {
            let (name, bytes) = input::read(path);
            let mut written = Ok(());
            let mut repeats = check::Repeats::default();
            let mut pictures = PictureHome::new(files::pictures_of(path));
            Collection::scan(bytes.as_deref().map_err(Clone::clone), |view| {
                if written.is_ok() {
                    let findings = self.findings(view);
                    let problems = self.problems(view, &mut pictures, &mut repeats, &findings);
                    let bad = problems.iter().filter(|problem| problem.is_error()).count();
                    levels += 1;
                    *errors += bad;
                    warnings = warnings + problems.len() - bad;
                    written = self.print(out, &name, view, &problems, &findings);
                }
            });
            written?;
        }
        if !self.json {
            let checked = counted(levels, "level", "levels");
            let files = counted(paths.len(), "file", "files");
            writeln!(
                out,
                "{checked} in {files}: {}, {}",
                counted(*errors, "error", "errors"),
                counted(warnings, "warning", "warnings")
            )?;
        }
        Ok(())
    }

    fn print(
        &self,
        out: &mut impl Write,
        file: &str,
        view: EntryView,
        problems: &[Problem],
        findings: &Findings,
    ) -> Outcome {
        let lost = view.entry.draft().zip(findings.diagnosis.as_ref());
        if !self.json {
            for problem in problems {
                let mut help = Vec::new();
                if let Some((draft, _)) = lost
                    && findings.problem.as_ref() == Some(problem)
                {
                    help.extend(
                        findings
                            .mends
                            .iter()
                            .map(|mend| mend.sentence(draft, english())),
                    );
                }
                diagnostics::show_with_help(file, view, problem, &help);
            }
            return Ok(());
        }
        let [errors, warnings]: [Vec<Value>; 2] = [true, false].map(|is_error| {
            problems
                .iter()
                .filter(|it| it.is_error() == is_error)
                .map(|it| diagnostics::to_json(view, it))
                .collect()
        });
        let mends = |draft| {
            findings
                .mends
                .iter()
                .map(|mend| mend_json(draft, mend))
                .collect()
        };
        json_line(
            out,
            &Row {
                file,
                member: view.member,
                heading: Heading::of(view),
                rules: view.entry.rules,
                ok: errors.is_empty(),
                errors,
                warnings,
                blocker: lost.map(|(draft, diagnosis)| blocker_json(draft, diagnosis)),
                mends: lost.map(|(draft, _)| mends(draft)),
            },
        )
    }

    fn findings(&self, view: EntryView) -> Findings {
        match &view.entry.level {
            Some(level) if self.solve => solve(level, &Heading::of(view)),
            _ => Findings::default(),
        }
    }

    fn problems(
        &self,
        view: EntryView,
        pictures: &mut PictureHome,
        repeats: &mut check::Repeats,
        findings: &Findings,
    ) -> Vec<Problem> {
        let mut problems = view.entry.problems.clone();
        if let Some(level) = &view.entry.level {
            problems.extend(check::warnings(level));
            problems.extend(repeats.note(level, view.index + 1));
            problems.extend(crate::art::load_pictures(level.draft(), pictures).1);
            if self.strict {
                problems.extend(check::contest_bounds(level));
            }
        }
        problems.extend(findings.problem.clone());
        problems.sort_by_cached_key(|problem| view.span(problem).start);
        problems
    }
}

fn solve(level: &Level, heading: &Heading) -> Findings {
    // Only a par is worth the search for something shorter.
    let mut options = Options::default();
    options.optimal = level.par().is_some();
    options.start = follow_wins(level, &[], &[]).map(|route| route.moves);
    options.time = Some(SOLVE_TIME);
    options.threads = all_threads();

    Findings::of(level, &solve_with_bar(level, heading, &options).0)
}

fn blocker_json(draft: &Draft, diagnosis: &Diagnosis) -> Value {
    let mut object = json!({
        "kind": diagnosis.blocker.name(),
        "message": diagnosis.sentence(draft, english()),
        "proven": diagnosis.is_proven,
        "floor": diagnosis.at.map(|cell| draft.floor_of(cell) + 1),
        "row": diagnosis.at.map(|cell| draft.local(cell).row + 1),
        "column": diagnosis.at.map(|cell| draft.local(cell).col + 1),
    });
    for (name, number) in diagnosis.blocker.numbers() {
        object[name] = number.into();
    }
    object
}

fn mend_json(draft: &Draft, mend: &Mend) -> Value {
    json!({
        "message": mend.sentence(draft, english()),
        "moves": moves::letters(&mend.moves),
        "least": mend.is_least,
    })
}

//! Tries a solution on one input, and on many side by side.

use std::{
    io,
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use super::{
    case::Case,
    compare::first_difference,
    program::{Ending, Program, Run},
};

/// What is judged: a program, or in the tests a function.
pub(crate) trait Solution: Sync {
    fn answer(&self, input: &str) -> io::Result<Run>;
}

impl Solution for Program {
    fn answer(&self, input: &str) -> io::Result<Run> {
        self.run(input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongAnswer,
    Crashed,
    TimedOut,
    EndlessOutput,
    InputNotRead,
}

impl Fault {
    /// In JSON, and in the Fluent files.
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::EndlessOutput => "endless-output",
            Self::InputNotRead => "input-not-read",
        }
    }
}

pub(crate) struct Counterexample {
    pub case: Case,
    pub fault: Fault,
    pub run: Run,
}

/// Why the judging could not go on.
#[derive(Debug)]
pub(crate) enum Stop {
    CannotRun(io::Error),
    Interrupted,
}

/// None if the solution gets the case right.
pub(super) fn try_case(
    solution: &impl Solution,
    case: Case,
) -> Result<Option<Counterexample>, Stop> {
    let mut run = solution.answer(&case.input).map_err(Stop::CannotRun)?;
    let is_right = first_difference(&case.expected(), &run.output).is_none();
    if !run.has_read_input
        && let Ending::Exited(status) = run.ending
        && !(is_right && status.success())
    {
        run.has_read_input = depends_on_input(solution, &run)?;
    }
    let fault = match run.ending {
        Ending::Interrupted => return Err(Stop::Interrupted),
        Ending::TimedOut => Fault::TimedOut,
        Ending::TooMuchOutput => Fault::EndlessOutput,
        Ending::Exited(status) if !status.success() => Fault::Crashed,
        Ending::Exited(_) if is_right => return Ok(None),
        Ending::Exited(_) if run.has_read_input => Fault::WrongAnswer,
        Ending::Exited(_) => Fault::InputNotRead,
    };
    Ok(Some(Counterexample { case, fault, run }))
}

/// Whether it does something else when it is given nothing.
fn depends_on_input(solution: &impl Solution, run: &Run) -> Result<bool, Stop> {
    let blind = solution.answer("").map_err(Stop::CannotRun)?;
    Ok((&blind.output, &blind.errors) != (&run.output, &run.errors))
}

/// Tries the cases from 0 up to `count` on every core, and returns the first that fails, with its
/// index. It is the same one however the threads run. `on_pass` hears of each that is right.
pub(crate) fn find_counterexample(
    solution: &impl Solution,
    count: usize,
    case_at: impl Fn(usize) -> Case + Sync,
    on_pass: impl Fn() + Sync,
) -> Result<Option<(usize, Counterexample)>, Stop> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return None;
            }
            let Some(failure) = try_case(solution, case_at(index)).transpose() else {
                on_pass();
                continue;
            };
            end.fetch_min(index, Relaxed);
            return Some((index, failure));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let first = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let failures = workers
            .into_iter()
            .filter_map(|worker| worker.join().expect("a worker panicked"));
        failures.min_by_key(|(index, _)| *index)
    });
    match first {
        Some((index, failure)) => Ok(Some((index, failure?))),
        None => Ok(None),
    }
}

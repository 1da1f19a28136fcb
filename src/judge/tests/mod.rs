//! The judge against solutions of our own, each with one mistake planted.

mod coverage;
mod dungeon;
mod sokoban;

use std::{
    io,
    process::ExitStatus,
    sync::LazyLock,
    time::{Duration, Instant},
};

use super::{case::Case, compare::Difference, program::Run, trial::Solution, *};
use crate::level::Rules;

static DUNGEONS: LazyLock<Vec<Case>> = LazyLock::new(|| usual_inputs(Rules::Dungeon));
static WAREHOUSES: LazyLock<Vec<Case>> = LazyLock::new(|| usual_inputs(Rules::Sokoban));

fn usual_inputs(rules: Rules) -> Vec<Case> {
    (0..USUAL_CASES)
        .map(|index| input(rules, USUAL_SEED, index))
        .collect()
}

struct Function<F>(F);

impl<F: Fn(&str) -> String + Sync> Solution for Function<F> {
    fn answer(&self, input: &str) -> io::Result<Run> {
        Ok(Run {
            ending: Ending::Exited(ExitStatus::default()),
            output: self.0(input),
            errors: String::new(),
            has_read_input: true,
        })
    }
}

/// The shrunk input, and the rules that the report would name. None if the solution is accepted.
fn judge(cases: &[Case], solve: impl Fn(&str) -> String + Sync) -> Option<(String, Vec<Rule>)> {
    let solution = Function(solve);
    let first = find_counterexample(&solution, cases.len(), |index| cases[index].clone(), || {});
    let (_, mut found) = first.unwrap()?;
    let never = Instant::now() + Duration::from_secs(3600);
    shrink(&solution, &mut found, never).unwrap();
    let explanation = explain(&solution, &found, never).unwrap().unwrap();
    let mut rules = explanation.rules;
    rules.extend(explanation.hidden_rules.iter().map(|&(_, rule)| rule));
    Some((found.case.input, rules))
}

#[test]
fn only_the_ends_of_lines_and_of_the_output_are_forgiven() {
    assert_eq!(first_difference("a b\nc\n", "a b \t\r\nc\r\n\r\n \n"), None);
    assert_eq!(first_difference("a b\nc\n", "a b\nc"), None);
    let at = |line, column| Some(Difference { line, column });
    assert_eq!(first_difference("a b\nc\n", "a  b\nc\n"), at(0, 2));
    assert_eq!(first_difference("a b\nc\n", " a b\nc\n"), at(0, 0));
    assert_eq!(first_difference("a b\nc\n", "a b\n\nc\n"), at(1, 0));
    assert_eq!(first_difference("a b\nc\n", "a b\n"), at(1, 0));
    assert_eq!(first_difference("a b\nc\n", "a b\nc\nd\n"), at(2, 0));
}

#[test]
fn an_input_depends_on_its_seed_and_its_index() {
    let text = |seed, index| input(Rules::Dungeon, seed, index).input;
    assert_eq!(text(7, 30), text(7, 30));
    assert_ne!(text(7, 30), text(8, 30));
    assert_ne!(text(7, 30), text(7, 31));
}

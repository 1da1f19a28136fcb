//! Tells an output that has the game right, and only its words wrong.

use super::{compare::lines, rule::Rule};
use crate::{level::Level, turn::Game};

/// The rule that `output` breaks, if it has every board and every number of `games` right.
pub(super) fn fault_of_wording(games: &[Level], output: &str) -> Option<Rule> {
    let has_fights = games.first()?.rules().has_fights();
    let mut right = Parts::default();
    for (index, level) in games.iter().enumerate() {
        let report = Game::replay(level, level.moves()).report(index + 1);
        right.add(&report, level.terrain().rows(), has_fights);
    }
    let output = lines(output);
    let text = without(&output, &right.rows)?;
    // In Sokoban the only number is that of the game, which belongs to its verdict.
    if has_fights && !numbers_in(&text).eq(numbers_in(&right.figures)) {
        return None;
    }
    let verdicts = without(&text, &right.figures);
    let is_only_verdict = verdicts.is_some_and(|verdicts| verdicts.len() <= games.len());
    Some(match (is_only_verdict, has_fights) {
        (true, true) => Rule::Verdict,
        (true, false) => Rule::GameLine,
        (false, _) => Rule::Spelling,
    })
}

/// The lines of a right output, other than its verdicts.
#[derive(Default)]
struct Parts {
    rows: Vec<String>,
    figures: Vec<String>,
}

impl Parts {
    /// A dungeon's verdict is the last line of its report, and Sokoban's the first.
    fn add(&mut self, report: &str, rows: usize, has_fights: bool) {
        let mut lines = report.lines().map(str::to_owned);
        if has_fights {
            lines.next_back();
        } else {
            lines.next();
        }
        self.rows.extend(lines.by_ref().take(rows));
        self.figures.extend(lines);
    }
}

/// What is left of `lines`. None unless they have all of `wanted`, in order.
fn without<'a>(lines: &[&'a str], wanted: &[String]) -> Option<Vec<&'a str>> {
    let mut wanted = wanted.iter().peekable();
    let mut rest = Vec::new();
    for &line in lines {
        if wanted.next_if(|next| *next == line).is_none() {
            rest.push(line);
        }
    }
    wanted.peek().is_none().then_some(rest)
}

/// Each with its minus sign, if it has one.
fn numbers_in(lines: &[impl AsRef<str>]) -> impl Iterator<Item = &str> {
    let is_between = |letter: char| !letter.is_ascii_digit() && letter != '-';
    let words = lines
        .iter()
        .flat_map(move |line| line.as_ref().split(is_between));
    words.filter(|word| word.contains(|letter: char| letter.is_ascii_digit()))
}

//! What `judge` prints: in English or Korean, or as JSON.

use std::{ffi::OsStr, io, path::PathBuf, time::Duration};

use fluent_bundle::FluentArgs;
use serde_json::{Value, json};

use super::trace;
use crate::{
    judge::{
        Counterexample, Ending, Explanation, Fault, MOST_OUTPUT, Rule, first_difference, lines,
    },
    level::printable,
    words::Words,
};

const ENGLISH: &str = include_str!("../../../assets/locales/en/judge.ftl");
const KOREAN: &str = include_str!("../../../assets/locales/ko/judge.ftl");

/// Of each text in the report.
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 110;
const ERROR_LINES: usize = 10;

pub(crate) struct Finding {
    /// Of the input that it was cut down from.
    pub index: usize,
    pub found: Counterexample,
    pub explanation: Option<Explanation>,
}

pub(crate) struct Report {
    words: Words,
    cases: usize,
    seed: u64,
    time_limit: Duration,
    /// None if the program is right.
    pub finding: Option<Finding>,
    pub saved_to: Option<PathBuf>,
}

impl Report {
    pub fn new(cases: usize, seed: u64, time_limit: Duration) -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let words = match locale.split('-').next() {
            Some("ko") => Words::new("ko", &[ENGLISH, KOREAN]),
            _ => Words::new("en", &[ENGLISH]),
        };
        Self {
            words,
            cases,
            seed,
            time_limit,
            finding: None,
            saved_to: None,
        }
    }

    fn say(&self, id: &str, args: &[(&str, &dyn ToString)]) -> String {
        let args: FluentArgs = args
            .iter()
            .map(|(name, value)| (*name, value.to_string()))
            .collect();
        self.words.say(id, &args)
    }

    pub fn cannot_start(&self, program: &OsStr, error: &io::Error) -> String {
        self.say(
            "cannot-start",
            &[("program", &program.display()), ("reason", error)],
        )
    }

    pub fn shrinking(&self, index: usize) -> String {
        self.say("shrinking", &[("number", &(index + 1))])
    }

    pub fn text(&self) -> String {
        let Some(finding) = &self.finding else {
            return self.say("accepted", &[("cases", &self.cases), ("seed", &self.seed)]) + "\n";
        };
        let found = &finding.found;
        let mut parts = vec![
            self.headline(finding),
            self.listing("input", &lines(&found.case.input), 0),
        ];
        parts.extend(self.outputs(found));
        let errors = lines(&found.run.errors);
        if !errors.is_empty() {
            let last = &errors[errors.len().saturating_sub(ERROR_LINES)..];
            parts.push(self.listing("errors", last, 0));
        }
        if let Some(explanation) = &finding.explanation {
            parts.extend(self.explanation(found, explanation));
        }
        parts.push(self.way_to_replay(finding));
        parts.join("\n\n") + "\n"
    }

    fn headline(&self, finding: &Finding) -> String {
        let status = match finding.found.run.ending {
            Ending::Exited(status) => status.to_string(),
            _ => String::new(),
        };
        let mut lines = vec![self.say(
            finding.found.fault.id(),
            &[
                ("status", &status),
                ("seconds", &self.time_limit.as_secs_f64()),
                ("mib", &(MOST_OUTPUT >> 20)),
            ],
        )];
        if finding.found.fault != Fault::InputNotRead && !finding.found.run.has_read_input {
            lines.push(self.say("nothing-read", &[]));
        }
        let number = finding.index + 1;
        lines.push(self.say(
            "origin",
            &[
                ("number", &number),
                ("cases", &self.cases),
                ("seed", &self.seed),
            ],
        ));
        lines.join("\n")
    }

    /// The right output and the program's, each with a mark under the first difference.
    fn outputs(&self, found: &Counterexample) -> Vec<String> {
        let expected = found.case.expected();
        let Some(difference) = first_difference(&expected, &found.run.output) else {
            return vec![self.say("output-is-right", &[])];
        };
        let mut parts = Vec::new();
        for (heading, text) in [("expected", &expected), ("output", &found.run.output)] {
            let mut shown = lines(text);
            if shown.is_empty() {
                parts.push(self.say("no-output", &[]));
                continue;
            }
            // What comes before the difference is the same in both, and so is plain ASCII.
            let note = if difference.line < shown.len() {
                "differs"
            } else {
                "ends"
            };
            let mark = format!("{}^ {}", " ".repeat(difference.column), self.say(note, &[]));
            shown.insert(shown.len().min(difference.line + 1), &mark);
            parts.push(self.listing(heading, &shown, difference.line));
        }
        parts
    }

    /// Indented under a heading. Of a long text, only the lines around `focus`.
    fn listing(&self, heading: &str, lines: &[&str], focus: usize) -> String {
        let end = lines.len().min((focus + MOST_LINES / 2).max(MOST_LINES));
        let start = end.saturating_sub(MOST_LINES);
        let left_out = |count: usize| self.say("left-out", &[("count", &count)]);
        let mut shown = vec![self.say(heading, &[])];
        if start > 0 {
            shown.push(left_out(start));
        }
        for line in &lines[start..end] {
            let mut cut: String = line.chars().take(MOST_COLUMNS).collect();
            if cut.len() < line.len() {
                cut.push('…');
            }
            shown.push(printable(&cut.replace('\t', "    ")));
        }
        if end < lines.len() {
            shown.push(left_out(lines.len() - end));
        }
        shown.join("\n    ")
    }

    fn explanation(&self, found: &Counterexample, explanation: &Explanation) -> Vec<String> {
        let Explanation {
            game_index,
            turn,
            rules,
            hidden_rules,
            ..
        } = explanation;
        if rules == &[Rule::Spelling] {
            return vec![self.sentence(Rule::Spelling).replace("\n    ", "\n")];
        }
        let id = if found.case.games.len() > 1 {
            "turn-in-game"
        } else {
            "turn"
        };
        let mut when = vec![self.say(id, &[("turn", turn), ("game", &(game_index + 1))])];
        when.extend(trace_of(explanation));

        let mut why = vec![self.say("rules", &[])];
        for &rule in rules {
            why.push(self.sentence(rule));
        }
        let mut parts = vec![when.join("\n    "), why.join("\n  - ")];
        if !hidden_rules.is_empty() {
            let mut earlier = vec![self.say("hidden-rules", &[])];
            for &(turn, rule) in hidden_rules {
                earlier.push(self.say(
                    "at-turn",
                    &[("turn", &turn), ("rule", &self.sentence(rule))],
                ));
            }
            parts.push(earlier.join("\n  - "));
        }
        parts
    }

    fn sentence(&self, rule: Rule) -> String {
        self.say(&format!("rule-{rule:?}"), &[])
            .replace('\n', "\n    ")
    }

    fn way_to_replay(&self, finding: &Finding) -> String {
        let Some(path) = &self.saved_to else {
            return self.say("not-saved", &[]);
        };
        let mut path = path.display().to_string();
        if path.starts_with('-') {
            path.insert_str(0, "./");
        }
        let quoted = shlex::try_quote(&path).unwrap_or_default();
        let mut command = format!("rpg-extreme replay {}", printable(&quoted));
        if let Some(explanation) = &finding.explanation
            && explanation.game_index > 0
        {
            command += &format!(" --level {}", explanation.game_index + 1);
        }
        format!("{}\n    {command}", self.say("saved", &[]))
    }

    pub fn json(&self) -> Value {
        let mut report = json!({ "status": "accepted", "cases": self.cases, "seed": self.seed });
        let Some(Finding {
            index,
            found,
            explanation,
        }) = &self.finding
        else {
            return report;
        };
        let expected = found.case.expected();
        report["status"] = json!(found.fault.id());
        report["case"] = json!(index + 1);
        report["input"] = json!(found.case.input);
        report["expected"] = json!(expected);
        report["output"] = json!(found.run.output);
        report["stderr"] = json!(found.run.errors);
        if let Ending::Exited(status) = found.run.ending {
            report["exit_code"] = json!(status.code());
        }
        if let Some(difference) = first_difference(&expected, &found.run.output) {
            report["line"] = json!(difference.line + 1);
            report["column"] = json!(difference.column + 1);
        }
        if let Some(explanation) = explanation {
            report["game"] = json!(explanation.game_index + 1);
            report["turn"] = json!(explanation.turn);
            report["trace"] = json!(trace_of(explanation));
            report["rules"] = json!(explanation.rules);
        }
        report
    }
}

/// None for a move after the end, which is no turn.
fn trace_of(explanation: &Explanation) -> Option<String> {
    let was_played = explanation.game.turns() == explanation.turn;
    was_played.then(|| trace::line(&explanation.game, explanation.dir))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(source: &str) -> Vec<&str> {
        source
            .lines()
            .filter_map(|line| Some(line.split_once(" = ")?.0))
            .filter(|id| !id.starts_with(' '))
            .collect()
    }

    #[test]
    fn korean_has_every_sentence_and_every_rule_has_one() {
        assert_eq!(ids(ENGLISH), ids(KOREAN));
        let rule_sentences = ids(ENGLISH)
            .iter()
            .filter(|id| id.starts_with("rule-"))
            .count();
        assert_eq!(rule_sentences, Rule::Complete as usize + 1);
    }
}

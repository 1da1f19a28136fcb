//! Finds the turn at which a solution goes wrong, by giving it ever more of the moves.

use std::time::Instant;

use super::{
    case::Case,
    compare::first_difference,
    rule::{self, Rule},
    trial::{Counterexample, Fault, Solution, Stop, try_case},
    wording::fault_of_wording,
};
use crate::{level::Level, rules::Dir, turn::Game};

pub(crate) struct Explanation {
    /// The index of the game in the input.
    pub game_index: usize,
    /// From 1. It is past the game's last turn for a move that should have been ignored.
    pub turn: usize,
    pub dir: Dir,
    /// After that turn.
    pub game: Game,
    pub rules: Vec<Rule>,
    /// Rules of earlier turns that the output does not show at once, each with its last turn.
    pub hidden_rules: Vec<(usize, Rule)>,
}

/// None if no turn is to blame, or if the deadline comes first.
pub(crate) fn explain(
    solution: &impl Solution,
    found: &Counterexample,
    deadline: Instant,
) -> Result<Option<Explanation>, Stop> {
    let Some(game_index) = game_at_fault(found) else {
        return Ok(None);
    };
    let mut wording = fault_of_wording(&found.case.games, &found.run.output);
    let level = &found.case.games[game_index];
    let mut turn = 1;
    while turn < level.moves().len() {
        if Instant::now() > deadline {
            return Ok(None);
        }
        let mut drafts = found.case.drafts();
        drafts[game_index].info.moves.truncate(turn);
        if let Some(case) = Case::new(drafts, found.case.order)
            && let Some(earliest) = try_case(solution, case)?
        {
            wording = fault_of_wording(&earliest.case.games, &earliest.run.output);
            break;
        }
        turn += 1;
    }
    let mut explanation = describe(level, game_index, turn);
    if let Some(rule) = wording {
        // The board and the figures are right, so the turn was played right up to its verdict.
        explanation.hidden_rules.clear();
        explanation
            .rules
            .retain(|played| played.ends_game() && rule != Rule::Spelling);
        explanation.rules.insert(0, rule);
    }
    Ok(Some(explanation))
}

/// The one whose part of the output has the first difference.
fn game_at_fault(found: &Counterexample) -> Option<usize> {
    let is_silent = found.run.output.trim().is_empty();
    if found.fault != Fault::WrongAnswer || is_silent {
        return None;
    }
    let line = first_difference(&found.case.expected(), &found.run.output)?.line;
    let mut lines = 0;
    for (index, level) in found.case.games.iter().enumerate() {
        lines += Game::new(level).report(index + 1).lines().count();
        if line < lines {
            return Some(index);
        }
    }
    // It has printed more after the last.
    found.case.games.len().checked_sub(1)
}

fn describe(level: &Level, game_index: usize, turn: usize) -> Explanation {
    let mut game = Game::new(level);
    let mut hidden_rules = Vec::new();
    for &dir in &level.moves()[..turn - 1] {
        for rule in rule::play(&mut game, dir) {
            if rule.is_hidden() {
                hidden_rules.retain(|&(_, known)| known != rule);
                hidden_rules.push((game.turns(), rule));
            }
        }
    }
    let dir = level.moves()[turn - 1];
    let rules = rule::play(&mut game, dir);
    Explanation {
        game_index,
        turn,
        dir,
        game,
        rules,
        hidden_rules,
    }
}

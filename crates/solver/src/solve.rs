//! Hands a position to the solver for its kind of level.

#![warn(missing_docs)]

use rpg_extreme_engine::{
    level::{Level, RulesKind, Tally},
    rules::Dir,
    turn::{Game, Outcome},
};

use crate::{
    dungeon,
    search::{
        budget::Budget,
        control::Control,
        options::{Options, Route, Verdict},
    },
    sokoban, tower,
};

/// Searches for a win from the position that `played` leads to. Another thread may watch or cancel
/// through `control`.
pub fn solve(level: &Level, played: &[Dir], options: &Options, control: &Control) -> Verdict {
    solve_game(Game::replay(level, played), options, control)
}

pub(crate) fn solve_game(game: Game, options: &Options, control: &Control) -> Verdict {
    let level = game.level().clone();
    let outcome = game.outcome();
    let standing_still = Tally {
        turns: 0,
        pushes: 0,
        ..game.tally()
    };
    // The solvers offer their routes to the budget, which keeps the best.
    let budget = Budget::new(game, options, control);
    match outcome {
        Outcome::Won => {
            return Verdict::Solved(Route {
                optimal: true,
                ..Route::new(Vec::new(), budget.objective, standing_still)
            });
        }
        Outcome::Dead => return Verdict::Unsolvable,
        Outcome::Unfinished => {}
    }
    if let Some(known_win) = &options.start {
        budget.offer(known_win.clone());
    }
    match level.rules().kind() {
        RulesKind::Dungeon if level.is_tower() => tower::fewest_turns::search(&budget),
        RulesKind::Classic => tower::most_hp::search(&budget),
        RulesKind::Dungeon => dungeon::search(&budget),
        RulesKind::Sokoban => sokoban::search(&budget),
    }
    budget.into_verdict()
}

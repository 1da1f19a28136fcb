//! The best win from a position: the known wins are followed from it, and a search goes on from the
//! best of them. Its work is counted in steps, so the same question gets the same answer anywhere.

use rpg_extreme_engine::{
    level::{Level, Objective},
    rules::Dir,
    turn::Game,
};

use super::following::{follow_wins, follow_wins_in};
use crate::{
    search::{
        control::Control,
        options::{Options, Route, Verdict},
    },
    solve::{solve, solve_game},
};

/// Two or three seconds.
const STEPS_FOR_THE_MOST_HP: u64 = 300_000_000;
/// Under a second. No figure is shown of it, and a hint waits for it.
const STEPS_FOR_A_SHORT_WIN: u64 = 100_000_000;
/// About ten seconds more, while no win is known.
const STEPS_FOR_A_FIRST_WIN: u64 = 1_200_000_000;
/// About two seconds, for one of many questions.
const STEPS_FOR_A_PROBE: u64 = 250_000_000;
const MEMORY: usize = 512 << 20;

/// The best win after `played`. It is no worse than what [`follow_wins`] makes of `known`.
pub fn best_win(level: &Level, played: &[Dir], known: &[Vec<Dir>], control: &Control) -> Verdict {
    let steps = if level.objective() == Objective::Hp {
        STEPS_FOR_THE_MOST_HP
    } else {
        STEPS_FOR_A_SHORT_WIN
    };
    let search_on = |start: Option<Route>| {
        let options = Options {
            optimal: true,
            start: start.map(|route| route.moves),
            ..within(steps)
        };
        solve(level, played, &options, control)
    };
    let verdict = search_on(follow_wins(level, played, known));
    if verdict != Verdict::Unknown || control.is_cancelled() {
        return verdict;
    }
    match solve(level, played, &within(STEPS_FOR_A_FIRST_WIN), control) {
        Verdict::Solved(first) => search_on(Some(first)),
        verdict => verdict,
    }
}

/// Whether `game` can be won at all. It searches only if no known win can be followed from there.
pub fn any_win(mut game: Game, known: &[Vec<Dir>], control: &Control) -> Verdict {
    match follow_wins_in(&mut game, known) {
        Some(route) => Verdict::Solved(route),
        None => solve_game(game, &within(STEPS_FOR_A_PROBE), control),
    }
}

fn within(steps: u64) -> Options {
    Options {
        time: None,
        steps: Some(steps),
        memory: MEMORY,
        settles_ties: false,
        ..Options::default()
    }
}

//! How long the review of a win takes, until its rows can be shown.
//!
//! The level is the Ministry unless a file is given. The wins are the level's own, and a poor one: the
//! first that the solver finds.

mod support;

use std::time::Instant;

use rpg_extreme::{
    level::Collection,
    solver::{Control, Options, solve},
};
use rpg_extreme_solver::review;

const RUNS: usize = 5;
const TARGET_SECONDS: f64 = 2.0;

fn main() {
    let path = support::arguments()
        .pop()
        .unwrap_or(support::MINISTRY.to_owned());
    let file = Collection::read(&std::fs::read(path).unwrap());
    let level = file.level(0).unwrap();
    let first_win = solve(level, &[], &Options::default(), &Control::default());
    let first_win = first_win.route().map_or(&[][..], |route| &route.moves);
    for (name, win) in [("own moves", level.moves()), ("first win", first_win)] {
        let mut seconds = Vec::new();
        let mut rows = 0;
        for _ in 0..RUNS {
            let started = Instant::now();
            rows = review(level, win, &Control::default()).len();
            seconds.push(started.elapsed().as_secs_f64());
        }
        let median = support::quantile(&seconds, 0.5);
        let turns = win.len();
        println!("{name}, {turns} turns: {rows} rows in {median:.3} s (target {TARGET_SECONDS} s)");
    }
}

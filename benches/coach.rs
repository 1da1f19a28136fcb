//! The coach in the Ministry: following its par, and "Best HP" after a harmless step.
//! A file that is given takes the Ministry's place. It needs stored moves that win.

mod support;

use std::time::Instant;

use rpg_extreme::{
    level::{Collection, Level},
    rules::Dir,
    turn::Game,
};
use rpg_extreme_solver::{Control, Knowledge, Plan, Standing, best_win};

/// Spread evenly along the stored route.
const POSITIONS: usize = 40;

fn milliseconds<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed().as_secs_f64() * 1000.0);
    result
}

fn report(what: &str, times: &[f64]) {
    let [median, most] = [0.5, 1.0].map(|share| support::quantile(times, share));
    let count = times.len();
    println!("{what}: {median:.1} ms at the median of {count}, and {most:.1} ms at most");
}

fn turns_along(route: &[Dir]) -> impl Iterator<Item = usize> {
    (0..POSITIONS).map(|index| route.len() * index / POSITIONS)
}

fn follow_par(level: &Level) {
    let plan = Plan::of(&Game::replay(level, level.moves()));
    let mut times = Vec::new();
    for _ in 0..POSITIONS {
        let start = Game::new(level);
        assert!(milliseconds(&mut times, || plan.follow(&start)).is_won);
    }
    let what = format!("following {} turns from the start", level.moves().len());
    report(&what, &times);
}

/// Each harmless step off the best route, after one search from the start.
fn step_aside(level: &Level) {
    let mut knowledge = Knowledge::new(level);
    let mut times = Vec::new();
    let verdict = milliseconds(&mut times, || {
        best_win(level, &[], &[], &Control::default())
    });
    let best = verdict.route().expect("the level can be won");
    println!("the first search: {:?} HP in {:.0} ms", best.hp, times[0]);
    knowledge.add_search(&[], &verdict);

    times.clear();
    for turns in turns_along(&best.moves) {
        let played = &best.moves[..turns];
        let before = knowledge.prospect(&Game::replay(level, played), played);
        for dir in Dir::ALL.into_iter().filter(|&dir| dir != best.moves[turns]) {
            let played = [played, &[dir]].concat();
            let game = Game::replay(level, &played);
            let after = milliseconds(&mut times, || knowledge.prospect(&game, &played));
            if after.situation == before.situation {
                assert!(after.score >= before.score && after.standing != Standing::Unsearched);
            } else {
                times.pop();
            }
        }
    }
    report("\"Best HP\" after a harmless step", &times);
}

fn main() {
    let path = support::arguments()
        .pop()
        .unwrap_or(support::MINISTRY.to_owned());
    let file = Collection::open(path);
    let level = file.level(0).expect("the file has a valid level");
    follow_par(level);
    step_aside(level);
}

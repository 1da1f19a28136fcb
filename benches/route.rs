//! How long an edit of a route takes, until the game has confirmed its new end.
//!
//! The route is the Ministry's par route, unless a file with stored moves is given.

mod support;

use std::time::Instant;

use rpg_extreme::{level::Collection, turn::Game};
use rpg_extreme_solver::{Outline, Revised, Revision};

const RUNS: usize = 21;
const TARGET_MILLISECONDS: f64 = 30.0;

fn time(name: &str, edit: impl Fn() -> Revised) {
    let mut milliseconds = Vec::new();
    let mut revised = edit();
    for _ in 0..RUNS {
        let started = Instant::now();
        revised = edit();
        milliseconds.push(started.elapsed().as_secs_f64() * 1000.0);
    }
    let median = support::quantile(&milliseconds, 0.5);
    let followed = revised.moves.len() - revised.kept_turns;
    let outcome = revised.outline.outcome;
    println!(
        "{name}: {median:.1} ms (target {TARGET_MILLISECONDS}), {followed} turns followed, {outcome:?}"
    );
}

fn main() {
    let path = support::arguments()
        .pop()
        .unwrap_or(support::MINISTRY.to_owned());
    let file = Collection::open(path);
    let level = file.level(0).unwrap();
    let moves = level.moves();
    let outline = Outline::of(&Game::replay(level, moves), &[]);
    let count = outline.decisions.len();
    println!("{} turns, {count} decisions", moves.len());

    let moved = |from: usize, to| Revision::Move {
        decisions: from..from + 1,
        to,
    };
    for (name, revision) in [
        ("the second decision first", moved(1, 0)),
        ("the first decision two later", moved(0, 3)),
        ("the last decision first", moved(count - 1, 0)),
        ("the first decision deleted", Revision::Delete(0..1)),
        ("one in the middle earlier", moved(count / 2, count / 2 - 1)),
    ] {
        time(name, || outline.revise(level, moves, &revision));
    }
    time("a step on the board at the start", || {
        outline.resume(level, &moves[..1], 0)
    });
}

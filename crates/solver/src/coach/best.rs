//! The best win from a position: the known wins are followed from it, and a search goes on from the
//! best of them. Its work is counted in steps, so the same question gets the same answer anywhere.

use rpg_extreme_engine::{
    level::{Level, Tally},
    rules::Dir,
    turn::{Game, Outcome},
};

use crate::{
    plan::{Follower, Plan},
    search::{
        control::Control,
        options::{Options, Route, Verdict},
    },
    solve::solve,
};

/// Two or three seconds.
const STEPS_FOR_THE_BEST: u64 = 300_000_000;
/// About ten seconds more, while no win is known.
const STEPS_FOR_ANY_WIN: u64 = 1_200_000_000;
const MEMORY: usize = 512 << 20;

/// The best win after `played`. It is no worse than what [`follow_wins`] makes of `known`.
pub fn best_win(level: &Level, played: &[Dir], known: &[Vec<Dir>], control: &Control) -> Verdict {
    let search_on = |start: Option<Route>| {
        let options = Options {
            optimal: true,
            start: start.map(|route| route.moves),
            ..within(STEPS_FOR_THE_BEST)
        };
        solve(level, played, &options, control)
    };
    let verdict = search_on(follow_wins(level, played, known));
    if verdict != Verdict::Unknown || control.is_cancelled() {
        return verdict;
    }
    match solve(level, played, &within(STEPS_FOR_ANY_WIN), control) {
        Verdict::Solved(first) => search_on(Some(first)),
        verdict => verdict,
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

/// The best that comes of following the level's own moves, and each of `known`, after `played`.
/// Those are whole games from the start. It takes no search.
pub fn follow_wins(level: &Level, played: &[Dir], known: &[Vec<Dir>]) -> Option<Route> {
    let mut game = Game::replay(level, played);
    let follower = Follower::new(&game);
    let mut routes = Vec::new();
    for win in known.iter().map(Vec::as_slice).chain([level.moves()]) {
        if let Some(rest) = win.strip_prefix(played) {
            routes.extend(confirm(&mut game, rest));
        }
        let followed = follower.follow(&Plan::of(&Game::replay(level, win)));
        if followed.is_won {
            routes.extend(confirm(&mut game, &followed.moves));
        }
    }
    let objective = level.objective();
    (routes.into_iter()).min_by_key(|route| objective.rank(route.tally()))
}

/// None unless `moves` win. It leaves `game` as it was.
fn confirm(game: &mut Game, moves: &[Dir]) -> Option<Route> {
    let before = game.tally();
    game.play_all(moves);
    let after = game.tally();
    let is_won = game.outcome() == Outcome::Won;
    game.rewind(before.turns);
    let tally = Tally {
        turns: after.turns - before.turns,
        pushes: after.pushes - before.pushes,
        ..after
    };
    let objective = game.level().objective();
    is_won.then(|| Route::new(moves[..tally.turns].to_vec(), objective, tally))
}

//! Wins that come of following known ones, with no search. The game confirms each.

use rpg_extreme_engine::{
    level::{Level, Tally},
    rules::Dir,
    turn::{Game, Outcome},
};
use serde::{Deserialize, Serialize};

use crate::{
    plan::{Follower, MOST_WORK, Plan},
    search::options::Route,
};

/// The best that comes of following the level's own moves, and each of `known`, after `played`.
/// Those are whole games from the start.
pub fn follow_wins(level: &Level, played: &[Dir], known: &[Vec<Dir>]) -> Option<Route> {
    let mut game = Game::replay(level, played);
    let lines = known.iter().map(Vec::as_slice).chain([level.moves()]);
    let mut routes = Vec::from_iter(follow_wins_in(&mut game, known));
    for rest in lines.filter_map(|line| line.strip_prefix(played)) {
        routes.extend(confirm(&mut game, rest));
    }
    best_of(level, routes)
}

/// The same by their plans alone. It leaves `game` as it was.
pub(super) fn follow_wins_in(game: &mut Game, known: &[Vec<Dir>]) -> Option<Route> {
    let level = game.level().clone();
    let lines = known.iter().map(Vec::as_slice).chain([level.moves()]);
    let lines = lines.filter(|line| !line.is_empty());
    let plans: Vec<Plan> = lines
        .map(|line| Plan::of(&Game::replay(&level, line)))
        .collect();
    follow_plans(game, &plans)
}

/// The best win that any of `plans` leads to, as the game confirms it. It leaves `game` as it was.
fn follow_plans(game: &mut Game, plans: &[Plan]) -> Option<Route> {
    if plans.is_empty() {
        return None;
    }
    let follower = Follower::new(game);
    let mut routes = Vec::new();
    let mut work_left = MOST_WORK;
    for plan in plans {
        let followed = follower.follow_within(plan, &mut work_left);
        if followed.is_won {
            routes.extend(confirm(game, &followed.moves));
        }
    }
    best_of(game.level(), routes)
}

/// A win that is kept for trying on other versions of its level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Precedent {
    /// They still win where the whole board has been shifted.
    pub moves: Vec<Dir>,
    /// It still wins where the ways or the numbers have changed.
    plan: Plan,
}

impl Precedent {
    /// None unless `moves` win `level`.
    pub fn new(level: &Level, moves: &[Dir]) -> Option<Self> {
        let game = Game::replay(level, moves);
        (game.outcome() == Outcome::Won).then(|| Self {
            moves: moves.to_vec(),
            plan: Plan::of(&game),
        })
    }

    /// The win that it leads to in `level`.
    pub fn follow_in(&self, level: &Level) -> Option<Route> {
        let mut game = Game::new(level);
        let replayed = confirm(&mut game, &self.moves);
        let followed = follow_plans(&mut game, std::slice::from_ref(&self.plan));
        best_of(level, replayed.into_iter().chain(followed))
    }
}

/// The best win from the start that the level's own moves, or any of `precedents`, lead to.
pub fn follow_precedents(level: &Level, precedents: &[Precedent]) -> Option<Route> {
    let followed = precedents.iter().filter_map(|it| it.follow_in(level));
    best_of(
        level,
        follow_wins(level, &[], &[]).into_iter().chain(followed),
    )
}

fn best_of(level: &Level, routes: impl IntoIterator<Item = Route>) -> Option<Route> {
    let rank = |route: &Route| level.objective().rank(route.tally());
    routes.into_iter().min_by_key(rank)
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

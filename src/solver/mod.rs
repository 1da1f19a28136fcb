//! Solvers for both games: a proof where one is in reach, and otherwise the best route found.
//!
//! ```
//! use rpg_extreme::{level::{Collection, moves}, solver::{self, Control, Options, Verdict}};
//!
//! let file = Collection::read(b"######\n#@$ .#\n######\n");
//! let verdict = solver::solve(file.level(0).unwrap(), &[], &Options::default(), &Control::default());
//! let Verdict::Solved(route) = verdict else { panic!("it can be won") };
//! assert_eq!(moves::letters(&route.moves), "RR");
//! ```

mod blame;
mod budget;
mod drag;
mod dungeon;
pub(crate) mod generate;
mod optimist;
mod site;
mod sokoban;
#[cfg(test)]
mod tests;
mod tower;

use std::time::Duration;

pub(crate) use blame::{Cost, cost_of_last_turn};
use budget::Budget;
pub use budget::{Control, Limit, Progress};
pub(crate) use drag::Drag;
pub(crate) use sokoban::Deadlocks;

use crate::{
    level::{Level, Rules, limits},
    rules::Dir,
    turn::{Game, Happening, Outcome},
};

/// How hard to search. Whichever limit comes first ends the search, which then answers with what it has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Keep shortening after the first win, until there is a proof.
    pub optimal: bool,
    /// What a Sokoban route is measured in. Of two that are equal in it, the shorter in the other is better.
    pub metric: Metric,
    /// A win from the position that is asked about, to start from. The answer is never worse.
    pub start: Option<Vec<Dir>>,
    /// A limit in time. The default is 10 seconds.
    pub time: Option<Duration>,
    /// A limit in units of work for each thread. Alone and on one thread it gives the same answer on every run.
    pub steps: Option<u64>,
    /// How many threads may search. The default is 1.
    pub threads: usize,
    /// A limit on the searches' tables, in bytes. The default is 1 GiB.
    pub memory: usize,
}

impl Default for Options {
    fn default() -> Self {
        let (metric, time) = (Metric::Pushes, Some(Duration::from_secs(10)));
        Self { optimal: false, metric, start: None, time, steps: None, threads: 1, memory: 1 << 30 }
    }
}

/// The two lengths of a Sokoban route. A dungeon's has only its turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Metric {
    /// The moves that push a crate
    Pushes,
    /// All moves
    Moves,
}

impl Metric {
    /// A route's length, and then what breaks a tie.
    pub(crate) fn rank(self, pushes: usize, moves: usize) -> (usize, usize) {
        match self {
            Self::Pushes => (pushes, moves),
            Self::Moves => (moves, pushes),
        }
    }
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A win, checked by playing it.
    Solved(Route),
    /// A proof that no win exists.
    Unsolvable,
    /// Neither, within the limits. [`Progress::limit`] says which was reached.
    Unknown,
}

/// A way to win from the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The moves still to make.
    pub moves: Vec<Dir>,
    /// Their turns in a dungeon, and in Sokoban what [`Options::metric`] counts.
    pub length: usize,
    /// How many of them move a crate.
    pub pushes: usize,
    /// Whether it is proven that no route is shorter.
    pub optimal: bool,
}

impl Verdict {
    /// The route, if there is one.
    pub fn route(&self) -> Option<&Route> {
        if let Self::Solved(route) = self { Some(route) } else { None }
    }
}

/// Searches for a win from the position that `played` leads to. Another thread may watch or cancel through `control`.
pub fn solve(level: &Level, played: &[Dir], options: &Options, control: &Control) -> Verdict {
    solve_game(Game::replay(level, played), options, control)
}

fn solve_game(mut game: Game, options: &Options, control: &Control) -> Verdict {
    let (budget, level) = (Budget::new(options, control), game.level().clone());
    match game.outcome() {
        Outcome::Won => return Verdict::Solved(Route { moves: Vec::new(), length: 0, pushes: 0, optimal: true }),
        Outcome::Dead => return Verdict::Unsolvable,
        Outcome::Unfinished => {}
    }
    // The searches work on models of the game. Only the game itself says that a route wins.
    let confirm = |game: &mut Game, mut moves: Vec<Dir>| {
        let (turns, pushes) = (game.turns(), game.pushes());
        game.play_all(&moves);
        moves.truncate(game.turns() - turns);
        let (has_won, pushes) = (game.outcome() == Outcome::Won, game.pushes() - pushes);
        game.rewind(turns);
        let rank = match level.rules() {
            Rules::Dungeon => (moves.len(), 0),
            Rules::Sokoban => options.metric.rank(pushes, moves.len()),
        };
        has_won.then_some((Route { moves, length: rank.0, pushes, optimal: false }, rank))
    };
    if let Some((route, rank)) = options.start.clone().and_then(|moves| confirm(&mut game, moves)) {
        budget.offer(rank, || Some(route.moves));
    }
    match level.rules() {
        Rules::Dungeon if level.is_tower() => tower::search(&game, &budget),
        Rules::Dungeon => dungeon::search(&game, &budget),
        Rules::Sokoban => sokoban::search(&game, &budget),
    }
    match budget.into_findings() {
        (None, true) => Verdict::Unsolvable,
        (None, false) => Verdict::Unknown,
        (Some(moves), _) if game.turns() + moves.len() > limits::MOVES => {
            control.note_limit(Limit::Moves);
            Verdict::Unknown
        }
        (Some(moves), optimal) => {
            let route = confirm(&mut game, moves);
            debug_assert!(route.is_some(), "a search offered a route that does not win");
            route.map_or(Verdict::Unknown, |(route, _)| Verdict::Solved(Route { optimal, ..route }))
        }
    }
}

/// What happens in each turn of `moves`, from where `game` stands.
fn happenings_of(game: &Game, moves: &[Dir]) -> Vec<Vec<Happening>> {
    let mut copy = Game::replay(game.level(), &game.moves());
    copy.play_all(moves);
    (game.turns() + 1..=copy.turns()).map(|turn| copy.happenings(turn).to_vec()).collect()
}

/// The seeded generator that every search and generator uses: the same on every machine.
#[derive(Clone)]
struct Dice(oorandom::Rand32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A number under `count`, or 0 where `count` is 0.
    fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.rand_u32()) * count as u64) >> 32) as usize
    }

    fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

/// A number that looks random, for hashing a set by the exclusive or of its members'.
fn zobrist(member: u32) -> u64 {
    let mixed = (u64::from(member) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 29
}

fn has_bit(bits: &[u64], index: u32) -> bool {
    bits[index as usize / 64] >> (index % 64) & 1 == 1
}

fn flip_bit(bits: &mut [u64], index: u32) {
    bits[index as usize / 64] ^= 1 << (index % 64);
}

fn ones(bits: &[u64]) -> impl Iterator<Item = u32> {
    bits.iter().zip(0..).flat_map(|(&word, index): (_, u32)| {
        let rest = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rest.take_while(|&rest| rest != 0).map(move |rest| index * 64 + rest.trailing_zeros())
    })
}

//! The known wins of a level, and the best that they give from a position.

use rpg_extreme_engine::{
    level::{Level, Rank, Tally},
    rules::Dir,
    turn::{Game, Outcome},
};

use super::situation::{Situation, Standpoint};
use crate::plan::Plan;

/// Beyond this, the one that has gone unused for longest is dropped, unless it is the best.
const MOST_WINS: usize = 100;
/// For one question, which is answered between two frames.
const MOST_FOLLOWED: usize = 8;
const MOST_WORK: usize = 3_000_000;

/// A whole game, which the game itself has confirmed.
pub(super) struct Win {
    pub moves: Vec<Dir>,
    pub tally: Tally,
    pub rank: Rank,
    plan: Plan,
    /// The last turn at which it is needed. A win that is no worse, and the same up to there, takes
    /// its place.
    needed_until: usize,
    /// Those that it has been the answer in.
    situations: Vec<Situation>,
}

impl Win {
    fn shared_turns(&self, moves: &[Dir]) -> usize {
        let pairs = self.moves.iter().zip(moves);
        pairs.take_while(|(own, other)| own == other).count()
    }

    fn covers(&self, other: &Self) -> bool {
        self.rank.cost <= other.rank.cost && self.shared_turns(&other.moves) >= other.needed_until
    }
}

pub(super) struct Wins {
    level: Level,
    /// The one that was used last is at the end.
    list: Vec<Win>,
}

impl Wins {
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            list: Vec::new(),
        }
    }

    /// The one that was used last comes first.
    pub fn latest_first(&self) -> impl Iterator<Item = &Win> {
        self.list.iter().rev()
    }

    pub fn best_first(&self) -> Vec<&Win> {
        let mut wins: Vec<&Win> = self.latest_first().collect();
        wins.sort_by_key(|win| win.rank);
        wins
    }

    /// Each that shares more turns with `played` than every better one. The nearest comes first.
    pub fn nearest(&self, played: &[Dir]) -> Vec<&Win> {
        let mut nearest = Vec::new();
        let mut most_shared = None;
        for win in self.best_first() {
            let shared = Some(win.shared_turns(played));
            if shared > most_shared {
                most_shared = shared;
                nearest.push(win);
            }
        }
        nearest.reverse();
        nearest
    }

    /// The best that begins with `played`.
    pub fn through(&self, played: &[Dir]) -> Option<&Win> {
        self.index_through(played).map(|index| &self.list[index])
    }

    fn index_through(&self, played: &[Dir]) -> Option<usize> {
        let indices = (0..self.list.len()).rev();
        indices
            .filter(|&index| self.list[index].moves.starts_with(played))
            .min_by_key(|&index| self.list[index].rank)
    }

    pub fn has_answer_in(&self, situation: Situation) -> bool {
        let is_answer = |win: &Win| win.situations.contains(&situation);
        self.list.iter().any(is_answer)
    }

    /// Keeps `moves` if they win. They are needed for the positions up to turn `needed_until`.
    pub fn add(&mut self, moves: &[Dir], needed_until: usize) {
        if let Some(known) = self.list.iter_mut().find(|win| win.moves == moves) {
            known.needed_until = known.needed_until.max(needed_until);
            return;
        }
        let game = Game::replay(&self.level, moves);
        if game.outcome() != Outcome::Won {
            return;
        }
        let mut new = Win {
            moves: moves[..game.turns()].to_vec(),
            tally: game.tally(),
            rank: self.level.objective().rank(game.tally()),
            plan: Plan::of(&game),
            needed_until: needed_until.min(game.turns()),
            situations: Vec::new(),
        };
        let covered: Vec<Win> = self.list.extract_if(.., |old| new.covers(old)).collect();
        for old in covered {
            new.needed_until = new.needed_until.max(old.needed_until);
            new.situations.extend(old.situations);
        }
        self.list.push(new);
        if self.list.len() > MOST_WINS {
            let is_oldest_best = self.index_through(&[]) == Some(0);
            self.list.remove(usize::from(is_oldest_best));
        }
    }

    /// Follows the wins from `here`, and keeps the best that comes of it.
    pub fn best_from(&mut self, here: &Standpoint) -> Option<&Win> {
        if let Some(moves) = self.better_by_following(here) {
            self.add(&moves, here.played.len());
        }
        let mut best = self.list.remove(self.index_through(here.played)?);
        best.needed_until = best.needed_until.max(here.played.len());
        if !best.situations.contains(&here.situation) {
            best.situations.push(here.situation);
        }
        self.list.push(best);
        self.list.last()
    }

    /// A whole game that beats every known one which comes by `here`.
    fn better_by_following(&self, here: &Standpoint) -> Option<Vec<Dir>> {
        let follower = here.follower.as_ref()?;
        let mut to_beat = self.through(here.played).map(|win| win.rank);
        let mut best = None;
        let mut work_left = MOST_WORK;
        for win in self.worth_following(here) {
            let followed = follower.follow_within(&win.plan, &mut work_left);
            let rank = self.level.objective().rank(Tally {
                turns: here.played.len() + followed.moves.len(),
                pushes: here.pushes + followed.pushes,
                ..followed.tally()
            });
            if followed.is_won && to_beat.is_none_or(|to_beat| rank < to_beat) {
                to_beat = Some(rank);
                best = Some([here.played, &followed.moves].concat());
            }
        }
        best
    }

    /// The likeliest first: the answer in this situation, the latest, the nearest and the best.
    /// No two have the same plan.
    fn worth_following(&self, here: &Standpoint) -> Vec<&Win> {
        let by_rank = self.best_first();
        let answers = by_rank.iter().copied();
        let answer = answers.filter(|win| win.situations.contains(&here.situation));
        let candidates = (answer.take(1))
            .chain(self.list.last())
            .chain(self.nearest(here.played))
            .chain(by_rank.iter().copied());
        let mut chosen: Vec<&Win> = Vec::new();
        for win in candidates {
            let is_new = !chosen.iter().any(|other| other.plan.is_like(&win.plan));
            if is_new && chosen.len() < MOST_FOLLOWED {
                chosen.push(win);
            }
        }
        chosen
    }
}

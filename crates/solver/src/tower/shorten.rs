//! Local search on a winning route: it drops, moves and adds actions, and now and then takes a
//! slightly longer route to get out of a local best. A change is kept only if it still wins. Where
//! HP is the score, a route with more of it is taken at any length, and one with less never. It
//! proves nothing.

use super::{
    map::Map,
    tree::Tree,
    walk::{Action, Walker},
};
use crate::{dice::Dice, search::budget::Meter};
use rpg_extreme_engine::{level::Rank, rules::Step};

/// The shortener may fill one part in this many of the memory, and so may a beam.
pub(super) const MEMORY_PARTS: usize = 4;

pub(super) struct Shortener<'a> {
    /// One line of nodes, which `trial` is played into.
    tree: Tree<'a>,
    /// How many of its actions are those of `route`.
    shared: usize,
    walker: Walker,
    route: Vec<Action>,
    turns: u32,
    /// What the route leaves, or 0 where that does not count.
    hp: u32,
    trial: Vec<Action>,
    /// The fewest turns since this route was taken up, and the best of all routes.
    least: u32,
    best: Option<Best>,
}

#[derive(Clone)]
struct Best {
    rank: Rank,
    turns: u32,
    hp: u32,
    route: Vec<Action>,
}

impl<'a> Shortener<'a> {
    pub fn new(map: &'a Map) -> Self {
        let route = Vec::new();
        let trial = Vec::new();
        Self {
            tree: Tree::new(map),
            shared: 0,
            walker: Walker::new(map),
            route,
            turns: u32::MAX,
            hp: 0,
            trial,
            least: u32::MAX,
            best: None,
        }
    }

    /// Offers a route, and works on it from now on, if there is room for all its positions.
    pub fn consider(&mut self, route: Vec<Action>, meter: &mut Meter) {
        if route.len() * self.tree.bytes_per_node() > meter.memory / MEMORY_PARTS {
            return;
        }
        self.trial = route;
        self.shared = 0;
        self.least = u32::MAX;
        self.hp = 0;
        self.play(0, u32::MAX, meter);
    }

    pub fn resume_best(&mut self) {
        if let Some(Best {
            turns, hp, route, ..
        }) = self.best.clone()
        {
            self.hp = hp;
            self.route = route;
            self.turns = turns;
            self.least = turns;
            self.shared = 0;
        }
    }

    /// Takes `steps`, and as many again after each gain.
    pub fn run(&mut self, meter: &mut Meter, dice: &mut Dice, steps: u64) {
        let mut until = meter.steps.saturating_add(steps);
        while self.route.len() > 1 && meter.steps < until && meter.spend(20) {
            let kept = self.propose(dice, meter);
            let least = self.least;
            let slack = if dice.below(4) == 0 {
                dice.below(7) as u32
            } else {
                0
            };
            // It may drift above the best by a few turns, and by more on a long route.
            let farthest = least.saturating_add(4 + least / 40);
            let limit = self.turns.max((self.turns + slack).min(farthest));
            self.play(kept, limit, meter);
            if self.least < least {
                until = meter.steps.saturating_add(steps);
            }
        }
    }

    /// Puts a changed route in `trial`, and returns how many of its first actions are unchanged.
    fn propose(&mut self, dice: &mut Dice, meter: &mut Meter) -> usize {
        let last = self.route.len() - 1;
        let at = dice.below(last);
        let widest = [1, 1, 2, 4, 8][dice.below(5)];
        let end = (at + dice.between(1, widest)).min(last);
        self.trial.clone_from(&self.route);
        match dice.below(8) {
            0 | 1 => {
                self.trial.drain(at..end);
            }
            2 => self.trial[at..(end + 1).min(last)].reverse(),
            3 => {
                let to = (end + 1 + dice.below(12)).min(last);
                self.trial[at..to].rotate_left(end - at);
            }
            // Something that is near at this point is done now, and perhaps something else is left
            // out.
            kind => {
                self.catch_up(at);
                let mut wanted = dice.between(1, 6);
                let mut near = None;
                meter.spend(
                    self.walker
                        .explore(&self.tree.position(at as u32), |action| {
                            near = Some(action);
                            wanted -= 1;
                            wanted > 0
                        }),
                );
                let Some(near) = near else { return at };
                match self.trial[at..last]
                    .iter()
                    .position(|action| action.is_like(&near))
                    .map(|later| at + later)
                {
                    Some(later) => {
                        let run = (end - at).min(last - later);
                        self.trial[at..later + run].rotate_right(run);
                    }
                    None => {
                        self.trial.insert(at, near);
                        if kind > 4 {
                            let dropped = dice.between(at.saturating_sub(10), last);
                            self.trial
                                .drain(dropped..(dropped + end - at).min(last + 1));
                            return at.min(dropped);
                        }
                    }
                }
            }
        }
        at
    }

    /// Makes the tree hold the first `count` actions of the route.
    fn catch_up(&mut self, count: usize) {
        self.shared = self.shared.min(count);
        self.tree.truncate(self.shared as u32 + 1);
        while self.shared < count
            && let Some(node) = self.tree.after(self.shared as u32, self.route[self.shared])
        {
            self.shared = self.tree.add(node) as usize;
        }
    }

    /// Plays the trial on from action `kept`, leaving out what cannot be done, and adopts it if it
    /// wins by `limit`.
    fn play(&mut self, kept: usize, limit: u32, meter: &mut Meter) {
        /// A trial that has come apart is not worth playing out.
        const MOST_SKIPPED: usize = 3;
        self.catch_up(kept);
        let mut id = kept as u32;
        let mut skipped = 0;
        for wanted in &self.trial[kept..] {
            let position = self.tree.position(id);
            let mut found = None;
            if !matches!(wanted.step, Step::Enter(cell) if position.is_clear(cell)) {
                let work = self.walker.explore(&position, |action| {
                    found = Some(action).filter(|action| action.is_like(wanted));
                    found.is_none()
                });
                if !meter.spend(work) && !meter.may_finish(work) {
                    return;
                }
            }
            let Some(action) = found else {
                skipped += 1;
                if skipped > MOST_SKIPPED {
                    return;
                }
                continue;
            };
            let Some(node) = self.tree.after(id, action) else {
                return;
            };
            id = self.tree.add(node);
            if node.hero.is_classic {
                if node.is_won && (node.hero.hp, limit) >= (self.hp, node.turns) {
                    return self.adopt(id, meter);
                }
            } else if self.tree.least_cost(id) > limit {
                return;
            } else if node.is_won {
                return self.adopt(id, meter);
            }
            if node.is_won {
                return;
            }
        }
    }

    /// Makes the tree's line, which ends in the win `id`, the route.
    fn adopt(&mut self, id: u32, meter: &mut Meter) {
        let won = self.tree.nodes[id as usize];
        if won.hero.is_classic && won.hero.hp > self.hp {
            self.hp = won.hero.hp;
            self.least = u32::MAX;
        }
        self.route = self.tree.nodes[1..]
            .iter()
            .map(|node| node.action)
            .collect();
        self.turns = won.turns;
        self.shared = id as usize;
        self.least = self.least.min(won.turns);
        let rank = meter.budget.objective.rank(won.tally());
        if self.best.as_ref().is_none_or(|best| rank < best.rank) {
            self.best = Some(Best {
                rank,
                turns: self.turns,
                hp: self.hp,
                route: self.route.clone(),
            });
            if meter.budget.would_take(rank)
                && let Some(moves) = self
                    .tree
                    .moves(id, &mut self.walker, &mut |work| meter.may_finish(work))
            {
                meter.offer(moves);
            }
        }
    }
}

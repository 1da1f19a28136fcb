//! Beam search: quick to find some win in a large tower. It drops positions on a guess, so it proves
//! nothing.
//!
//! A layer is the positions with the same number of things cleared. Pushes and traps stay in their
//! layer, where those that do something new go first, so that a crate gets to every cell it can
//! before crates are tried in combination.

use std::{cmp::Reverse, collections::BinaryHeap};

use rpg_extreme_engine::rules::{Accessory, Cell, Colour, Dir, Item, Step, Worn};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{crate_distance::CrateDistance, weights::TowerWeights};
use crate::{
    dice::Dice,
    fights::site::Site,
    search::{budget::Meter, proof::PositionId},
    tower::board::{
        hope::Hope,
        map::Map,
        tree::{ROOT, Tree, TreeNode},
        walk::{Action, Walker},
    },
};

/// How many of the nearest things that can be cleared are tried from a position.
const CHOICES: usize = 12;
/// Among thousands of crates, only the nearest are pushed.
const MOST_ACTIONS: usize = 400;
/// The steps that the test for hope may take.
const PATIENCE: usize = 10_000;
/// How many positions a layer tries within itself for each of its width: the fewer ways on there
/// are, the likelier it is that the crates are what matters.
const STAYS_WHILE_STUCK: usize = 150;
const STAYS_OTHERWISE: usize = 4;
/// A step grows staler each time that the number of its uses in a layer doubles, up to this.
const STALEST: u32 = 3;
/// A beam may fill one part in this many of the memory.
const MEMORY_PARTS: usize = 4;

const CELLS_SET_UP_IN_A_STEP: usize = 4;
const STEPS_PER_REPEAT: usize = 10;
const STEPS_PER_POSITION: usize = 20;
const STEPS_PER_ACTION: usize = 25;
const STEPS_PER_PUSH: usize = 40;

/// What tells two positions of a layer apart.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    board: u64,
    here: Cell,
    worn: Worn,
    /// Only where less HP may be better.
    hp: Option<u32>,
    /// They differ where different things were bought.
    gems: [u32; 2],
}

impl Key {
    fn of(node: &TreeNode) -> Self {
        let hero = &node.hero;
        Self {
            board: node.hash,
            here: node.here,
            worn: hero.worn,
            hp: hero.worn.has(Accessory::Reincarnation).then_some(hero.hp),
            gems: [hero.attack_gems, hero.defense_gems],
        }
    }
}

/// A step that clears nothing. It counts as new again once a gate has moved.
#[derive(PartialEq, Eq, Hash)]
struct Stay {
    from: Cell,
    dir: Dir,
    open_gates: [bool; 4],
}

#[derive(Clone, Copy)]
struct Candidate {
    node: TreeNode,
    /// The part of its cost that is on the board: the potions drunk and the crates' distance.
    board_cost: i64,
}

/// The least is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    staleness: u32,
    cost: i64,
    index: usize,
}

#[derive(Default)]
struct Queue {
    /// Those that have been taken too.
    candidates: Vec<Candidate>,
    order: BinaryHeap<Reverse<Priority>>,
}

impl Queue {
    fn push(&mut self, candidate: Candidate, staleness: u32, hero_cost: i64) {
        self.order.push(Reverse(Priority {
            staleness,
            cost: hero_cost + candidate.board_cost,
            index: self.candidates.len(),
        }));
        self.candidates.push(candidate);
    }

    fn pop(&mut self) -> Option<Candidate> {
        let Reverse(Priority { index, .. }) = self.order.pop()?;
        Some(self.candidates[index])
    }

    fn clear(&mut self) {
        self.candidates.clear();
        self.order.clear();
    }

    fn bytes(&self) -> usize {
        self.candidates.len() * (size_of::<Candidate>() + size_of::<Priority>())
    }
}

pub(super) struct BeamResult {
    /// The best win, if any beat the cost that was given.
    pub route: Option<Vec<Action>>,
    pub is_out_of_memory: bool,
}

pub(super) struct Beam<'a> {
    map: &'a Map,
    width: usize,
    weights: TowerWeights,
    tree: Tree<'a>,
    walker: Walker,
    hope: Hope,
    /// Candidates that come from the layer before, that stay within this one, and for the next.
    entering: Queue,
    staying: Queue,
    onward: Queue,
    /// These two are for this layer.
    seen: FxHashSet<Key>,
    uses: FxHashMap<Stay, u32>,
    actions: Vec<Action>,
    cost_to_beat: u32,
    won: Option<TreeNode>,
    /// Steps that the meter has yet to hear of.
    work: usize,
}

impl<'a> Beam<'a> {
    pub fn new(map: &'a Map, width: usize, cost_to_beat: u32, dice: &mut Dice) -> Self {
        Self {
            map,
            width,
            weights: TowerWeights::draw(map, dice),
            tree: Tree::new(map),
            walker: Walker::new(map),
            hope: Hope::new(map),
            entering: Queue::default(),
            staying: Queue::default(),
            onward: Queue::default(),
            seen: FxHashSet::default(),
            uses: FxHashMap::default(),
            actions: Vec::new(),
            cost_to_beat,
            won: None,
            work: map.cell_count() / CELLS_SET_UP_IN_A_STEP,
        }
    }

    pub fn search(mut self, meter: &mut Meter) -> BeamResult {
        self.expand(ROOT, 0);
        meter.spend(std::mem::take(&mut self.work));
        while self.search_layer(meter) && !self.onward.candidates.is_empty() {
            std::mem::swap(&mut self.entering, &mut self.onward);
            self.onward.clear();
            self.staying.clear();
            self.seen.clear();
            self.uses.clear();
        }
        let is_out_of_memory = self.is_out_of_memory(meter);
        let last = self.won.map(|won| self.tree.add(won));
        BeamResult {
            route: last.map(|last| self.tree.actions(last)),
            is_out_of_memory,
        }
    }

    /// False if the memory or the meter cuts it short.
    fn search_layer(&mut self, meter: &mut Meter) -> bool {
        let mut entered = 0;
        while entered < self.width
            && let Some(candidate) = self.entering.pop()
        {
            entered += usize::from(self.take(candidate));
            if !self.may_go_on(meter) {
                return false;
            }
        }
        let mut stayed = 0;
        while stayed < self.most_stays()
            && let Some(candidate) = self.staying.pop()
        {
            stayed += usize::from(self.take(candidate));
            if !self.may_go_on(meter) {
                return false;
            }
        }
        true
    }

    fn most_stays(&self) -> usize {
        if self.onward.candidates.len() < self.width {
            self.width * STAYS_WHILE_STUCK
        } else {
            self.width * STAYS_OTHERWISE
        }
    }

    fn may_go_on(&mut self, meter: &mut Meter) -> bool {
        !self.is_out_of_memory(meter) && meter.spend(std::mem::take(&mut self.work))
    }

    fn is_out_of_memory(&self, meter: &Meter) -> bool {
        let queues = self.entering.bytes() + self.staying.bytes() + self.onward.bytes();
        self.tree.bytes() + queues > meter.memory / MEMORY_PARTS
    }

    /// Expands a candidate unless it is a repeat or lost, and says whether it did.
    fn take(&mut self, Candidate { node, board_cost }: Candidate) -> bool {
        if !self.seen.insert(Key::of(&node)) {
            self.work += STEPS_PER_REPEAT;
            return false;
        }
        self.work += STEPS_PER_POSITION;
        let id = self.tree.add(node);
        if self.tree.least_cost(id) >= self.cost_to_beat || self.is_hopeless(id) {
            self.tree.pop();
            return false;
        }
        self.expand(id, board_cost);
        true
    }

    /// The test for hope is slow, so it is run only after a key or a crate may have been wasted.
    fn is_hopeless(&mut self, id: PositionId) -> bool {
        let node = &self.tree.nodes[id];
        let may_have_wasted = match node.action.step {
            Step::Push { from, to } => {
                let before = self.map.crate_cell(from);
                let after = self.map.crate_cell(to);
                after.is_corner || before.plates_in_reach() != after.plates_in_reach()
            }
            Step::Jam { .. } => true,
            Step::Blocked | Step::Enter(_) | Step::Climb { .. } => {
                let site = self.tree.position(node.parent).site(node.here);
                matches!(site, Some(Site::Door(_)))
            }
        };
        may_have_wasted
            && !self
                .hope
                .remains(&self.tree.position(id), PATIENCE, &mut self.work)
    }

    fn expand(&mut self, id: PositionId, board_cost: i64) {
        self.list_nearest_actions(id);
        // It takes a pass over the crates, so it is made only for a push.
        let mut distance = None;
        for index in 0..self.actions.len() {
            let Some(node) = self.tree.after(id, self.actions[index]) else {
                continue;
            };
            let candidate = Candidate { node, board_cost };
            if node.is_won {
                self.keep_if_best(node);
            } else if node.turns >= self.cost_to_beat && !node.hero.is_classic {
                continue;
            } else if node.has_cleared() {
                self.queue_onward(candidate);
            } else {
                self.queue_staying(candidate, &mut distance);
            }
        }
    }

    fn list_nearest_actions(&mut self, id: PositionId) {
        self.actions.clear();
        let mut choices = 0;
        self.work += self.walker.explore(&self.tree.position(id), |action| {
            self.actions.push(action);
            if self
                .tree
                .after(id, action)
                .is_some_and(|node| node.has_cleared())
            {
                choices += 1;
            }
            choices < CHOICES && self.actions.len() < MOST_ACTIONS
        });
        self.work += STEPS_PER_ACTION * self.actions.len();
    }

    fn keep_if_best(&mut self, won: TreeNode) {
        let cost = self.map.level.objective().rank(won.tally()).cost as u32;
        if cost < self.cost_to_beat {
            self.cost_to_beat = cost;
            self.won = Some(won);
        }
    }

    #[inline]
    fn queue_onward(&mut self, mut candidate: Candidate) {
        let node = &candidate.node;
        if let Some(&Site::Box(Item::Potion(hp))) = self.tree.position(node.parent).site(node.here)
        {
            candidate.board_cost += self.weights.potion * i64::from(hp.min(node.hero.max_hp()));
        }
        self.onward
            .push(candidate, 0, self.weights.cost(self.map, node));
    }

    #[inline]
    fn queue_staying(&mut self, mut candidate: Candidate, distance: &mut Option<CrateDistance>) {
        let node = &candidate.node;
        let before = self.tree.position(node.parent);
        if node.action.pushed_crate().is_some() {
            let distance = distance.get_or_insert_with(|| CrateDistance::of(&before));
            candidate.board_cost += self.weights.push * distance.change_by(self.map, &node.action);
            self.work += STEPS_PER_PUSH;
        }
        let stay = Stay {
            from: node.action.from,
            dir: node.action.dir,
            open_gates: Colour::ALL.map(|colour| before.bare_plates.of(colour) == 0),
        };
        let uses = self.uses.entry(stay).or_default();
        *uses += 1;
        let staleness = uses.ilog2().min(STALEST);
        self.staying
            .push(candidate, staleness, self.weights.cost(self.map, node));
    }
}

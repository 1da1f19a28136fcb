//! Beam search: quick to find some win in a large tower, and proves nothing.
//!
//! A layer is the positions with the same number of things cleared. Pushes and traps stay in their
//! layer, where those that do something new go first, so that a crate gets to every cell it can
//! before crates are tried in combination.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    crate_distance::CrateDistance,
    hope::Hope,
    map::{FAR, Map},
    shorten::{MEMORY_PARTS, Shortener},
    tree::{Node, Tree},
    walk::{Action, Walker, actions_of},
};
use crate::{
    dice::Dice,
    search::budget::{Meter, Pause},
    site::{Site, Worth},
};
use rpg_extreme_engine::{
    rules::{Accessory, Cell, Colour, Dir, Item, Step, Worn},
    turn::Happening,
};

const FIRST_WIDTH: usize = 6;
const WIDEST: usize = 1 << 24;
const LEAST_STEPS: u64 = 500_000;
/// How many of the nearest things that can be cleared are tried from a position.
const CHOICES: usize = 12;
/// Among thousands of crates, only the nearest are pushed.
const MOST_ACTIONS: usize = 400;
/// The steps that the test for hope may take.
const PATIENCE: usize = 10_000;
const TURN_COST: i64 = 16;
/// How many positions a layer tries within itself for each of its width: the fewer ways on there
/// are, the likelier it is that the crates are what matters.
const STAYS_WHILE_STUCK: usize = 150;
const STAYS_OTHERWISE: usize = 4;

/// What a hero's gains are worth, beside [`TURN_COST`]. Each run draws its own, so that runs fail
/// differently.
struct Weights {
    exp: i64,
    gear: i64,
    hp: i64,
    key: i64,
    potion: i64,
    plate: i64,
    haste: i64,
}

impl Weights {
    fn draw(map: &Map, dice: &mut Dice) -> Self {
        let mut draw = |low, high| dice.between(low, high) as i64;
        let hp = draw(15, 70);
        // Where nothing heals for free, a gem pays in every fight to come.
        let lasting = if map.hero.is_classic {
            draw(1, 1 + map.objects / 4)
        } else {
            1
        };
        Self {
            exp: draw(60, 250),
            gear: draw(200, 700) * lasting,
            hp,
            key: draw(100, 700) * lasting,
            potion: hp * draw(3, 9) / 10,
            plate: draw(60, 200),
            haste: draw(0, 3) * draw(0, 8),
        }
    }

    fn cost(&self, map: &Map, node: &Node) -> i64 {
        let Worth { exp, gear } = Worth::of(&node.hero);
        let keys: i64 = Colour::ALL
            .into_iter()
            .map(|colour| i64::from(node.hero.keys_of(colour)))
            .sum();
        let way = TURN_COST * i64::from(node.turns)
            + self.haste * i64::from(map.to_boss[node.here].min(10_000));
        way - self.exp * exp
            - self.gear * gear
            - self.hp * i64::from(node.hero.hp)
            - self.key * keys
    }
}

/// What tells two positions of a layer apart.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    board: u64,
    here: Cell,
    worn: Worn,
    /// 0 unless less HP may be better.
    hp: u32,
    /// They differ where different things were bought.
    gems: [u32; 2],
}

struct Candidate {
    node: Node,
    /// The part of its cost that is on the board: the potions drunk and the crates' distance.
    board_cost: i64,
}

/// Candidates, to be taken by their staleness and then their cost.
#[derive(Default)]
struct Queue {
    candidates: Vec<Candidate>,
    order: BinaryHeap<Reverse<(u32, i64, usize)>>,
}

impl Queue {
    fn push(&mut self, staleness: u32, cost: i64, candidate: Candidate) {
        self.order.push(Reverse((
            staleness,
            cost + candidate.board_cost,
            self.candidates.len(),
        )));
        self.candidates.push(candidate);
    }

    fn pop(&mut self) -> Option<&Candidate> {
        self.order
            .pop()
            .map(|Reverse((_, _, index))| &self.candidates[index])
    }

    fn clear(&mut self) {
        self.candidates.clear();
        self.order.clear();
    }
}

struct Beam<'a> {
    map: &'a Map,
    weights: Weights,
    tree: Tree<'a>,
    walker: Walker,
    hope: Hope,
    /// For this layer, and for the next.
    within: Queue,
    onward: Queue,
    seen: FxHashSet<Key>,
    /// How often this layer has made each step with the gates as they were.
    made: FxHashMap<(Cell, Dir, [bool; 4]), u32>,
    actions: Vec<Action>,
    bound: u32,
    won: Option<Node>,
}

/// Ever wider beams, each followed by the shortener.
pub(super) struct Beams<'a> {
    map: &'a Map,
    pub shortener: Shortener<'a>,
    width: usize,
    /// What the last beam took.
    pub steps: u64,
}

impl<'a> Beams<'a> {
    /// `given` is what happens on a known win.
    pub fn new(map: &'a Map, given: Option<&[Vec<Happening>]>, meter: &mut Meter) -> Self {
        let mut shortener = Shortener::new(map);
        if let Some(turns) = given {
            shortener.consider(actions_of(map.here, turns), meter);
        }
        Self {
            map,
            shortener,
            width: FIRST_WIDTH,
            steps: LEAST_STEPS,
        }
    }

    /// One round. False if there is no win yet and no memory for a wider beam.
    pub fn run(&mut self, meter: &mut Meter, dice: &mut Dice) -> bool {
        let steps_before = meter.steps;
        // A worse route may improve to a better one, so each is given its chance, and the best is
        // come back to.
        let bound = meter
            .best()
            .map_or(u32::MAX, |best| (best + best / 3) as u32);
        let mut has_room = true;
        self.shortener.resume_best();
        match search(self.map, self.width, bound, meter, dice) {
            Pause::Found(route) if dice.below(4) > 0 || bound == u32::MAX => {
                self.shortener.consider(route, meter);
            }
            Pause::Abandoned => {
                has_room = meter.best().is_some();
                self.width /= 3;
            }
            Pause::Found(_) | Pause::Exhausted | Pause::Yielded => {}
        }
        let growth = if meter.best().is_some() {
            self.width / 5
        } else {
            self.width / 2
        };
        self.width = (self.width + growth + 1).min(WIDEST);
        self.steps = (meter.steps - steps_before).max(LEAST_STEPS);
        self.shortener.run(meter, dice, 2 * self.steps);
        has_room
    }
}

/// Finds the actions of a route that costs less than `bound`.
fn search(
    map: &Map,
    width: usize,
    bound: u32,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Pause<Vec<Action>> {
    let mut beam = Beam {
        map,
        weights: Weights::draw(map, dice),
        tree: Tree::new(map),
        walker: Walker::new(map),
        hope: Hope::new(map),
        within: Queue::default(),
        onward: Queue::default(),
        seen: FxHashSet::default(),
        made: FxHashMap::default(),
        actions: Vec::new(),
        bound,
        won: None,
    };
    let end = beam.run(width, meter);
    let Some(last) = beam.won.map(|won| beam.tree.add(won)) else {
        return end;
    };
    Pause::Found(
        beam.tree
            .line(last)
            .iter()
            .map(|node| node.action)
            .collect(),
    )
}

impl Beam<'_> {
    fn run(&mut self, width: usize, meter: &mut Meter) -> Pause<Vec<Action>> {
        let mut layer = Queue::default();
        meter.spend(self.map.spots.rows() * self.map.spots.cols() / 4 + self.expand(0, 0));
        loop {
            let mut entered = 0;
            let mut stayed = 0;
            loop {
                let is_entering = entered < width && !layer.order.is_empty();
                let stays = if self.onward.candidates.len() < width {
                    STAYS_WHILE_STUCK
                } else {
                    STAYS_OTHERWISE
                };
                let next = if is_entering {
                    layer.pop()
                } else if stayed < width * stays {
                    self.within.pop()
                } else {
                    None
                };
                let Some(&Candidate { node, board_cost }) = next else {
                    break;
                };
                let (work, is_taken) = self.take(node, board_cost);
                if is_taken && is_entering {
                    entered += 1;
                } else if is_taken {
                    stayed += 1;
                }
                let queued = layer.candidates.len()
                    + self.within.candidates.len()
                    + self.onward.candidates.len();
                if self.tree.bytes() + queued * (size_of::<Candidate>() + 24)
                    > meter.memory / MEMORY_PARTS
                {
                    return Pause::Abandoned;
                } else if !meter.spend(work) {
                    return Pause::Yielded;
                }
            }
            if self.onward.candidates.is_empty() {
                return Pause::Exhausted;
            }
            std::mem::swap(&mut layer, &mut self.onward);
            self.onward.clear();
            self.within.clear();
            self.seen.clear();
            self.made.clear();
        }
    }

    /// Expands a candidate unless it is a repeat or lost. Returns the work, and whether it did.
    fn take(&mut self, node: Node, board_cost: i64) -> (usize, bool) {
        let hp = if node.hero.worn.has(Accessory::Reincarnation) {
            node.hero.hp
        } else {
            0
        };
        let key = Key {
            board: node.hash,
            here: node.here,
            worn: node.hero.worn,
            hp,
            gems: [node.hero.attack_gems, node.hero.defense_gems],
        };
        if !self.seen.insert(key) {
            return (10, false);
        }
        let id = self.tree.add(node);
        let mut work = 20;
        let before = self.tree.position(node.parent);
        let position = self.tree.position(id);
        let plates_in_reach = |cell| {
            self.map
                .crate_cell(self.map.spots[cell].crate_bit)
                .to_plate
                .map(|way| way < FAR)
        };
        let has_spent = match node.action.step {
            Step::Push { from, to } => {
                plates_in_reach(from) != plates_in_reach(to)
                    || self.map.crate_cell(self.map.spots[to].crate_bit).is_corner
            }
            Step::Jam { .. } => true,
            _ => matches!(before.site(node.here), Some(Site::Door(_))),
        };
        if self.tree.least_cost(id) >= self.bound
            || has_spent && !self.hope.remains(&position, PATIENCE, &mut work)
        {
            self.tree.truncate(id);
            return (work, false);
        }
        (work + self.expand(id, board_cost), true)
    }

    fn expand(&mut self, id: u32, board_cost: i64) -> usize {
        let position = self.tree.position(id);
        let mut choices = 0;
        let gates = Colour::ALL.map(|colour| position.bare_plates.of(colour) == 0);
        let mut distance = None;
        let mut work = self.walker.explore(&position, |action| {
            self.actions.push(action);
            choices += usize::from(
                self.tree
                    .after(id, action)
                    .is_some_and(|node| node.has_cleared()),
            );
            choices < CHOICES && self.actions.len() < MOST_ACTIONS
        });
        work += 25 * self.actions.len();
        for action in self.actions.drain(..) {
            let Some(node) = self.tree.after(id, action) else {
                continue;
            };
            let mut candidate = Candidate { node, board_cost };
            let cost = self.weights.cost(self.map, &node);
            if node.is_won {
                let cost = self.map.level.objective().rank(node.tally()).cost as u32;
                if cost < self.bound {
                    self.bound = cost;
                    self.won = Some(node);
                }
            } else if node.turns >= self.bound && !node.hero.is_classic {
                continue;
            } else if node.has_cleared() {
                if let Some(&Site::Box(Item::Potion(hp))) = self.tree.position(id).site(node.here) {
                    candidate.board_cost +=
                        self.weights.potion * i64::from(hp.min(node.hero.max_hp()));
                }
                self.onward.push(0, cost, candidate);
            } else {
                if let Step::Push { .. } | Step::Jam { .. } = action.step {
                    let distance =
                        distance.get_or_insert_with(|| CrateDistance::of(&self.tree.position(id)));
                    candidate.board_cost +=
                        self.weights.plate * distance.change_by(self.map, action.step);
                    work += 40;
                }
                let made = self
                    .made
                    .entry((action.from, action.dir, gates))
                    .or_default();
                *made += 1;
                self.within.push(made.ilog2().min(3), cost, candidate);
            }
        }
        work
    }
}

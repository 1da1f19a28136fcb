//! A hero's way through the graph, one step at a time, and back.
//!
//! A step opens a node next to an open one, or buys. A hero who is short of HP, a key or attack
//! takes the step all the same, and runs up arrears.

use rpg_extreme_engine::rules::{Foe, Shop};

use super::{
    graph::{Graph, Kind, NONE, Node, NodeId},
    state::{FightCost, State},
    zones::Zones,
};
use crate::{bits::zobrist, fights::site::Site};

/// Walking through so many takes as long as a step.
const ZONES_PER_STEP: usize = 5;

/// A place in a climb to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub state: State,
    pub logged: usize,
}

pub(super) struct Climb<'a> {
    pub graph: &'a Graph<'a>,
    pub state: State,
    is_open: Vec<bool>,
    /// By floor.
    pub sales: Vec<u32>,
    /// Each node that was opened, and each shop that sold, in order.
    pub log: Vec<NodeId>,
    zones: Zones,
    steps_taken: usize,
}

impl<'a> Climb<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let map = graph.map;
        let mut climb = Self {
            graph,
            state: State::new(map.hero, graph.start),
            is_open: vec![false; graph.nodes.len()],
            sales: vec![0; map.guards.len()],
            log: Vec::new(),
            zones: Zones::new(graph),
            steps_taken: 0,
        };
        for &id in &graph.shops {
            let node = graph.node(id);
            climb.sales[node.floor] = map.first_position().sales(node.cell);
        }
        climb.open(graph.start);
        climb
    }

    /// The steps taken and the zones walked through since it was last asked.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.steps_taken) + self.zones.walked.take() / ZONES_PER_STEP
    }

    #[inline]
    pub fn is_open(&self, id: NodeId) -> bool {
        self.is_open[id as usize]
    }

    #[inline]
    pub fn is_in_reach(&self, id: NodeId) -> bool {
        let entries = &self.graph.node(id).entries;
        entries.iter().any(|&entry| self.is_open(entry))
    }

    /// Whether `id` is a step that can be taken now, perhaps into arrears.
    #[inline]
    pub fn can_take(&self, id: NodeId) -> bool {
        let is_ready = |node: &Node| match node.kind {
            Kind::Shop(_) => self.state.purse.gold >= self.price_of(id),
            Kind::Seal => {
                let guards = &self.graph.guards[node.floor];
                guards.iter().all(|&guard| self.is_open(guard))
            }
            Kind::Room(_) | Kind::Cell(_) => true,
        };
        !self.is_open(id) && self.is_in_reach(id) && is_ready(self.graph.node(id))
    }

    /// What a shop asks now. Anything else is free.
    #[inline]
    pub fn price_of(&self, id: NodeId) -> i64 {
        let node = self.graph.node(id);
        let price = |shop: &Shop| shop.price_after(self.sales[node.floor]) as i64;
        node.shop().map_or(0, price)
    }

    #[inline(always)]
    pub fn cost_of_fight(&self, foe: &Foe) -> FightCost {
        self.state.cost_of_fight(foe, self.graph.is_capped)
    }

    /// Takes a step, with the rooms that it lays open. Says whether any of them is a goal.
    #[inline]
    pub fn take(&mut self, id: NodeId) -> bool {
        let graph = self.graph;
        let node = graph.node(id);
        self.steps_taken += 1;
        if graph.has_hazards {
            self.walk_to(id);
        }
        match &node.kind {
            Kind::Cell(Site::Foe(foe)) => {
                self.state.fight(self.cost_of_fight(foe), graph.is_capped);
            }
            &Kind::Cell(Site::Door(colour)) => self.state.spend_key(colour),
            Kind::Shop(_) => self.state.purse.gold -= self.price_of(id),
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal => {}
        }
        self.open(id);
        let mut has_goal = node.is_goal;
        for &room in &node.rooms {
            if !self.is_open(room) {
                self.zones.join(room, self.state.zone);
                self.open(room);
                has_goal |= graph.node(room).is_goal;
            }
        }
        has_goal
    }

    /// Takes a step of another climb's log, unless it is a room that has opened by itself.
    #[inline]
    pub fn retake(&mut self, id: NodeId) -> bool {
        !self.is_open(id) && self.take(id)
    }

    #[inline(always)]
    fn open(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        self.state.gain_from(node, self.graph.is_capped);
        self.note(id);
    }

    /// Changes the board as a step on `id` does, and leaves the hero as they are.
    #[inline]
    pub fn note(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        self.log.push(id);
        if node.shop().is_some() {
            self.sales[node.floor] += 1;
        } else {
            self.is_open[id as usize] = true;
        }
    }

    /// Two climbs with the same hash go on alike, whatever their HP where that is not capped.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.state.hash(self.graph.is_capped)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            state: self.state,
            logged: self.log.len(),
        }
    }

    #[inline]
    pub fn go_back(&mut self, mark: &Mark) {
        self.state = mark.state;
        for &id in &self.log[mark.logged..] {
            // All that is in the log is open, but for the shops.
            let was_open = std::mem::take(&mut self.is_open[id as usize]);
            if !was_open {
                self.sales[self.graph.node(id).floor] -= 1;
            }
        }
        self.log.truncate(mark.logged);
    }

    /// The HP that traps and auras take on the way to a step in reach, and in its own turn.
    #[inline]
    pub fn toll_of_walk(&self, id: NodeId) -> i64 {
        if !self.graph.has_hazards {
            return 0;
        }
        let (toll, _) = self.cheapest_entry(id);
        toll
    }

    #[inline]
    fn cheapest_entry(&self, id: NodeId) -> (i64, NodeId) {
        let node = self.graph.node(id);
        let toll_of = |id| self.toll_of_turn(id);
        let mut cheapest = (i64::MAX, NONE);
        for &entry in &node.entries {
            if !self.is_open(entry) {
                continue;
            }
            let stood_on = if node.shop().is_some() { entry } else { id };
            let zone = self.zones.of(entry);
            let toll = self.zones.toll_between(self.state.zone, zone, toll_of) + toll_of(stood_on);
            cheapest = cheapest.min((toll, entry));
            if toll == 0 {
                break;
            }
        }
        cheapest
    }

    #[inline(never)]
    fn walk_to(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        let (toll, entry) = self.cheapest_entry(id);
        let above = self.zones.of(entry);
        if toll > 0 {
            self.state.lose_hp(toll, self.graph.is_capped);
        }
        let is_by_hazard = node.is_hazard || self.graph.node(entry).is_hazard;
        if is_by_hazard && node.shop().is_none() {
            self.zones.start(id, above);
            self.state.zone = id;
        } else {
            self.zones.join(id, above);
            self.state.zone = above;
        }
        self.state
            .add_to_hash(node.hash.wrapping_mul(zobrist(above)));
    }

    /// What a turn that ends on a node costs. No aura acts once the boss is dead.
    #[inline]
    pub fn toll_of_turn(&self, id: NodeId) -> i64 {
        let node = self.graph.node(id);
        if !node.is_hazard || id == self.graph.boss {
            return 0;
        }
        let mut toll = match node.kind {
            Kind::Cell(site) => i64::from(site.trap_damage(&self.state.hero())),
            Kind::Room(_) | Kind::Seal | Kind::Shop(_) => 0,
        };
        for &(monster, damage) in &node.auras {
            if !self.is_open(monster) {
                toll += i64::from(damage);
            }
        }
        toll
    }
}

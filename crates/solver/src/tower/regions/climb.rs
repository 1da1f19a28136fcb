//! A hero's way through the graph, one step at a time, and back.
//!
//! A step opens a node next to an open one, or buys. A hero who is short of HP, a key or attack
//! borrows it, so that a search can tell a route that nearly wins from one that is far off.
//!
//! Traps and auras make walking cost HP. The open nodes then form a tree of zones, each node under
//! the one that it was opened from, and a walk pays for the hazards on its way through that tree.
//! The real walk is never dearer.

use super::graph::{Graph, Kind, NONE, NodeId};
use crate::fights::site::Site;
use rpg_extreme_engine::rules::{Fight, Foe, Hero, Shop};

/// HP, gold, and the keys of each colour.
pub(super) type Purse = [i64; 6];
pub(super) const HP: usize = 0;
pub(super) const GOLD: usize = 1;
pub(super) const FIRST_KEY: usize = 2;

/// All of a climb that is not on the board.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub hero: Hero,
    pub borrowed: Purse,
    /// Points of attack that were lacking to hurt a monster, over all fights.
    pub borrowed_attack: i64,
    /// For each door that was opened in debt: its [fine](Climb::fines) times the keys owed then.
    pub fined: f32,
    zone: NodeId,
}

impl State {
    pub fn new(hero: Hero, zone: NodeId) -> Self {
        Self {
            hero,
            borrowed: [0; 6],
            borrowed_attack: 0,
            fined: 0.0,
            zone,
        }
    }

    /// What the hero can spend. That is all but the last HP.
    pub fn purse(&self) -> Purse {
        let [red, green, blue, yellow] = self.hero.keys.map(i64::from);
        [
            i64::from(self.hero.hp) - 1,
            self.hero.gold.into(),
            red,
            green,
            blue,
            yellow,
        ]
    }

    /// The purse less what was borrowed.
    pub fn balance(&self) -> Purse {
        let purse = self.purse();
        std::array::from_fn(|kind| purse[kind] - self.borrowed[kind])
    }

    pub fn is_in_debt(&self) -> bool {
        self.borrowed != [0; 6] || self.borrowed_attack > 0
    }

    #[inline]
    fn lose_hp(&mut self, hp: u64) {
        let spare = u64::from(self.hero.hp - 1);
        self.borrowed[HP] += hp.saturating_sub(spare) as i64;
        self.hero.hp -= hp.min(spare) as u32;
    }

    #[inline]
    fn fight(&mut self, foe: &Foe) {
        let mut fight = Fight::new(&self.hero, foe);
        if !fight.can_hurt() {
            let lacking = foe.attack_needed() - self.hero.attack();
            self.borrowed_attack += i64::from(lacking);
            let armed = Hero {
                weapon: self.hero.weapon + lacking,
                ..self.hero
            };
            fight = Fight::new(&armed, foe);
        }
        self.hero.hp = fight.hp_before;
        // Any cost past this is as hopeless, and sums of them stay in range.
        self.lose_hp(fight.cost().min(u32::MAX.into()));
    }
}

/// A place in a climb to come back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub state: State,
    pub logged: usize,
}

pub(super) struct Climb<'a> {
    pub graph: &'a Graph<'a>,
    pub state: State,
    /// By door. A search raises those where keys run short, which a single price could not tell
    /// from the others.
    pub fines: Vec<f32>,
    is_open: Vec<bool>,
    /// By floor.
    pub sales: Vec<u32>,
    guards: Vec<u32>,
    /// Each node that was opened, and each shop that sold, in order.
    pub log: Vec<NodeId>,
    /// By open node.
    zones: Vec<Zone>,
    /// The zones that all its walks have gone through.
    pub zones_walked: usize,
}

#[derive(Clone, Copy)]
struct Zone {
    /// The node that stands for the zone. The other fields are only kept for that one.
    head: NodeId,
    above: NodeId,
    depth: u32,
}

impl<'a> Climb<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let map = graph.map;
        let root = Zone {
            head: graph.start,
            above: NONE,
            depth: 0,
        };
        let mut climb = Self {
            graph,
            state: State::new(map.hero, graph.start),
            fines: vec![0.0; graph.nodes.len()],
            is_open: vec![false; graph.nodes.len()],
            sales: vec![0; map.guards.len()],
            guards: map
                .guards
                .iter()
                .map(|guards| guards.len() as u32)
                .collect(),
            log: Vec::new(),
            zones: vec![root; graph.nodes.len()],
            zones_walked: 0,
        };
        for node in &graph.nodes {
            if let Kind::Shop(_) = node.kind {
                climb.sales[node.floor] = map.bits[map.sales_word(node.cell)] as u32;
            }
        }
        climb.open(graph.start);
        climb
    }

    #[inline]
    pub fn is_open(&self, id: NodeId) -> bool {
        self.is_open[id as usize]
    }

    #[inline]
    pub fn is_in_reach(&self, id: NodeId) -> bool {
        self.graph
            .node(id)
            .entries
            .iter()
            .any(|&entry| self.is_open(entry))
    }

    /// Whether `id` is a step that can be taken now, perhaps by borrowing.
    #[inline]
    pub fn can_take(&self, id: NodeId) -> bool {
        let node = self.graph.node(id);
        let is_ready = match &node.kind {
            Kind::Shop(shop) => self
                .state
                .hero
                .can_pay(shop.price_after(self.sales[node.floor])),
            Kind::Seal => self.guards[node.floor] == 0,
            Kind::Room(_) | Kind::Cell(_) => true,
        };
        is_ready && !self.is_open(id) && self.is_in_reach(id)
    }

    #[inline]
    pub fn take(&mut self, id: NodeId) {
        self.pay_for(id);
        self.gain_from(id);
    }

    /// The first half of a step.
    #[inline]
    pub fn pay_for(&mut self, id: NodeId) {
        if self.graph.has_hazards {
            self.walk_to(id);
        }
        let node = self.graph.node(id);
        let state = &mut self.state;
        match &node.kind {
            Kind::Cell(Site::Foe(foe)) => state.fight(foe),
            &Kind::Cell(Site::Door(colour)) => {
                let borrowed = &mut state.borrowed[FIRST_KEY + colour as usize];
                if state.hero.keys_of(colour) == 0 {
                    *borrowed += 1;
                } else {
                    state.hero.unlock(colour);
                }
                let owed = (*borrowed - i64::from(state.hero.keys_of(colour))).max(0);
                state.fined += self.fines[id as usize] * owed as f32;
            }
            Kind::Shop(shop) => {
                state.hero.pay(shop.price_after(self.sales[node.floor]));
            }
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal => {}
        }
    }

    /// The second half, with the rooms that it lays open.
    #[inline]
    pub fn gain_from(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        self.open(id);
        if node.is_hazard || matches!(node.kind, Kind::Shop(_)) {
            return;
        }
        for &next in &node.exits {
            if !self.is_open(next) && matches!(self.graph.node(next).kind, Kind::Room(_)) {
                self.zones[next as usize].head = self.state.zone;
                self.open(next);
            }
        }
    }

    #[inline]
    fn open(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        let hero = &mut self.state.hero;
        match &node.kind {
            Kind::Room(boxes) => {
                for &(_, item) in boxes {
                    hero.take(item);
                }
            }
            Kind::Cell(Site::Foe(foe)) => {
                hero.take_rewards(foe);
            }
            Kind::Cell(Site::Box(item)) | Kind::Shop(Shop { sells: item, .. }) => {
                hero.take(*item);
            }
            Kind::Cell(_) | Kind::Seal => {}
        }
        self.note(id);
    }

    /// Changes the board as a step on `id` does, and leaves the hero as they are.
    #[inline]
    pub fn note(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        self.log.push(id);
        match &node.kind {
            Kind::Shop(_) => {
                self.sales[node.floor] += 1;
                return;
            }
            Kind::Cell(site) if site.is_guard() => self.guards[node.floor] -= 1,
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal => {}
        }
        self.is_open[id as usize] = true;
    }

    /// Whether the steps from `logged` on have brought a box, a sale or a guard's death.
    pub fn has_gained_since(&self, logged: usize) -> bool {
        self.log[logged..]
            .iter()
            .any(|&id| match &self.graph.node(id).kind {
                Kind::Room(boxes) => !boxes.is_empty(),
                Kind::Cell(site) => site.is_guard() || site.item().is_some(),
                Kind::Shop(_) => true,
                Kind::Seal => false,
            })
    }

    pub fn mark(&self) -> Mark {
        Mark {
            state: self.state,
            logged: self.log.len(),
        }
    }

    pub fn go_back(&mut self, mark: &Mark) {
        self.state = mark.state;
        for id in self.log.drain(mark.logged..) {
            let node = self.graph.node(id);
            self.is_open[id as usize] = false;
            match &node.kind {
                Kind::Shop(_) => self.sales[node.floor] -= 1,
                Kind::Cell(site) if site.is_guard() => self.guards[node.floor] += 1,
                Kind::Cell(_) | Kind::Room(_) | Kind::Seal => {}
            }
        }
    }

    /// Pays for the cheapest walk to a step and for the turn of the step itself.
    fn walk_to(&mut self, id: NodeId) {
        let node = self.graph.node(id);
        let is_sale = matches!(node.kind, Kind::Shop(_));
        let mut cheapest = (u64::MAX, NONE);
        for &entry in &node.entries {
            if !self.is_open(entry) {
                continue;
            }
            let last_turn = self.toll(if is_sale { entry } else { id });
            let toll = self.toll_to(self.zones[entry as usize].head) + last_turn;
            cheapest = cheapest.min((toll, entry));
        }
        let (toll, entry) = cheapest;
        let above = self.zones[entry as usize].head;
        let starts_zone = !is_sale && (node.is_hazard || self.graph.node(entry).is_hazard);
        self.state.lose_hp(toll);
        self.state.zone = if starts_zone { id } else { above };
        self.zones[id as usize] = Zone {
            head: self.state.zone,
            above,
            depth: self.zones[above as usize].depth + 1,
        };
    }

    /// Of every zone that is entered on the way to `goal`.
    fn toll_to(&mut self, mut goal: NodeId) -> u64 {
        let mut here = self.state.zone;
        let mut toll = 0;
        while here != goal {
            self.zones_walked += 1;
            let [own, other] = [here, goal].map(|id| self.zones[id as usize]);
            if own.depth > other.depth {
                here = own.above;
                toll += self.toll(here);
            } else {
                toll += self.toll(goal);
                goal = other.above;
            }
        }
        toll
    }

    /// What a turn that ends on a node costs. No aura acts once the boss is dead.
    fn toll(&self, id: NodeId) -> u64 {
        let node = self.graph.node(id);
        if !node.is_hazard || id == self.graph.boss {
            return 0;
        }
        let mut toll = match node.kind {
            Kind::Cell(site) => site.trap_damage(&self.state.hero),
            Kind::Room(_) | Kind::Seal | Kind::Shop(_) => 0,
        };
        for &(monster, damage) in &node.auras {
            if !self.is_open(monster) {
                toll += damage;
            }
        }
        toll.into()
    }
}

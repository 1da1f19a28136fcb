//! A hero's way through the graph, one step at a time, and back.
//!
//! A step opens a node next to an open one, or buys. A hero who is short of HP, a key or attack
//! takes the step all the same, and runs up [`Arrears`].

use std::hash::BuildHasher;

use rpg_extreme_engine::rules::{Colour, Fight, Foe, Hero, Shop};
use rustc_hash::FxBuildHasher;

use super::{
    graph::{Graph, Kind, NONE, Node, NodeId},
    purse::{Arrears, Purse, hp_owed, keys_owed},
    zones::Zones,
};
use crate::{bits::zobrist, fights::site::Site};

/// A dearer fight is as hopeless, and sums of them stay in range.
const MOST_COST: u64 = 1 << 32;

/// All of a climb that is not on the board.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// Its HP, gold and keys are out of date, since the purse has them.
    strength: Hero,
    pub purse: Purse,
    /// The least that the purse has held of each thing, or 0 if that is less.
    pub lowest: Purse,
    pub arrears: Arrears,
    zone: NodeId,
    /// The sum of the hashes of what has been opened and bought, and of the zones that it is in.
    board_hash: u64,
}

impl State {
    pub fn new(hero: Hero, zone: NodeId) -> Self {
        Self {
            strength: hero,
            purse: Purse::of(&hero),
            lowest: Purse::EMPTY,
            arrears: Arrears::NONE,
            zone,
            board_hash: 0,
        }
    }

    /// Debts are left out.
    #[inline]
    pub fn hero(&self) -> Hero {
        Hero {
            hp: self.purse.hp().max(1) as u32,
            gold: self.purse.gold as u32,
            keys: self.purse.keys.map(|count| count.max(0) as u32),
            ..self.strength
        }
    }

    /// Whether the hero could afford every step so far.
    pub fn is_solvent(&self) -> bool {
        self.arrears.is_none() && self.lowest.spare_hp >= 0
    }

    #[inline]
    fn lose_hp(&mut self, hp: i64, is_capped: bool) {
        let spare_hp = self.purse.spare_hp - hp;
        self.lowest.spare_hp = self.lowest.spare_hp.min(spare_hp);
        // The engine heals a capped hero, and knows of no HP below 1.
        self.purse.spare_hp = if is_capped { spare_hp.max(0) } else { spare_hp };
    }

    #[inline]
    fn fight(&mut self, toll: Toll, is_capped: bool) {
        self.arrears.attack += toll.lacking_attack;
        self.arrears.hp += hp_owed(self.purse.spare_hp - toll.hp);
        self.lose_hp(toll.hp, is_capped);
    }

    #[inline]
    fn spend_key(&mut self, colour: Colour) {
        let colour = colour as usize;
        let keys = self.purse.keys[colour] - 1;
        self.purse.keys[colour] = keys;
        self.lowest.keys[colour] = self.lowest.keys[colour].min(keys);
        self.arrears.keys[colour] += keys_owed(keys);
    }

    /// Lets the engine change the hero, so that its limits on HP and gold hold.
    fn change_hero(&mut self, change: impl FnOnce(&mut Hero)) {
        let before = self.hero();
        self.strength = before;
        change(&mut self.strength);
        self.purse = self.purse + Purse::of(&self.strength) - Purse::of(&before);
    }
}

/// What a fight takes.
#[derive(Clone, Copy)]
pub(super) struct Toll {
    /// It is below 0 if Hunter heals more than the fight takes.
    pub hp: i64,
    pub lacking_attack: i64,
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
        std::mem::take(&mut self.steps_taken) + self.zones.walked.take() / 2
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
    pub fn toll_of_fight(&self, foe: &Foe) -> Toll {
        if self.graph.is_capped {
            return toll_of_any_fight(self.state.hero(), foe);
        }
        // With these spelled out, the compiler leaves levels and accessories out of the fight.
        let hero = Hero {
            is_classic: true,
            level: 1,
            worn: Default::default(),
            ..self.state.strength
        };
        toll_of_fight(&hero, foe)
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
                self.state.fight(self.toll_of_fight(foe), graph.is_capped)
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
        if self.graph.is_capped {
            self.gain_within_limits(node);
        } else {
            self.state.purse = self.state.purse + node.income;
            for &item in &node.upgrades {
                self.state.strength.take(item);
            }
        }
        self.state.board_hash = self.state.board_hash.wrapping_add(node.hash);
        self.note(id);
    }

    #[inline(never)]
    fn gain_within_limits(&mut self, node: &Node) {
        self.state.change_hero(|hero| {
            if let Some(foe) = node.foe() {
                hero.take_rewards(foe);
            }
            for item in node.kind.items() {
                hero.take(item);
            }
        });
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
        let state = &self.state;
        let hash = state.board_hash ^ (u64::from(state.zone) << 32) ^ state.purse.gold as u64;
        if self.graph.is_capped {
            hash ^ FxBuildHasher.hash_one(state.hero())
        } else {
            hash
        }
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
        let place = node.hash.wrapping_mul(zobrist(above));
        self.state.board_hash = self.state.board_hash.wrapping_add(place);
    }

    /// What a turn that ends on a node costs. No aura acts once the boss is dead.
    #[inline]
    pub fn toll_of_turn(&self, id: NodeId) -> i64 {
        let node = self.graph.node(id);
        if !node.is_hazard || id == self.graph.boss {
            return 0;
        }
        let mut toll = match node.kind {
            Kind::Cell(site) => i64::from(site.trap_damage(&self.state.strength)),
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

/// A hero who cannot hurt the monster is lent the attack that does.
#[inline(always)]
fn toll_of_fight(hero: &Hero, foe: &Foe) -> Toll {
    let lacking = if hero.can_hurt(foe) {
        0
    } else {
        foe.attack_needed() - hero.attack()
    };
    let armed = Hero {
        weapon: hero.weapon + lacking,
        ..*hero
    };
    let fight = Fight::new(&armed, foe);
    let healed = fight.hp_before - hero.hp;
    Toll {
        hp: fight.cost().min(MOST_COST) as i64 - i64::from(healed),
        lacking_attack: lacking.into(),
    }
}

#[inline(never)]
fn toll_of_any_fight(hero: Hero, foe: &Foe) -> Toll {
    toll_of_fight(&hero, foe)
}

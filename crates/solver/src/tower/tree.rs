//! Positions that a search has reached, each with the action that led to it.

use super::{
    map::{Map, NONE},
    position::Position,
    walk::{Action, Walker},
};
use crate::{
    bits::{flip_bit, zobrist},
    search::path::KeepOn,
    site::Met,
};
use rpg_extreme_engine::{
    level::{Objective, Tally},
    rules::{BarePlates, Cell, Dir, Hero, Step},
};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub hero: Hero,
    pub here: Cell,
    pub turns: u32,
    pub parent: u32,
    pub action: Action,
    /// The bits in which it differs from its parent.
    flips: [u32; 2],
    /// The word that counts the sale which its action made.
    sale: u32,
    /// Of its bits.
    pub hash: u64,
    bare_plates: BarePlates,
    pub is_won: bool,
}

impl Node {
    /// Whether its action cleared a monster, a box or a door, or bought something.
    pub fn has_cleared(&self) -> bool {
        self.flips[0] != NONE && self.flips[1] == NONE || self.sale != NONE
    }

    /// Turns the bits of its parent into its own.
    #[inline]
    fn change(&self, bits: &mut [u64]) {
        for bit in self.flips.into_iter().filter(|&bit| bit != NONE) {
            flip_bit(bits, bit);
        }
        if self.sale != NONE {
            bits[self.sale as usize] += 1;
        }
    }

    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.turns as usize,
            pushes: 0,
            hp: self.hero.hp as usize,
        }
    }
}

pub(super) struct Tree<'a> {
    map: &'a Map,
    /// The first is where the search starts.
    pub nodes: Vec<Node>,
    bits: Vec<u64>,
}

impl<'a> Tree<'a> {
    pub fn new(map: &'a Map) -> Self {
        let root = Node {
            hero: map.hero,
            here: map.here,
            turns: 0,
            parent: 0,
            action: Action {
                from: map.here,
                dir: Dir::Up,
                step: Step::Blocked,
                turns: 0,
            },
            flips: [NONE; 2],
            sale: NONE,
            hash: 0,
            bare_plates: map.bare_plates,
            is_won: false,
        };
        Self {
            map,
            nodes: vec![root],
            bits: map.bits.clone(),
        }
    }

    pub fn position(&self, id: u32) -> Position<'_> {
        let node = &self.nodes[id as usize];
        let words = self.map.bits.len();
        Position {
            map: self.map,
            hero: &node.hero,
            here: node.here,
            bits: &self.bits[id as usize * words..][..words],
            bare_plates: &node.bare_plates,
        }
    }

    /// Where an action leads, unless to death.
    #[inline]
    pub fn after(&self, parent: u32, action: Action) -> Option<Node> {
        let before = &self.nodes[parent as usize];
        let spots = &self.map.spots;
        let mut node = Node {
            here: action.step.end().unwrap_or(action.from),
            turns: before.turns + action.turns,
            parent,
            action,
            flips: [NONE; 2],
            sale: NONE,
            ..*before
        };
        match action.step {
            Step::Push { from, to } => node.flips = [spots[from].crate_bit, spots[to].crate_bit],
            Step::Jam { from, to } => node.flips = [spots[from].crate_bit, spots[to].site],
            Step::Blocked => {
                self.buy(&mut node);
                self.meet(&mut node);
            }
            Step::Enter(_) | Step::Climb { .. } => self.meet(&mut node),
        }
        if let Step::Push { from, to } | Step::Jam { from, to } = action.step {
            node.bare_plates
                .follow_push(spots[from].terrain, spots[to].terrain);
        }
        for bit in node.flips.into_iter().filter(|&bit| bit != NONE) {
            node.hash ^= zobrist(bit);
        }
        if node.is_won {
            return Some(node);
        }
        if spots[node.here].is_beside_aura {
            node.hero.suffer_aura(self.position(parent).aura(node.here));
        }
        match Met::at_end_of_turn(&mut node.hero) {
            Met::Dead => return None,
            Met::Revived => node.here = self.map.level.start(),
            Met::Alive | Met::Won => {}
        }
        Some(node)
    }

    /// Makes the sale, if the blocked move was against a shop and the gold is there.
    fn buy(&self, node: &mut Node) {
        let cell = node.here.toward(node.action.dir);
        let position = self.position(node.parent);
        if let Some((item, price)) = position.offer(cell)
            && node.hero.buy(item, price).is_some()
        {
            let word = self.map.sales_word(cell);
            let count = position.bits[word];
            node.sale = word as u32;
            let hash_of = |count: u64| zobrist(word as u32).wrapping_mul(count);
            node.hash ^= hash_of(count) ^ hash_of(count + 1);
        }
    }

    #[inline]
    fn meet(&self, node: &mut Node) {
        let Some(site) = self.position(node.parent).site(node.here) else {
            return;
        };
        site.act_on(&mut node.hero);
        if site.is_object() && !node.hero.is_dead() {
            node.flips[0] = self.map.spots[node.here].site;
            node.is_won = site.is_boss();
        }
    }

    /// No win through this node has a lesser [cost](rpg_extreme_engine::level::Rank::cost).
    #[inline]
    pub fn least_cost(&self, id: u32) -> u32 {
        let node = &self.nodes[id as usize];
        if !node.hero.is_classic {
            return node.turns + self.position(id).least_turns();
        }
        let hp = if node.is_won {
            node.hero.hp
        } else {
            self.position(id).most_hp()
        };
        Objective::Hp.cost(hp as usize) as u32
    }

    pub fn add(&mut self, node: Node) -> u32 {
        let words = self.map.bits.len();
        let end = self.bits.len();
        self.bits
            .extend_from_within(node.parent as usize * words..(node.parent as usize + 1) * words);
        node.change(&mut self.bits[end..]);
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    /// Makes a child of the root the root, for a walk that never goes back. There must be no other
    /// nodes.
    pub fn advance(&mut self, node: Node) {
        node.change(&mut self.bits);
        self.nodes[0] = node;
    }

    pub fn truncate(&mut self, count: u32) {
        self.nodes.truncate(count as usize);
        self.bits.truncate(count as usize * self.map.bits.len());
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * self.bytes_per_node()
    }

    pub fn bytes_per_node(&self) -> usize {
        size_of::<Node>() + size_of_val(&self.map.bits[..])
    }

    /// The nodes on the way to one, without the first.
    pub fn line(&self, mut id: u32) -> Vec<&Node> {
        let mut line = Vec::new();
        while id != 0 {
            line.push(&self.nodes[id as usize]);
            id = self.nodes[id as usize].parent;
        }
        line.reverse();
        line
    }

    /// None if `keep_on` says to stop.
    pub fn moves(&self, last: u32, walker: &mut Walker, keep_on: KeepOn) -> Option<Vec<Dir>> {
        let mut moves = Vec::new();
        for node in &self.line(last) {
            if !keep_on(walker.trace(&self.position(node.parent), &node.action, &mut moves)) {
                return None;
            }
        }
        Some(moves)
    }
}

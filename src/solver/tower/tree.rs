//! Positions that a search has reached, each with the action that led to it.

use super::{
    map::{Map, NONE, Position},
    walk::{Action, Walker},
};
use crate::{
    rules::{BarePlates, Cell, Dir, Hero, Step},
    solver::{
        bits::{flip_bit, zobrist},
        site::{Met, Site},
    },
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
    /// Of its bits.
    pub hash: u64,
    bare_plates: BarePlates,
    pub is_won: bool,
}

impl Node {
    /// Whether its action cleared a monster, a box or a door.
    pub fn has_cleared(&self) -> bool {
        self.flips[0] != NONE && self.flips[1] == NONE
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
        let mut hero = before.hero;
        let mut here = action.step.end().unwrap_or(action.from);
        let mut flips = [NONE; 2];
        let mut is_won = false;
        match action.step {
            Step::Push { from, to } => flips = [spots[from].crate_bit, spots[to].crate_bit],
            Step::Jam { from, to } => flips = [spots[from].crate_bit, spots[to].site],
            Step::Blocked | Step::Enter(_) | Step::Climb { .. } => {
                let site = &self.map.sites[spots[here].site as usize].1;
                match site.meet(&mut hero) {
                    Met::Dead => return None,
                    Met::Revived => here = self.map.level.start(),
                    Met::Won => is_won = true,
                    Met::Alive if *site == Site::Trap => {}
                    Met::Alive => flips[0] = spots[here].site,
                }
            }
        }
        let mut bare_plates = before.bare_plates;
        if let Step::Push { from, to } | Step::Jam { from, to } = action.step {
            bare_plates.follow_push(spots[from].terrain, spots[to].terrain);
        }
        let hash = flips
            .iter()
            .filter(|&&bit| bit != NONE)
            .fold(before.hash, |hash, &bit| hash ^ zobrist(bit));
        Some(Node {
            hero,
            here,
            turns: before.turns + action.turns,
            parent,
            action,
            flips,
            hash,
            bare_plates,
            is_won,
        })
    }

    pub fn add(&mut self, node: Node) -> u32 {
        let words = self.map.bits.len();
        let end = self.bits.len();
        self.bits
            .extend_from_within(node.parent as usize * words..(node.parent as usize + 1) * words);
        for bit in node.flips.into_iter().filter(|&bit| bit != NONE) {
            flip_bit(&mut self.bits[end..], bit);
        }
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    pub fn truncate(&mut self, count: u32) {
        self.nodes.truncate(count as usize);
        self.bits.truncate(count as usize * self.map.bits.len());
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node>() + 8 * self.bits.len()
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

    pub fn moves(&self, last: u32, walker: &mut Walker) -> Vec<Dir> {
        let mut moves = Vec::new();
        for node in &self.line(last) {
            walker.trace(&self.position(node.parent), &node.action, &mut moves);
        }
        moves
    }
}

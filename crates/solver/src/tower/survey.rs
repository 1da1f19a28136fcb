//! How far a hero gets in a level that is lost, and how each attempt to get further ends.
//!
//! A breadth-first search plays every order of actions. Positions that differ only in HP, or in
//! where the hero stands within one free walk, count as one. Where the positions are too many, only
//! the strongest heroes of each layer go on, and what they find is no proof. Then the failure of the
//! [optimist](crate::optimist) is used if there is one, since that is a proof.

use std::{cmp::Reverse, hash::BuildHasher};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    hope::Hope,
    map::Map,
    position::Position,
    tree::{Node, Tree},
    walk::{Action, Walker},
};
use crate::{
    bits::zobrist,
    search::control::Control,
    site::{Site, Worth},
};
use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Fight, Grid, Hero},
    turn::Game,
};

/// About a third of a second.
const STEPS: usize = 40_000_000;
const MEMORY: usize = 128 << 20;
const STEPS_PER_ACTION: usize = 40;
/// Positions in a layer, for one search after another.
const WIDTHS: [usize; 4] = [4, 32, 256, 100_000];
/// What a point of attack or defence, and a key, count for beside a point of HP or experience.
const GEAR_WEIGHT: i64 = 10;

pub(crate) struct Survey {
    pub reach: Grid<bool>,
    /// Where a hero has come to alive. It goes past `reach` where the search was cut short.
    pub entered: Grid<bool>,
    /// By the cell of the monster, trap or aura.
    pub attempts: FxHashMap<Cell, Attempts>,
    pub most_attack: u32,
    /// Whether no hero can do better than all this says.
    pub is_proven: bool,
}

/// All the times that a hero came to one dangerous cell.
#[derive(Clone, Copy)]
pub(crate) struct Attempts {
    /// These two may be of different heroes.
    pub most_hp: u32,
    pub least_cost: u64,
    /// The HP and the cost of the hero who came nearest to living.
    pub nearest: (u32, u64),
}

impl Survey {
    /// None if it comes upon a win.
    pub fn of(level: &Level, control: &Control) -> Option<Self> {
        let map = Map::new(&Game::new(level));
        let mut explorer = Explorer {
            survey: Self::blank(&map),
            walker: Walker::new(&map),
            steps: 0,
            control,
        };
        for width in WIDTHS {
            match explorer.search(&map, width) {
                End::Won => return None,
                End::Exhausted => {
                    explorer.survey.is_proven = true;
                    return Some(explorer.survey);
                }
                End::Unfinished => {}
            }
        }
        Some(Self::of_optimist(&map).unwrap_or(explorer.survey))
    }

    fn blank(map: &Map) -> Self {
        Self {
            reach: map.spots.like(false),
            entered: map.spots.like(false),
            attempts: FxHashMap::default(),
            most_attack: 0,
            is_proven: false,
        }
    }

    fn of_optimist(map: &Map) -> Option<Self> {
        let (hero, reach) = Hope::new(map).failure(&map.first_position())?;
        let mut survey = Self {
            reach,
            most_attack: hero.attack(),
            is_proven: true,
            ..Self::blank(map)
        };
        for (cell, site) in &map.sites {
            if let Site::Foe(foe) = site {
                let fight = Fight::new(&hero, foe);
                survey.note_attempt(*cell, fight.hp_before, fight.cost());
            }
        }
        Some(survey)
    }

    fn note_attempt(&mut self, cell: Cell, hp: u32, cost: u64) {
        let known = self.attempts.entry(cell).or_insert(Attempts {
            most_hp: hp,
            least_cost: cost,
            nearest: (hp, cost),
        });
        known.most_hp = known.most_hp.max(hp);
        known.least_cost = known.least_cost.min(cost);
        let shortfall = |(hp, cost): (u32, u64)| cost.saturating_sub(hp.into());
        if shortfall((hp, cost)) < shortfall(known.nearest) {
            known.nearest = (hp, cost);
        }
    }

    fn note_action(&mut self, position: &Position, action: &Action) {
        let Some(cell) = action.step.end() else {
            return;
        };
        if let Some(Site::Foe(foe)) = position.site(cell) {
            let fight = Fight::new(position.hero, foe);
            self.note_attempt(cell, fight.hp_before, fight.cost());
        } else if position.site(cell).is_some_and(Site::is_trap) || position.aura(cell) > 0 {
            self.note_attempt(cell, position.hero.hp, 0);
        }
    }
}

enum End {
    Won,
    /// Every position has been tried.
    Exhausted,
    Unfinished,
}

/// A position but for the hero's HP.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    bits: u64,
    /// Of the cells in a free walk.
    room: u64,
    hero: Hero,
}

struct Explorer<'a> {
    survey: Survey,
    walker: Walker,
    steps: usize,
    control: &'a Control,
}

impl Explorer<'_> {
    fn search(&mut self, map: &Map, width: usize) -> End {
        let mut tree = Tree::new(map);
        let mut most_hp = FxHashMap::default();
        let mut layer = vec![0];
        let mut end = End::Exhausted;
        while !layer.is_empty() {
            let mut children = Vec::new();
            for id in layer {
                let bytes = tree.bytes() + size_of_val(&children[..]);
                if self.steps > STEPS || bytes > MEMORY || self.control.is_cancelled() {
                    return End::Unfinished;
                }
                self.expand(&tree, id, &mut most_hp, &mut children);
            }
            if children.iter().any(|node| node.is_won) {
                return End::Won;
            }
            children.sort_by_key(|node| (Reverse(strength(&node.hero)), node.hash, node.here));
            children.dedup_by_key(|node| (node.hash, node.here, node.hero));
            let room = MEMORY.saturating_sub(tree.bytes()) / tree.bytes_per_node();
            if children.len() > width.min(room) {
                children.truncate(width.min(room));
                end = End::Unfinished;
            }
            layer = children.into_iter().map(|node| tree.add(node)).collect();
        }
        end
    }

    fn expand(
        &mut self,
        tree: &Tree,
        id: u32,
        most_hp: &mut FxHashMap<Key, u32>,
        children: &mut Vec<Node>,
    ) {
        let position = tree.position(id);
        let mut actions = Vec::new();
        self.steps += self.walker.explore(&position, |action| {
            actions.push(action);
            true
        });
        let key = self.key_of(&position, &tree.nodes[id as usize]);
        let known = most_hp.entry(key).or_insert(0);
        if *known >= position.hero.hp {
            return;
        }
        *known = position.hero.hp;

        for cell in self.walker.walked() {
            self.survey.reach[cell] = true;
        }
        self.survey.most_attack = self.survey.most_attack.max(position.hero.attack());
        for action in actions {
            self.steps += STEPS_PER_ACTION + position.bits.len();
            self.survey.note_action(&position, &action);
            if let Some(child) = tree.after(id, action) {
                self.survey.entered[child.here] = true;
                children.push(child);
            }
        }
    }

    fn key_of(&self, position: &Position, node: &Node) -> Key {
        let hash_of = |cell: Cell| zobrist((u32::from(cell.row) << 16) | u32::from(cell.col));
        let mut key = Key {
            bits: node.hash,
            room: self.walker.walked().map(hash_of).fold(0, u64::wrapping_add),
            hero: node.hero,
        };
        // Where dying is a way to travel, less HP may be better, and so may a trap underfoot.
        if position.may_revive() {
            key.room ^= FxBuildHasher.hash_one(position.here);
        } else {
            key.hero.hp = 0;
        }
        key
    }
}

fn strength(hero: &Hero) -> i64 {
    let Worth { exp, gear } = Worth::of(hero);
    let keys: u32 = hero.keys.iter().sum();
    GEAR_WEIGHT * (gear + i64::from(keys)) + exp + i64::from(hero.hp)
}

//! How far a hero gets in a level that is lost, and how each attempt to get further ends.
//!
//! A breadth-first search plays every order of actions. Positions that differ only in HP, or in
//! where the hero stands within one free walk, count as one. Where the positions are too many, only
//! the strongest heroes of each layer go on, and what they find is no proof. Then the failure of the
//! [optimist](crate::fights::optimist) is used if there is one, since that is a proof.

use std::{cmp::Reverse, hash::BuildHasher};

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Fight, Foe, Grid, Hero},
    turn::Game,
};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::board::{
    hope::Hope,
    map::Map,
    position::Position,
    tree::{ROOT, Tree, TreeNode},
    walk::{Action, Walker},
};
use crate::{
    bits::zobrist,
    fights::{
        site::Site,
        worth::{gear_points, key_count, total_exp},
    },
    search::{control::Control, proof::PositionId},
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
    /// That of the hero who came nearest to living.
    pub nearest: Attempt,
}

#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub hp: u32,
    pub cost: u64,
}

impl Attempt {
    fn at(hero: &Hero, foe: &Foe) -> Self {
        let fight = Fight::new(hero, foe);
        Self {
            hp: fight.hp_before,
            cost: fight.cost(),
        }
    }

    fn shortfall(self) -> u64 {
        self.cost.saturating_sub(self.hp.into())
    }
}

impl Survey {
    /// None if it comes upon a win.
    pub fn of(level: &Level, control: &Control) -> Option<Self> {
        let map = Map::new(&Game::new(level));
        let mut surveyor = Surveyor {
            survey: Self::blank(&map),
            walker: Walker::new(&map),
            steps: 0,
            control,
        };
        for width in WIDTHS {
            match surveyor.search(&map, width) {
                End::Won => return None,
                End::Exhausted => {
                    surveyor.survey.is_proven = true;
                    return Some(surveyor.survey);
                }
                End::Unfinished => {}
            }
        }
        Some(Self::of_optimist(&map).unwrap_or(surveyor.survey))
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
                survey.note_attempt(*cell, Attempt::at(&hero, foe));
            }
        }
        Some(survey)
    }

    fn note_attempt(&mut self, cell: Cell, attempt: Attempt) {
        let known = self.attempts.entry(cell).or_insert(Attempts {
            most_hp: attempt.hp,
            least_cost: attempt.cost,
            nearest: attempt,
        });
        known.most_hp = known.most_hp.max(attempt.hp);
        known.least_cost = known.least_cost.min(attempt.cost);
        if attempt.shortfall() < known.nearest.shortfall() {
            known.nearest = attempt;
        }
    }

    fn note_action(&mut self, position: &Position, action: &Action) {
        let Some(cell) = action.step.end() else {
            return;
        };
        if let Some(Site::Foe(foe)) = position.site(cell) {
            self.note_attempt(cell, Attempt::at(position.hero, foe));
        } else if position.site(cell).is_some_and(Site::is_trap) || position.aura(cell) > 0 {
            let hp = position.hero.hp;
            self.note_attempt(cell, Attempt { hp, cost: 0 });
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

struct Surveyor<'a> {
    survey: Survey,
    walker: Walker,
    steps: usize,
    control: &'a Control,
}

impl Surveyor<'_> {
    fn search(&mut self, map: &Map, width: usize) -> End {
        let mut tree = Tree::new(map);
        let mut most_hp = FxHashMap::default();
        let mut layer = vec![ROOT];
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
            layer = Vec::new();
            for node in children {
                layer.push(tree.add(node));
            }
        }
        end
    }

    fn expand(
        &mut self,
        tree: &Tree,
        id: PositionId,
        most_hp: &mut FxHashMap<Key, u32>,
        children: &mut Vec<TreeNode>,
    ) {
        let position = tree.position(id);
        let mut actions = Vec::new();
        self.steps += self.walker.list(&position, &mut actions);
        let key = self.key_of(&position, &tree.nodes[id]);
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

    fn key_of(&self, position: &Position, node: &TreeNode) -> Key {
        let hash_of = |cell: Cell| zobrist((u32::from(cell.row) << 16) | u32::from(cell.col));
        let mut key = Key {
            bits: node.hash,
            room: self.walker.walked().map(hash_of).fold(0, u64::wrapping_add),
            hero: node.hero,
        };
        // Where a revival would carry the hero to the start, less HP may be better, and so may a
        // trap underfoot.
        if position.may_revive() {
            key.room ^= FxBuildHasher.hash_one(position.here);
        } else {
            key.hero.hp = 0;
        }
        key
    }
}

fn strength(hero: &Hero) -> i64 {
    GEAR_WEIGHT * (gear_points(hero) + key_count(hero)) + total_exp(hero) + i64::from(hero.hp)
}

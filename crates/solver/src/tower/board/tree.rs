//! Positions that a search has reached, each with the action that led to it.

use rpg_extreme_engine::{
    level::{Objective, Tally},
    rules::{BarePlates, Cell, Dir, Hero, Step},
};

use super::{
    map::Map,
    position::Position,
    walk::{Action, Walker},
};
use crate::{
    bits::{Rows, flip_bit, zobrist},
    fights::site::Met,
    search::{
        path::KeepOn,
        places::{ById, line_to},
        proof::PositionId,
    },
};

/// Where the search starts.
pub(crate) const ROOT: PositionId = 0;

/// What an action does to the words of the board.
#[derive(Clone, Copy)]
enum Effect {
    Nothing,
    /// The bit of a monster, a box or a door.
    Cleared(u32),
    /// The crate's bit, and that of its new cell or of the trap that it jams.
    Pushed {
        from: u32,
        to: u32,
    },
    /// The word that counts the sale.
    Bought(u32),
}

impl Effect {
    #[inline]
    fn apply(self, bits: &mut [u64]) {
        match self {
            Self::Nothing => {}
            Self::Cleared(site) => flip_bit(bits, site),
            Self::Pushed { from, to } => {
                flip_bit(bits, from);
                flip_bit(bits, to);
            }
            Self::Bought(word) => bits[word as usize] += 1,
        }
    }

    fn take_back(self, bits: &mut [u64]) {
        match self {
            Self::Nothing | Self::Cleared(_) | Self::Pushed { .. } => self.apply(bits),
            Self::Bought(word) => bits[word as usize] -= 1,
        }
    }

    /// The exclusive or of the hashes of a board before and after it.
    #[inline]
    fn hash(self, before: &[u64]) -> u64 {
        match self {
            Self::Nothing => 0,
            Self::Cleared(site) => zobrist(site),
            Self::Pushed { from, to } => zobrist(from) ^ zobrist(to),
            Self::Bought(word) => {
                let hash_of = |sales: u64| zobrist(word).wrapping_mul(sales);
                let sales = before[word as usize];
                hash_of(sales) ^ hash_of(sales + 1)
            }
        }
    }
}

/// A position, with its board given as a change to its parent's.
#[derive(Clone, Copy)]
pub(crate) struct TreeNode {
    pub hero: Hero,
    pub here: Cell,
    pub turns: u32,
    pub parent: PositionId,
    pub action: Action,
    effect: Effect,
    /// Of its board.
    pub hash: u64,
    bare_plates: BarePlates,
    pub is_won: bool,
    /// Whether its action ended in a revival.
    pub is_revived: bool,
}

impl TreeNode {
    /// Whether its action cleared a monster, a box or a door, or bought something.
    pub fn has_cleared(&self) -> bool {
        matches!(self.effect, Effect::Cleared(_) | Effect::Bought(_))
    }

    pub fn tally(&self) -> Tally {
        Tally {
            turns: self.turns as usize,
            pushes: 0,
            hp: self.hero.hp as usize,
        }
    }
}

pub(crate) struct Tree<'a> {
    map: &'a Map,
    pub nodes: ById<TreeNode>,
    boards: Rows,
}

impl<'a> Tree<'a> {
    pub fn new(map: &'a Map) -> Self {
        let root = TreeNode {
            hero: map.hero,
            here: map.here,
            turns: 0,
            parent: ROOT,
            action: Action::standing_on(map.here),
            effect: Effect::Nothing,
            hash: 0,
            bare_plates: map.bare_plates,
            is_won: false,
            is_revived: false,
        };
        Self {
            map,
            nodes: ById::from_iter([root]),
            boards: Rows::starting_with(map.bits.clone()),
        }
    }

    #[inline]
    pub fn position(&self, id: PositionId) -> Position<'_> {
        let node = &self.nodes[id];
        Position {
            map: self.map,
            hero: &node.hero,
            here: node.here,
            bits: self.boards.row(id),
            bare_plates: &node.bare_plates,
        }
    }

    /// Where an action leads, unless to death.
    #[inline]
    pub fn after(&self, parent: PositionId, action: Action) -> Option<TreeNode> {
        let before = self.position(parent);
        let mut node = TreeNode {
            here: action.end(),
            turns: self.nodes[parent].turns + action.turns,
            parent,
            action,
            effect: Effect::Nothing,
            is_revived: false,
            ..self.nodes[parent]
        };
        match action.step {
            Step::Push { from, to } => self.push(&mut node, from, to, self.map.crate_bit(to)),
            Step::Jam { from, to } => self.push(&mut node, from, to, self.map.spots[to].site?),
            Step::Blocked => {
                buy(&before, &mut node);
                meet(&before, &mut node);
            }
            Step::Enter(_) | Step::Climb { .. } => meet(&before, &mut node),
        }
        node.hash ^= node.effect.hash(before.bits);
        if node.is_won {
            return Some(node);
        }
        if self.map.spots[node.here].is_beside_aura {
            node.hero.suffer_aura(before.aura(node.here));
        }
        match Met::at_end_of_turn(&mut node.hero) {
            Met::Dead => return None,
            Met::Revived => {
                node.here = self.map.level.start();
                node.is_revived = true;
            }
            Met::Alive | Met::Won => {}
        }
        Some(node)
    }

    #[inline]
    fn push(&self, node: &mut TreeNode, from: Cell, to: Cell, new_bit: u32) {
        let spots = &self.map.spots;
        node.bare_plates
            .follow_push(spots[from].terrain, spots[to].terrain);
        node.effect = Effect::Pushed {
            from: self.map.crate_bit(from),
            to: new_bit,
        };
    }

    /// No win through this node has a lesser [cost](rpg_extreme_engine::level::Rank::cost).
    #[inline]
    pub fn least_cost(&self, id: PositionId) -> u32 {
        let node = &self.nodes[id];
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

    pub fn add(&mut self, node: TreeNode) -> PositionId {
        node.effect.apply(self.boards.push_copy_of(node.parent));
        self.nodes.push(node);
        self.nodes.len() as PositionId - 1
    }

    /// Makes a child of the root the root, for a walk that never goes back. There must be no other
    /// nodes.
    pub fn advance(&mut self, node: TreeNode) {
        node.effect.apply(self.boards.row_mut(ROOT));
        self.nodes[ROOT] = node;
    }

    /// Takes back the latest `advance`, given the root from before it.
    pub fn retreat(&mut self, earlier: TreeNode) {
        self.nodes[ROOT].effect.take_back(self.boards.row_mut(ROOT));
        self.nodes[ROOT] = earlier;
    }

    pub fn truncate(&mut self, count: usize) {
        self.nodes.truncate(count);
        self.boards.truncate(count);
    }

    /// Takes back the latest `add`.
    pub fn pop(&mut self) {
        self.truncate(self.nodes.len() - 1);
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * self.bytes_per_node()
    }

    pub fn bytes_per_node(&self) -> usize {
        size_of::<TreeNode>() + self.boards.bytes_per_row()
    }

    /// The nodes on the way to one, without the root.
    fn line(&self, last: PositionId) -> impl Iterator<Item = &TreeNode> {
        let ids = line_to(last, |id| self.nodes[id].parent);
        ids.into_iter().map(|id| &self.nodes[id])
    }

    pub fn actions(&self, last: PositionId) -> Vec<Action> {
        self.line(last).map(|node| node.action).collect()
    }

    /// None if `keep_on` says to stop.
    pub fn moves(
        &self,
        last: PositionId,
        walker: &mut Walker,
        keep_on: KeepOn,
    ) -> Option<Vec<Dir>> {
        let mut moves = Vec::new();
        for node in self.line(last) {
            let work = walker.trace(&self.position(node.parent), &node.action, &mut moves);
            if !keep_on(work) {
                return None;
            }
        }
        Some(moves)
    }
}

/// Makes the sale, if the blocked move was against a shop and the gold is there.
fn buy(before: &Position, node: &mut TreeNode) {
    let cell = node.here.toward(node.action.dir);
    let Some((item, price)) = before.offer(cell) else {
        return;
    };
    if node.hero.buy(item, price).is_some() {
        node.effect = Effect::Bought(before.map.sales_word(cell) as u32);
    }
}

#[inline]
fn meet(before: &Position, node: &mut TreeNode) {
    let Some((id, site)) = before.numbered_site(node.here) else {
        return;
    };
    site.act_on(&mut node.hero);
    if site.is_object() && !node.hero.is_dead() {
        node.effect = Effect::Cleared(id);
        node.is_won = site.is_boss();
    }
}

/// The moves of a route from where the search starts. Only its last action may be fatal.
pub(crate) fn moves_of(map: &Map, actions: &[Action]) -> Vec<Dir> {
    let mut tree = Tree::new(map);
    let mut walker = Walker::new(map);
    let mut moves = Vec::new();
    for &action in actions {
        walker.trace(&tree.position(ROOT), &action, &mut moves);
        if let Some(node) = tree.after(ROOT, action) {
            tree.advance(node);
        }
    }
    moves
}

//! The rooms of a tower, and what stands between them.

use rpg_extreme_engine::rules::{Cell, Colour, Foe, Grid, Item, Shop};

use super::purse::Purse;
use crate::{
    bits::zobrist,
    fights::site::Site,
    search::distances::{FAR, distances},
    tower::board::map::Map,
};

/// An index into [`Graph::nodes`].
pub(super) type NodeId = u32;
/// No node, in the annealer's tables.
pub(super) const NONE: NodeId = NodeId::MAX;

pub(super) enum Kind {
    /// Cells that can all be reached from each other for nothing, with their boxes.
    Room(Vec<(Cell, Item)>),
    /// One cell. It is bare floor where that lies in an aura, or is stairs with no free way back.
    Cell(Site),
    Seal,
    Shop(Shop),
}

impl Kind {
    /// What its boxes hold, or what it sells.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let (boxes, single): (&[(Cell, Item)], _) = match self {
            Self::Room(boxes) => (boxes, None),
            Self::Cell(site) => (&[], site.item()),
            Self::Shop(shop) => (&[], Some(shop.sells)),
            Self::Seal => (&[], None),
        };
        boxes.iter().map(|&(_, item)| item).chain(single)
    }
}

pub(super) struct Node {
    pub kind: Kind,
    /// One of its cells.
    pub cell: Cell,
    pub floor: usize,
    /// The nodes that a step from it leads to.
    pub exits: Vec<NodeId>,
    /// The nodes from which a step leads to it.
    pub entries: Vec<NodeId>,
    /// Whether it matters how often the hero passes: a trap, a cell in an aura, or such stairs.
    pub is_hazard: bool,
    /// The monsters beside it that have an aura, each with its damage.
    pub auras: Vec<(NodeId, u32)>,
    /// The rooms that are open as soon as it is.
    pub rooms: Vec<NodeId>,
    /// What it gives: the things that are spent, and the others.
    pub income: Purse,
    pub upgrades: Vec<Item>,
    /// Whether it is worth going to for its own sake.
    pub is_goal: bool,
    pub hash: u64,
}

impl Node {
    /// With no neighbours yet.
    pub fn new(id: NodeId, kind: Kind, cell: Cell, floor: usize, is_hazard: bool) -> Self {
        let mut income = Purse::EMPTY;
        let mut upgrades = Vec::new();
        for item in kind.items() {
            let is_spent = income.put(item);
            if !is_spent {
                upgrades.push(item);
            }
        }
        if let Kind::Cell(Site::Foe(foe)) = kind {
            income.gold = foe.gold.into();
        }
        Self {
            kind,
            cell,
            floor,
            exits: Vec::new(),
            entries: Vec::new(),
            is_hazard,
            auras: Vec::new(),
            rooms: Vec::new(),
            income,
            upgrades,
            is_goal: false,
            hash: zobrist(id),
        }
    }

    #[inline]
    pub fn foe(&self) -> Option<&Foe> {
        let Kind::Cell(Site::Foe(foe)) = &self.kind else {
            return None;
        };
        Some(foe)
    }

    #[inline]
    pub fn shop(&self) -> Option<&Shop> {
        let Kind::Shop(shop) = &self.kind else {
            return None;
        };
        Some(shop)
    }

    pub fn door(&self) -> Option<Colour> {
        let Kind::Cell(Site::Door(colour)) = self.kind else {
            return None;
        };
        Some(colour)
    }
}

pub(in crate::tower) struct Graph<'a> {
    pub(super) map: &'a Map,
    pub(super) nodes: Vec<Node>,
    /// None for a wall.
    pub(super) node_at: Grid<Option<NodeId>>,
    pub(super) start: NodeId,
    pub(super) boss: NodeId,
    /// In the order of their floors.
    pub(super) shops: Vec<NodeId>,
    pub(super) potion_shops: Vec<NodeId>,
    /// By floor.
    pub(super) guards: Vec<Vec<NodeId>>,
    pub(super) has_hazards: bool,
    /// The map's [own](Map::is_capped).
    pub(super) is_capped: bool,
}

impl Graph<'_> {
    /// Whether every win is a walk in this graph, and no step in it can be worse for coming early.
    pub fn is_exact(&self) -> bool {
        self.map.has_fixed_ways() && !self.has_hazards && !self.is_capped
    }

    #[inline]
    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len() as NodeId
    }

    pub(super) fn shops_on(&self, floor: usize) -> &[NodeId] {
        let floor_of = |shop: &NodeId| self.node(*shop).floor;
        let first = self.shops.partition_point(|shop| floor_of(shop) < floor);
        let end = self.shops.partition_point(|shop| floor_of(shop) <= floor);
        &self.shops[first..end]
    }

    /// What a shop asks before any sale.
    pub(super) fn first_price(&self, shop: NodeId) -> i64 {
        self.node(shop).shop().map_or(0, |shop| shop.price.into())
    }

    pub(super) fn reaches_boss(&self) -> bool {
        let exits = |id| self.node(id).exits.iter().copied();
        distances::<NodeId, _, _>([self.start], &self.ids().collect(), exits)[self.boss] < FAR
    }
}

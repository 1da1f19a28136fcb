//! The rooms of a tower, and what stands between them.
//!
//! Crates are taken for walls, and gates stay as they are.

use rustc_hash::FxHashMap;

use crate::{
    site::Site,
    tower::{
        map::{Map, NONE},
        position::Position,
    },
};
use rpg_extreme_engine::rules::{Cell, Dir, Grid, Item, MOST, Shop, Terrain};

/// An index into [`Graph::nodes`].
pub(super) type NodeId = u32;

pub(super) enum Kind {
    /// Cells that can all be reached from each other for nothing, with their boxes.
    Room(Vec<(Cell, Item)>),
    /// One cell. It is bare floor where that lies in an aura, or is stairs with no free way back.
    Cell(Site),
    Seal,
    Shop(Shop),
}

pub(super) struct Node {
    pub kind: Kind,
    /// One of its cells.
    pub cell: Cell,
    pub floor: usize,
    /// Where a step from it leads, and whence one leads to it. Only stairs make the two differ.
    pub exits: Vec<NodeId>,
    pub entries: Vec<NodeId>,
    /// Whether it matters how often the hero passes: a trap, a cell in an aura, or such stairs.
    pub is_hazard: bool,
    /// The monsters beside it that have an aura, each with its damage.
    pub auras: Vec<(NodeId, u32)>,
}

pub(in crate::tower) struct Graph<'a> {
    pub(super) map: &'a Map,
    pub(super) nodes: Vec<Node>,
    /// `NONE` for a wall.
    pub(super) node_at: Grid<NodeId>,
    pub(super) start: NodeId,
    pub(super) boss: NodeId,
    pub(super) has_hazards: bool,
}

/// What a cell is to the graph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Wall,
    InRoom,
    Alone,
    /// Stairs with no free way back, on which nothing can be done but step off. The cells round one
    /// end are joined to those round the other.
    Skipped,
}

impl<'a> Graph<'a> {
    /// None if no way leads to the boss without moving a crate or a gate.
    pub fn new(map: &'a Map) -> Option<Self> {
        let roles = roles(&map.first_position());
        let mut graph = Self {
            map,
            nodes: Vec::new(),
            node_at: roles.like(NONE),
            start: NONE,
            boss: NONE,
            has_hazards: false,
        };
        for cell in roles.cells() {
            match roles[cell] {
                Role::InRoom if graph.node_at[cell] == NONE => graph.add_room(cell, &roles),
                Role::Alone => graph.add_cell(cell),
                Role::InRoom | Role::Wall | Role::Skipped => {}
            }
        }
        let (boss, _) = map.sites.iter().find(|(_, site)| site.is_boss())?;
        graph.start = graph.node_at[map.here];
        graph.boss = graph.node_at[*boss];
        if graph.start == NONE {
            return None;
        }
        graph.link(&roles);
        graph.has_hazards = graph.nodes.iter().any(|node| node.is_hazard);
        graph.reaches_boss().then_some(graph)
    }

    /// Whether every win is a walk in this graph, and no step in it can be worse for coming early.
    pub fn is_exact(&self) -> bool {
        let map = self.map;
        // At a limit, a potion or gold that is taken early can be wasted.
        let is_within_limits = map.first_position().most_hp() < MOST && map.most_gold < MOST;
        map.hero.is_classic
            && map.crate_cells.is_empty()
            && !map.has_gates()
            && !self.has_hazards
            && is_within_limits
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    fn add(&mut self, cell: Cell, kind: Kind, is_hazard: bool) {
        self.node_at[cell] = self.nodes.len() as NodeId;
        self.nodes.push(Node {
            kind,
            cell,
            floor: self.map.level.draft().floor_of(cell),
            exits: Vec::new(),
            entries: Vec::new(),
            is_hazard,
            auras: Vec::new(),
        });
    }

    fn add_cell(&mut self, cell: Cell) {
        let spot = self.map.spots[cell];
        let site = self.map.first_position().site(cell).copied();
        match site {
            Some(Site::Shop(shop)) => self.add(cell, Kind::Shop(shop), false),
            Some(site) => self.add(
                cell,
                Kind::Cell(site),
                site.is_trap() || spot.is_beside_aura,
            ),
            None if spot.terrain == Terrain::Seal => {
                self.add(cell, Kind::Seal, spot.is_beside_aura);
            }
            None => self.add(cell, Kind::Cell(Site::Floor), true),
        }
    }

    fn add_room(&mut self, first: Cell, roles: &Grid<Role>) {
        let id = self.nodes.len() as NodeId;
        let position = self.map.first_position();
        let mut boxes = Vec::new();
        let mut frontier = vec![first];
        self.node_at[first] = id;
        while let Some(cell) = frontier.pop() {
            if let Some(&Site::Box(item)) = position.site(cell) {
                boxes.push((cell, item));
            }
            for next in self.landings(cell) {
                if roles.get(next) == Some(&Role::InRoom) && self.node_at[next] == NONE {
                    self.node_at[next] = id;
                    frontier.push(next);
                }
            }
        }
        self.add(first, Kind::Room(boxes), false);
    }

    fn landings(&self, cell: Cell) -> [Cell; 4] {
        Dir::ALL.map(|dir| self.map.level.fixtures().landing(cell.toward(dir)))
    }

    fn link(&mut self, roles: &Grid<Role>) {
        let mut links = Vec::new();
        for cell in roles.cells() {
            let from = self.node_at[cell];
            if from == NONE || from == self.boss || matches!(self.node(from).kind, Kind::Shop(_)) {
                continue;
            }
            for landing in self.landings(cell) {
                if roles.get(landing) == Some(&Role::Skipped) {
                    links.extend(landing.neighbours().map(|beyond| (from, beyond)));
                } else {
                    links.push((from, landing));
                }
            }
        }
        let mut edges: Vec<(NodeId, NodeId)> = links
            .into_iter()
            .filter_map(|(from, cell)| Some((from, *self.node_at.get(cell)?)))
            .filter(|&(from, to)| to != NONE && to != from)
            .collect();
        edges.sort_unstable();
        edges.dedup();
        for (from, to) in edges {
            self.nodes[from as usize].exits.push(to);
            self.nodes[to as usize].entries.push(from);
        }
        self.note_auras();
    }

    fn note_auras(&mut self) {
        for &(cell, site) in &self.map.sites {
            let Site::Foe(foe) = site else { continue };
            for next in cell.neighbours() {
                if foe.traits.aura > 0
                    && let Some(&id) = self.node_at.get(next)
                    && id != NONE
                {
                    let aura = (self.node_at[cell], foe.traits.aura);
                    self.nodes[id as usize].auras.push(aura);
                }
            }
        }
    }

    fn reaches_boss(&self) -> bool {
        let mut is_seen = vec![false; self.nodes.len()];
        let mut frontier = vec![self.start];
        while let Some(id) = frontier.pop() {
            if !std::mem::replace(&mut is_seen[id as usize], true) {
                frontier.extend(&self.node(id).exits);
            }
        }
        is_seen[self.boss as usize]
    }
}

/// Whether taking an item can never be a mistake. In a dungeon a potion can be wasted, gear can be
/// worse, and slots run out.
pub(super) fn is_harmless(item: Item, is_classic: bool) -> bool {
    is_classic
        || matches!(
            item,
            Item::Key(_) | Item::AttackGem(_) | Item::DefenseGem(_) | Item::WardGem(_)
        )
}

fn roles(position: &Position) -> Grid<Role> {
    let spots = &position.map.spots;
    let mut roles = Grid::from_fn(spots.rows(), spots.cols(), |cell| role_of(position, cell));
    let is_stairs = |cell| {
        spots
            .get(cell)
            .is_some_and(|spot| matches!(spot.terrain, Terrain::Stairs(_)))
    };
    let mut stairs = FxHashMap::default();
    for cell in spots.cells().filter(|&cell| is_stairs(cell)) {
        let ends = [cell, position.map.level.fixtures().landing(cell)];
        let is_free_floor = |next| roles.get(next) == Some(&Role::InRoom) && !is_stairs(next);
        let is_special = |next| is_stairs(next) || position.offer(next).is_some();
        let role = if ends.iter().any(|&end| spots[end].is_beside_aura) {
            Role::Alone
        } else if ends
            .iter()
            .all(|end| end.neighbours().into_iter().any(is_free_floor))
        {
            Role::InRoom
        } else if ends
            .iter()
            .any(|&end| end == position.here || end.neighbours().into_iter().any(is_special))
        {
            Role::Alone
        } else {
            Role::Skipped
        };
        stairs.insert(cell, role);
    }
    for (cell, role) in stairs {
        roles[cell] = role;
    }
    roles
}

fn role_of(position: &Position, cell: Cell) -> Role {
    let spot = position.map.spots[cell];
    let is_shut =
        matches!(spot.terrain, Terrain::Gate(colour) if position.bare_plates.of(colour) > 0);
    match position.site(cell) {
        Some(Site::Shop(_)) => Role::Alone,
        _ if !spot.terrain.is_open() || is_shut || position.has_crate(cell) => Role::Wall,
        _ if spot.is_beside_aura || spot.terrain == Terrain::Seal => Role::Alone,
        Some(&Site::Box(item)) if is_harmless(item, position.hero.is_classic) => Role::InRoom,
        Some(_) => Role::Alone,
        None => Role::InRoom,
    }
}

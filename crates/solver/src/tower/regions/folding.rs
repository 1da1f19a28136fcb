//! Folds a tower into its graph.
//!
//! Crates are taken for walls, and gates stay as they are. A tile with a condition that is not known
//! here is a wall too. So the tower may have routes that the graph lacks.

use rpg_extreme_engine::rules::{Cell, Grid, Passage, Terrain};

use super::graph::{Graph, Kind, Node, NodeId};
use crate::{
    fights::{free::is_harmless, site::Site},
    tower::board::{map::Map, position::Position},
};

/// What a cell is to the graph.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Wall,
    InRoom,
    /// It is a node of its own.
    Alone,
    /// Stairs with no free way back, on which nothing can be done but step off. The cells round one
    /// end are joined to those round the other.
    Skipped,
}

/// None if no way leads to the boss without moving a crate or a gate.
pub(in crate::tower) fn fold(map: &Map) -> Option<Graph<'_>> {
    let roles = roles(&map.first_position());
    let mut folding = Folding {
        map,
        nodes: Vec::new(),
        node_at: roles.like(None),
        roles,
    };
    folding.add_nodes();
    let (boss, _) = map.sites.iter().find(|(_, site)| site.is_boss())?;
    let boss = folding.node_at[*boss]?;
    let start = folding.node_at[map.here]?;
    folding.link(boss);
    folding.note_auras();
    folding.note_goals();
    let graph = folding.into_graph(start, boss);
    graph.reaches_boss().then_some(graph)
}

/// A graph in the making.
struct Folding<'a> {
    map: &'a Map,
    roles: Grid<Role>,
    nodes: Vec<Node>,
    node_at: Grid<Option<NodeId>>,
}

impl<'a> Folding<'a> {
    fn add_nodes(&mut self) {
        for cell in self.roles.cells() {
            match self.roles[cell] {
                Role::InRoom if self.node_at[cell].is_none() => self.add_room(cell),
                Role::Alone => self.add_cell(cell),
                Role::InRoom | Role::Wall | Role::Skipped => {}
            }
        }
    }

    fn add(&mut self, cell: Cell, kind: Kind, is_hazard: bool) {
        let id = self.nodes.len() as NodeId;
        let floor = self.map.floor_of(cell);
        self.node_at[cell] = Some(id);
        self.nodes.push(Node::new(id, kind, cell, floor, is_hazard));
    }

    fn add_cell(&mut self, cell: Cell) {
        let spot = self.map.spots[cell];
        let site = self.map.first_position().site(cell).copied();
        if let Some(Site::Shop(shop)) = site {
            self.add(cell, Kind::Shop(shop), false);
        } else if let Some(site) = site {
            let is_hazard = site.is_trap() || spot.is_beside_aura;
            self.add(cell, Kind::Cell(site), is_hazard);
        } else if spot.terrain == Terrain::Seal {
            self.add(cell, Kind::Seal, spot.is_beside_aura);
        } else {
            self.add(cell, Kind::Cell(Site::Floor), true);
        }
    }

    fn add_room(&mut self, first: Cell) {
        let id = Some(self.nodes.len() as NodeId);
        let position = self.map.first_position();
        let mut boxes = Vec::new();
        let mut frontier = vec![first];
        self.node_at[first] = id;
        while let Some(cell) = frontier.pop() {
            if let Some(&Site::Box(item)) = position.site(cell) {
                boxes.push((cell, item));
            }
            for next in self.landings(cell) {
                if self.roles.get(next) == Some(&Role::InRoom) && self.node_at[next].is_none() {
                    self.node_at[next] = id;
                    frontier.push(next);
                }
            }
        }
        self.add(first, Kind::Room(boxes), false);
    }

    fn landings(&self, cell: Cell) -> [Cell; 4] {
        cell.neighbours()
            .map(|next| self.map.level.fixtures().landing(next))
    }

    /// Where a step from `cell` leads, past any stairs that are skipped.
    fn next_nodes(&self, cell: Cell) -> impl Iterator<Item = NodeId> {
        let mut cells = Vec::new();
        for landing in self.landings(cell) {
            if self.roles.get(landing) == Some(&Role::Skipped) {
                cells.extend(landing.neighbours());
            } else {
                cells.push(landing);
            }
        }
        cells
            .into_iter()
            .filter_map(|cell| *self.node_at.get(cell)?)
    }

    /// Nothing leads on from the boss or from a shop.
    fn link(&mut self, boss: NodeId) {
        let mut edges = Vec::new();
        for cell in self.roles.cells() {
            if let Some(from) = self.node_at[cell]
                && from != boss
                && !matches!(self.nodes[from as usize].kind, Kind::Shop(_))
            {
                let others = self.next_nodes(cell).filter(|&to| to != from);
                edges.extend(others.map(|to| (from, to)));
            }
        }
        edges.sort_unstable();
        edges.dedup();
        for (from, to) in edges {
            self.nodes[from as usize].exits.push(to);
            self.nodes[to as usize].entries.push(from);
            let is_room = matches!(self.nodes[to as usize].kind, Kind::Room(_));
            if is_room && !self.nodes[from as usize].is_hazard {
                self.nodes[from as usize].rooms.push(to);
            }
        }
    }

    fn note_auras(&mut self) {
        for &(cell, site) in self.map.sites.iter().filter(|(_, site)| site.aura() > 0) {
            for next in cell.neighbours() {
                if let Some(monster) = self.node_at[cell]
                    && let Some(&Some(id)) = self.node_at.get(next)
                {
                    self.nodes[id as usize].auras.push((monster, site.aura()));
                }
            }
        }
    }

    fn note_goals(&mut self) {
        for node in &mut self.nodes {
            node.is_goal = is_worth_having(node, self.map);
        }
        let shops = self.nodes.iter().filter(|node| node.shop().is_some());
        let counters: Vec<NodeId> = shops.flat_map(|shop| shop.entries.clone()).collect();
        for counter in counters {
            self.nodes[counter as usize].is_goal = true;
        }
    }

    fn into_graph(self, start: NodeId, boss: NodeId) -> Graph<'a> {
        let map = self.map;
        let mut shops = Vec::new();
        let mut potion_shops = Vec::new();
        let mut guards = vec![Vec::new(); map.guards.len()];
        for (id, node) in (0..).zip(&self.nodes) {
            if node.shop().is_some() {
                shops.push(id);
                if node.income.spare_hp > 0 {
                    potion_shops.push(id);
                }
            } else if node.foe().is_some_and(|foe| foe.traits.is_guard) {
                guards[node.floor].push(id);
            }
        }
        shops.sort_by_key(|&shop| self.nodes[shop as usize].floor);
        Graph {
            map,
            has_hazards: self.nodes.iter().any(|node| node.is_hazard),
            is_capped: map.is_capped(),
            nodes: self.nodes,
            node_at: self.node_at,
            start,
            boss,
            shops,
            potion_shops,
            guards,
        }
    }
}

/// Whether opening it can be of use, even if nothing lies behind it.
fn is_worth_having(node: &Node, map: &Map) -> bool {
    let Some(foe) = node.foe() else {
        return node.shop().is_none() && node.kind.items().next().is_some();
    };
    let pays = foe.gold > 0 && map.has_shops();
    let teaches = foe.exp > 0 && !map.hero.is_classic;
    !foe.boss && (pays || teaches || foe.traits.aura > 0)
}

fn roles(position: &Position) -> Grid<Role> {
    let spots = &position.map.spots;
    let mut roles = Grid::from_fn(spots.rows(), spots.cols(), |cell| role_of(position, cell));
    // Stairs go by the roles of the other cells, and not by each other's.
    for cell in spots.cells().filter(|&cell| is_stairs(position.map, cell)) {
        roles[cell] = role_of_stairs(position, &roles, cell);
    }
    roles
}

fn role_of(position: &Position, cell: Cell) -> Role {
    let spot = position.map.spots[cell];
    let site = position.site(cell);
    if let Some(Site::Shop(_)) = site {
        return Role::Alone;
    }
    if is_shut(position, spot.terrain) || position.has_crate(cell) {
        return Role::Wall;
    }
    let is_classic = position.hero.is_classic;
    let is_free = |site: &Site| matches!(*site, Site::Box(item) if is_harmless(item, is_classic));
    if site.is_none_or(is_free) && !spot.is_beside_aura && spot.terrain != Terrain::Seal {
        Role::InRoom
    } else {
        Role::Alone
    }
}

fn is_shut(position: &Position, terrain: Terrain) -> bool {
    if let Terrain::Gate(colour) = terrain {
        return position.bare_plates.of(colour) > 0;
    }
    match terrain.passage() {
        Passage::Never => true,
        Passage::Conditional => terrain != Terrain::Seal,
        Passage::Always | Passage::Paid(_) | Passage::Jump => false,
    }
}

fn is_stairs(map: &Map, cell: Cell) -> bool {
    let spot = map.spots.get(cell);
    spot.is_some_and(|spot| spot.terrain.passage() == Passage::Jump)
}

fn role_of_stairs(position: &Position, roles: &Grid<Role>, cell: Cell) -> Role {
    let map = position.map;
    let ends = [cell, map.level.fixtures().landing(cell)];
    let is_free_floor = |next| roles.get(next) == Some(&Role::InRoom) && !is_stairs(map, next);
    let has_way_back = |end: Cell| end.neighbours().into_iter().any(is_free_floor);
    let is_of_use = |next| is_stairs(map, next) || position.offer(next).is_some();
    let is_stood_on =
        |end: Cell| end == position.here || end.neighbours().into_iter().any(is_of_use);
    if ends.iter().any(|&end| map.spots[end].is_beside_aura) {
        Role::Alone
    } else if ends.into_iter().all(has_way_back) {
        Role::InRoom
    } else if ends.into_iter().any(is_stood_on) {
        Role::Alone
    } else {
        Role::Skipped
    }
}

//! Finds a cheap way to a node that is out of reach, and another one each time.
//!
//! It is a best-first search back from that node. Each cost is multiplied by a random number, so
//! that a dearer way gets its turn too.

use super::prices::Prices;
use crate::{
    dice::Dice,
    fights::site::Site,
    tower::regions::{
        climb::Climb,
        graph::{Kind, NONE, NodeId},
    },
};

/// How many nodes a search takes up, and how many entries of each it looks at.
const MOST_NODES: usize = 20;
const MOST_ENTRIES: usize = 16;
/// These two are in units of the tower's scale.
const COST_OF_ANY_STEP: f64 = 0.2;
const MOST_COST_OF_DOOR: f64 = 5.0;
/// A door that the route opens later anyway takes no further key.
const SHARE_OF_PLANNED_DOOR: f64 = 0.2;
/// Looking at a node takes as long as so many steps of a climb.
const WORK_PER_NODE: usize = 3;

/// The way by which a route comes to a node.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// The index of the leg that opens it. None for a node that the route leaves out.
    pub leg: Option<u32>,
    /// An entry that the route opens before it.
    pub from: NodeId,
}

#[derive(Clone, Copy)]
struct Visit {
    search: u64,
    /// The next node on the way to the target.
    onward: NodeId,
}

pub(super) struct Ways {
    visits: Vec<Visit>,
    /// Visits of earlier searches are ignored.
    search: u64,
    frontier: Vec<(f64, NodeId)>,
    pub work: usize,
}

impl Ways {
    pub fn new(nodes: usize) -> Self {
        let unvisited = Visit {
            search: 0,
            onward: NONE,
        };
        Self {
            visits: vec![unvisited; nodes],
            search: 0,
            frontier: Vec::new(),
            work: 0,
        }
    }

    /// The first node of a way to `target` that does not lead through `avoided`. It is in reach,
    /// and [`Self::after`] gives the others.
    pub fn find(
        &mut self,
        costs: &Costs,
        target: NodeId,
        avoided: Option<NodeId>,
        dice: &mut Dice,
    ) -> Option<NodeId> {
        let climb = costs.climb;
        self.search += 1;
        self.frontier.clear();
        if let Some(avoided) = avoided {
            self.visit(avoided, NONE);
        }
        self.visit(target, NONE);
        self.frontier.push((0.0, target));
        for _ in 0..MOST_NODES {
            self.work += WORK_PER_NODE;
            let (cost, node) = self.pop_cheapest()?;
            if climb.is_in_reach(node) {
                return Some(node);
            }
            for &entry in climb.graph.node(node).entries.iter().take(MOST_ENTRIES) {
                let is_dead_end = climb.graph.node(entry).entries.len() < 2;
                if is_dead_end || self.visits[entry as usize].search == self.search {
                    continue;
                }
                self.visit(entry, node);
                let luck = f64::from(dice.fraction());
                let step_cost = costs.of(entry);
                self.frontier.push((cost + step_cost * luck * luck, entry));
            }
        }
        None
    }

    /// The node that follows on the way that was just found.
    pub fn after(&self, node: NodeId) -> NodeId {
        self.visits[node as usize].onward
    }

    fn visit(&mut self, node: NodeId, onward: NodeId) {
        self.visits[node as usize] = Visit {
            search: self.search,
            onward,
        };
    }

    /// The frontier is too short for a heap to pay.
    fn pop_cheapest(&mut self) -> Option<(f64, NodeId)> {
        let cost_at = |index: &usize| self.frontier[*index].0;
        let indices = 0..self.frontier.len();
        let cheapest = indices.min_by(|one, other| cost_at(one).total_cmp(&cost_at(other)))?;
        Some(self.frontier.swap_remove(cheapest))
    }
}

/// What it would cost a climb to lead a way through a node.
pub(super) struct Costs<'a> {
    pub climb: &'a Climb<'a>,
    pub arrivals: &'a [Arrival],
    pub prices: &'a Prices,
}

impl Costs<'_> {
    fn of(&self, id: NodeId) -> f64 {
        let Self { climb, prices, .. } = self;
        let cost = match &climb.graph.node(id).kind {
            Kind::Cell(Site::Foe(foe)) => {
                let cost = climb.cost_of_fight(foe);
                cost.hp as f64 + cost.lacking_attack as f64 * prices.attack
            }
            &Kind::Cell(Site::Door(colour)) => {
                let price = prices.of_key(colour).min(MOST_COST_OF_DOOR * prices.scale);
                match self.arrivals[id as usize].leg {
                    Some(_) => SHARE_OF_PLANNED_DOOR * price,
                    None => price,
                }
            }
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal | Kind::Shop(_) => 0.0,
        };
        cost + climb.toll_of_turn(id) as f64 + COST_OF_ANY_STEP * prices.scale
    }
}

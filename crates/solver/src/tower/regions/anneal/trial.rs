//! A climb that is given only goals, and works out the steps.
//!
//! The fights and doors on the way to a goal are taken when that goal needs them, by the way that
//! the route came before. So they move when it moves, and go when it goes.

use super::{
    prices::Prices,
    shopping::Shopping,
    ways::{Arrival, Costs, Ways},
};
use crate::{
    dice::Dice,
    fights::site::Site,
    tower::regions::{
        climb::Climb,
        graph::{Graph, Kind, NONE, NodeId},
        purse::Purse,
    },
};

/// A seal's guard may be behind another seal. This bounds the depth of the recursion.
const MOST_NESTED_SEALS: usize = 4;

pub(super) struct Trial<'a> {
    pub climb: Climb<'a>,
    pub shopping: Shopping,
    /// By node, for the route that is being changed.
    pub arrivals: Vec<Arrival>,
    pub ways: Ways,
    pub prices: Prices,
    pub dice: Dice,
    /// No way may lead through this node.
    pub barred: Option<NodeId>,
    /// If there is one, a step fails that would take the purse below it.
    pub credit_limit: Option<Purse>,
    /// The steps that are still to be taken on the way to a goal, the next last.
    pending: Vec<NodeId>,
    nested_seals: usize,
}

impl<'a> Trial<'a> {
    pub fn new(graph: &'a Graph<'a>, prices: Prices, dice: Dice) -> Self {
        let unplanned = Arrival {
            leg: None,
            from: NONE,
        };
        Self {
            climb: Climb::new(graph),
            shopping: Shopping::default(),
            arrivals: vec![unplanned; graph.nodes.len()],
            ways: Ways::new(graph.nodes.len()),
            prices,
            dice,
            barred: None,
            credit_limit: None,
            pending: Vec::new(),
            nested_seals: 0,
        }
    }

    /// The next route that is loaded comes to each node by any way that is open.
    pub fn forget_ways(&mut self) {
        for arrival in &mut self.arrivals {
            arrival.from = NONE;
        }
    }

    /// Whether the route, or this trial, opens the node.
    pub fn is_planned(&self, id: NodeId) -> bool {
        self.climb.is_open(id) || self.arrivals[id as usize].leg.is_some()
    }

    /// Opens a node by the route's own way, and says whether that could be done.
    #[inline]
    pub fn go_to(&mut self, goal: NodeId) -> bool {
        if self.climb.is_open(goal) {
            return true;
        }
        self.barred != Some(goal) && self.approach(goal) && self.step(goal)
    }

    /// The same by any cheap way.
    pub fn find_way_to(&mut self, goal: NodeId) -> bool {
        self.climb.is_open(goal) || (self.find_approach(goal) && self.step(goal))
    }

    /// Brings a node in reach by the route's own way.
    #[inline]
    pub fn approach(&mut self, target: NodeId) -> bool {
        self.climb.is_in_reach(target) || self.retrace_way(target)
    }

    fn retrace_way(&mut self, target: NodeId) -> bool {
        let base = self.pending.len();
        let mut node = target;
        loop {
            let arrival = self.arrivals[node as usize];
            if arrival.leg.is_none() || self.barred == Some(arrival.from) {
                self.pending.truncate(base);
                return false;
            }
            node = arrival.from;
            self.pending.push(node);
            if self.climb.is_in_reach(node) {
                return self.take_pending(base);
            }
        }
    }

    /// Brings a node in reach by any cheap way.
    pub fn find_approach(&mut self, target: NodeId) -> bool {
        let costs = Costs {
            climb: &self.climb,
            arrivals: &self.arrivals,
            prices: &self.prices,
        };
        let Some(mut node) = self.ways.find(&costs, target, self.barred, &mut self.dice) else {
            return false;
        };
        let base = self.pending.len();
        while node != target {
            self.pending.push(node);
            node = self.ways.after(node);
        }
        self.pending[base..].reverse();
        self.take_pending(base)
    }

    /// Takes the pending steps down to that index.
    #[inline]
    fn take_pending(&mut self, base: usize) -> bool {
        let mut is_through = true;
        for index in (base..self.pending.len()).rev() {
            if !self.step(self.pending[index]) {
                is_through = false;
                break;
            }
        }
        self.pending.truncate(base);
        is_through
    }

    /// For a node that is open or in reach.
    #[inline]
    fn step(&mut self, id: NodeId) -> bool {
        if self.climb.is_open(id) {
            return true;
        }
        let node = self.climb.graph.node(id);
        if let Kind::Seal = node.kind {
            return self.unseal(id);
        }
        if self
            .credit_limit
            .is_some_and(|limit| self.is_over(&limit, id))
        {
            return false;
        }
        self.take(id);
        true
    }

    /// For a step that the climb can take.
    #[inline]
    pub fn take(&mut self, id: NodeId) {
        let has_goal = self.climb.take(id);
        if has_goal {
            self.shopping.buy_what_is_due(&mut self.climb);
        }
    }

    #[inline(never)]
    fn unseal(&mut self, seal: NodeId) -> bool {
        if self.nested_seals == MOST_NESTED_SEALS {
            return false;
        }
        let graph = self.climb.graph;
        let guards = &graph.guards[graph.node(seal).floor];
        self.nested_seals += 1;
        let is_unguarded = guards.iter().all(|&guard| self.beat_guard(guard));
        self.nested_seals -= 1;
        if is_unguarded && !self.climb.is_open(seal) {
            self.take(seal);
        }
        is_unguarded
    }

    fn beat_guard(&mut self, guard: NodeId) -> bool {
        if guard == self.climb.graph.boss {
            false
        } else if self.is_planned(guard) {
            self.go_to(guard)
        } else {
            self.find_way_to(guard)
        }
    }

    /// Whether a step would take the purse below the limit.
    fn is_over(&self, limit: &Purse, id: NodeId) -> bool {
        let purse = &self.climb.state.purse;
        match &self.climb.graph.node(id).kind {
            Kind::Cell(Site::Foe(foe)) => {
                let cost = self.climb.cost_of_fight(foe);
                cost.lacking_attack > 0 || purse.spare_hp - cost.hp < limit.spare_hp
            }
            &Kind::Cell(Site::Door(colour)) => {
                purse.keys[colour as usize] <= limit.keys[colour as usize]
            }
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal | Kind::Shop(_) => false,
        }
    }
}

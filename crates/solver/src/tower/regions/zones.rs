//! What walking costs in a tower with traps and auras.
//!
//! The open nodes form a tree of zones. A hazard is a zone of its own, and so is all that can be
//! walked for nothing behind it. Each zone hangs under the one that it was opened from. A walk pays
//! for the hazards on its way through that tree, so the real walk is never dearer. The exception is
//! stairs that cannot be walked back, and the game has the last word on those.

use std::cell::Cell;

use super::graph::{Graph, NONE, NodeId};

#[derive(Clone, Copy)]
struct Zone {
    /// The node that stands for the zone. The other fields are only kept for that one.
    head: NodeId,
    above: NodeId,
    depth: u32,
}

pub(super) struct Zones {
    /// By open node.
    of_node: Vec<Zone>,
    /// How many zones the walks have gone through, for the meter.
    pub walked: Cell<usize>,
}

impl Zones {
    pub fn new(graph: &Graph) -> Self {
        let root = Zone {
            head: graph.start,
            above: NONE,
            depth: 0,
        };
        Self {
            of_node: vec![root; graph.nodes.len()],
            walked: Cell::new(0),
        }
    }

    #[inline]
    pub fn of(&self, node: NodeId) -> NodeId {
        self.of_node[node as usize].head
    }

    #[inline]
    pub fn join(&mut self, node: NodeId, zone: NodeId) {
        self.of_node[node as usize].head = zone;
    }

    /// Makes `node` the head of a new zone.
    pub fn start(&mut self, node: NodeId, above: NodeId) {
        self.of_node[node as usize] = Zone {
            head: node,
            above,
            depth: self.of_node[above as usize].depth + 1,
        };
    }

    /// The sum of the tolls of the zones that are entered on the way from one zone to another.
    #[inline]
    pub fn toll_between(
        &self,
        mut here: NodeId,
        mut goal: NodeId,
        toll_of: impl Fn(NodeId) -> i64,
    ) -> i64 {
        let mut toll = 0;
        while here != goal {
            self.walked.update(|walked| walked + 1);
            let own = self.of_node[here as usize];
            let other = self.of_node[goal as usize];
            if own.depth > other.depth {
                here = own.above;
                toll += toll_of(here);
            } else {
                toll += toll_of(goal);
                goal = other.above;
            }
        }
        toll
    }
}

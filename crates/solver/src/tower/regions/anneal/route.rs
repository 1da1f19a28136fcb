//! A route as annealing stores it, and two ways to come by one: from a game, and from two others.

use std::mem::discriminant;

use rpg_extreme_engine::{rules::Cell, turn::Happening};

use crate::tower::regions::graph::{Graph, NodeId};

/// A sale that a route wants. Sales are made in their order, each as soon as the gold is there,
/// since nothing is gained by waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Purchase {
    pub shop: NodeId,
    /// While traps or auras lie on the way to the shop, the hero saves up this much for the trip.
    pub savings: i64,
}

impl Purchase {
    /// It waits until the way to the shop is free.
    pub fn in_passing(shop: NodeId) -> Self {
        Self {
            shop,
            savings: i64::MAX,
        }
    }
}

/// Makes each purchase one of the kind of thing that `model` sells, if its floor has such a shop.
/// Says whether any has changed.
///
/// Defence pays best when there is much of it, so one more purchase of it may be a loss where ten
/// are a gain.
pub(super) fn convert(purchases: &mut [Purchase], model: NodeId, graph: &Graph) -> bool {
    let ware_of = |shop| {
        graph
            .node(shop)
            .shop()
            .map(|shop| discriminant(&shop.sells))
    };
    let mut has_changed = false;
    for purchase in purchases {
        let floor = graph.node(purchase.shop).floor;
        let mut neighbours = graph.shops_on(floor).iter().copied();
        if let Some(shop) = neighbours.find(|&shop| ware_of(shop) == ware_of(model)) {
            has_changed |= shop != purchase.shop;
            purchase.shop = shop;
        }
    }
    has_changed
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Route {
    /// The nodes that it opens and the shops that it buys from, in order.
    pub log: Vec<NodeId>,
    /// Without the potions that the last of the gold goes to. There may be more than it can pay for.
    pub purchases: Vec<Purchase>,
}

/// A route without arrears.
#[derive(Clone)]
pub(super) struct Win {
    pub route: Route,
    pub hp: i64,
}

impl Route {
    /// From what happens in each turn of a game.
    pub fn of_turns(graph: &Graph, turns: &[Vec<Happening>]) -> Self {
        let mut route = Self::default();
        let mut first_of_trip = 0;
        for &happening in turns.iter().flatten() {
            let Some(node) = cell_of(graph, happening).and_then(|cell| graph.node_at[cell]) else {
                continue;
            };
            route.log.push(node);
            if let Happening::Bought { price, .. } = happening {
                route.purchases.push(Purchase {
                    shop: node,
                    savings: 0,
                });
                route.purchases[first_of_trip].savings += price as i64;
            } else if graph.node(node).is_hazard {
                first_of_trip = route.purchases.len();
            }
        }
        route
    }

    /// The first `cut` entries of this route's log, and then whatever else `other` does.
    pub fn crossed_with(&self, other: &Self, cut: usize, graph: &Graph) -> Self {
        let start = &self.log[..cut];
        let is_sale = |&&id: &&NodeId| graph.node(id).shop().is_some();
        let bought = start.iter().filter(is_sale).count();
        let mut purchases = self.purchases[..bought.min(self.purchases.len())].to_vec();

        // The other's purchases are taken up where it had spent about as much.
        let price_of = |purchase: &Purchase| graph.first_price(purchase.shop);
        let mut spent: i64 = purchases.iter().map(price_of).sum();
        for purchase in &other.purchases {
            if 2 * spent >= price_of(purchase) {
                spent -= price_of(purchase);
            } else {
                purchases.push(*purchase);
            }
        }
        Self {
            log: [start, &other.log].concat(),
            purchases,
        }
    }

    /// How many nodes only one of the two routes comes to.
    pub fn distance_to(&self, other: &Self, graph: &Graph) -> usize {
        let own = self.visits(graph);
        let others = other.visits(graph);
        let pairs = own.into_iter().zip(others);
        pairs.filter(|(own, other)| own != other).count()
    }

    fn visits(&self, graph: &Graph) -> Vec<bool> {
        let mut is_visited = vec![false; graph.nodes.len()];
        for &id in &self.log {
            is_visited[id as usize] = true;
        }
        is_visited
    }
}

fn cell_of(graph: &Graph, happening: Happening) -> Option<Cell> {
    match happening {
        Happening::Moved { to, .. } => Some(graph.map.level.fixtures().landing(to)),
        Happening::Bought { at, .. } => Some(at),
        _ => None,
    }
}

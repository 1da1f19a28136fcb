//! A route for annealing to start from. It need not win.

use super::{
    climb::Climb,
    graph::{Graph, Kind, NodeId},
};
use crate::{fights::site::Site, search::path::KeepOn};
use rpg_extreme_engine::{
    rules::{Cell, Fight, Item},
    turn::Happening,
};

/// It keeps the greedy route quick where thousands of steps are in reach.
const MOST_CHOICES: usize = 200;
/// On one floor. A shop that asks 1 gold could make the greedy route a million steps long.
const MOST_SALES: u32 = 500;

/// Annealing plays a whole route without asking the meter. Among many traps, each step of one could
/// walk through them all.
const MOST_ZONES_WALKED: usize = 5_000_000;

pub(super) struct Greedy {
    pub steps: Vec<NodeId>,
    /// Of its fights that cost anything.
    pub median_cost: u64,
}

/// Takes the cheapest step in reach until only the boss is left. None if `keep_on` says to stop, or
/// if the route is too slow to play.
pub(super) fn take_everything(graph: &Graph, keep_on: KeepOn) -> Option<Greedy> {
    let mut climb = Climb::new(graph);
    let mut steps = Vec::new();
    let mut frontier: Vec<NodeId> = Vec::new();
    let mut is_listed = vec![false; graph.nodes.len()];
    let mut logged = 0;
    let mut costs = Vec::new();
    loop {
        for &opened in &climb.log[logged..] {
            for &next in &graph.node(opened).exits {
                if next != graph.boss && !is_listed[next as usize] {
                    is_listed[next as usize] = true;
                    frontier.push(next);
                }
            }
        }
        logged = climb.log.len();
        // The rest of the frontier is cleared as it comes to the end.
        let mut recent = frontier.split_off(frontier.len().saturating_sub(2 * MOST_CHOICES));
        recent.retain(|&step| !climb.is_open(step));
        frontier.extend(&recent);
        if !keep_on(1 + recent.len()) || climb.zones_walked > MOST_ZONES_WALKED {
            return None;
        }
        let choices = frontier
            .iter()
            .rev()
            .filter(|&&step| climb.can_take(step))
            .take(MOST_CHOICES);
        let cheapest = choices
            .filter_map(|&step| Some((cost_of(&climb, step)?, step)))
            .min();
        let Some((cost, step)) = cheapest else { break };
        if (1..u64::MAX).contains(&cost) && matches!(graph.node(step).kind, Kind::Cell(_)) {
            costs.push(cost);
        }
        climb.take(step);
        steps.push(step);
    }
    steps.push(graph.boss);
    costs.sort_unstable();
    Some(Greedy {
        steps,
        median_cost: costs.get(costs.len() / 2).copied().unwrap_or(1),
    })
}

/// None for a step that the greedy route does not take. It buys attack, and defence to match.
fn cost_of(climb: &Climb, step: NodeId) -> Option<u64> {
    let node = climb.graph.node(step);
    let hero = &climb.state.hero;
    match &node.kind {
        Kind::Cell(Site::Foe(foe)) => Some(Fight::new(hero, foe).cost()),
        Kind::Shop(_) if climb.sales[node.floor] >= MOST_SALES => None,
        Kind::Shop(shop) => match shop.sells {
            Item::DefenseGem(_) if hero.defense() < hero.attack() => Some(0),
            Item::AttackGem(_) => Some(1),
            Item::DefenseGem(_)
            | Item::WardGem(_)
            | Item::Weapon(_)
            | Item::Armor(_)
            | Item::Accessory(_)
            | Item::Key(_)
            | Item::Potion(_) => None,
        },
        Kind::Cell(_) | Kind::Room(_) | Kind::Seal => Some(0),
    }
}

/// The nodes that a route comes to, from what happens on it.
pub(super) fn steps_of(graph: &Graph, turns: &[Vec<Happening>]) -> Vec<NodeId> {
    let cell_of = |happening: &Happening| -> Option<Cell> {
        match *happening {
            Happening::Moved { to, .. } => Some(graph.map.level.fixtures().landing(to)),
            Happening::Bought { at, .. } => Some(at),
            _ => None,
        }
    };
    let cells = turns.iter().flatten().filter_map(cell_of);
    cells.filter_map(|cell| graph.node_at[cell]).collect()
}

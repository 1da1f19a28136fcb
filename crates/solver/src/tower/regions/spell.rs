//! Turns an order of steps into moves, without needless ones.
//!
//! Steps that gain nothing are dropped. Of the rest, the nearest is taken whenever that costs no
//! HP. Then the keys, gems and gear that make no difference are left lying.
//!
//! All that is polish, and gets a share of the time that is left. In a tower too tall for it, the
//! rest of the steps are walked as they come.

use rpg_extreme_engine::rules::{Cell, Dir, Fight, Hero, Item, Shop};

use super::{
    graph::{Graph, Kind, Node, NodeId},
    order::Order,
};
use crate::{
    fights::site::Site,
    search::budget::{GRACE_STEPS, Meter},
    tower::board::map::Map,
    tower::board::pathfinder::Pathfinder,
};

/// How many of the nearest steps are tried in place of the next one.
const MOST_TRIES: usize = 16;
/// A cell of Dijkstra's search, and a step played, take as long as so many cells of a plain walk.
const COST_OF_CELL: usize = 8;
const COST_OF_STEP: usize = 4;
/// Each kind of polish may take one part in this many of the steps that are left, or of the grace.
const POLISHING_PARTS: u64 = 4;

/// None if the meter does not let it finish, or if a one-way passage leaves the real tower without
/// such a walk.
pub(super) fn moves_of(graph: &Graph, log: &[NodeId], meter: &mut Meter) -> Option<Vec<Dir>> {
    let mut allowance = Allowance::new(meter);
    let mut order = Order::new(graph, log, |work| allowance.take_trials(work, meter));
    let mut first = Pathfinder::new(graph.map);
    walk_nearest_first(&mut order, &mut first, meter)?;
    Some(walk_again(graph.map, &first.met, meter).unwrap_or(first.moves))
}

/// The steps that one kind of polish may still take.
struct Allowance(u64);

impl Allowance {
    fn new(meter: &Meter) -> Self {
        Self(meter.steps_left().max(GRACE_STEPS) / POLISHING_PARTS)
    }

    /// Uses up `steps`, and says whether any are left.
    fn take(&mut self, steps: usize, meter: &mut Meter) -> bool {
        if !meter.may_finish(steps) {
            self.0 = 0;
        } else if meter.is_stopped {
            self.0 = self.0.min(GRACE_STEPS / POLISHING_PARTS);
        }
        self.0 = self.0.saturating_sub(steps as u64);
        self.0 > 0
    }

    /// The same for the work of a climb, which the meter counts.
    fn take_trials(&mut self, work: usize, meter: &mut Meter) -> bool {
        let steps = COST_OF_STEP * work;
        meter.spend(steps);
        self.take(steps, meter)
    }
}

/// `Pathfinder::go_to`, on the meter.
fn go_to(
    finder: &mut Pathfinder,
    meter: &mut Meter,
    mut wanted: impl FnMut(Cell, &mut Meter) -> bool,
) -> Option<()> {
    finder.go_to(|cell| wanted(cell, meter))?;
    let steps = COST_OF_CELL * std::mem::take(&mut finder.work);
    meter.spend(steps);
    meter.may_finish(steps).then_some(())
}

/// Meets the same things, less the needless boxes.
fn walk_again(map: &Map, met: &[Cell], meter: &mut Meter) -> Option<Vec<Dir>> {
    let mut finder = Pathfinder::new(map);
    for cell in without_needless_boxes(map, met, meter) {
        // A box may have been taken in passing.
        if finder.position().site(cell).is_some() {
            go_to(&mut finder, meter, |other, _| other == cell)?;
        }
    }
    Some(finder.moves)
}

fn walk_nearest_first(order: &mut Order, finder: &mut Pathfinder, meter: &mut Meter) -> Option<()> {
    let graph = order.climb.graph;
    let mut allowance = Allowance::new(meter);
    let mut logged = 0;
    while let Some(next) = order.next() {
        for &opened in &order.climb.log[logged..] {
            if let Kind::Room(boxes) = &graph.node(opened).kind {
                empty_room(graph, opened, boxes, finder, meter)?;
            }
        }
        logged = order.climb.log.len();
        if is_walked_to(graph.node(next), finder) {
            let mut tries = 0;
            go_to(finder, meter, |cell, meter| {
                let Some(step) = graph.node_at[cell] else {
                    return false;
                };
                if step == next {
                    return true;
                }
                let may_try = tries < MOST_TRIES && allowance.take_trials(order.take_work(), meter);
                may_try && try_bringing_forward(order, step, &mut tries)
            })?;
        }
        order.advance();
    }
    allowance.take_trials(order.take_work(), meter);
    Some(())
}

/// Other steps are only passed on the way.
fn is_walked_to(node: &Node, finder: &Pathfinder) -> bool {
    match node.kind {
        Kind::Cell(site) => site.is_object() && finder.position().site(node.cell).is_some(),
        Kind::Shop(_) => true,
        Kind::Room(_) | Kind::Seal => false,
    }
}

fn empty_room(
    graph: &Graph,
    room: NodeId,
    boxes: &[(Cell, Item)],
    finder: &mut Pathfinder,
    meter: &mut Meter,
) -> Option<()> {
    for &(cell, _) in boxes {
        while finder.position().site(cell).is_some() {
            go_to(finder, meter, |other, _| graph.node_at[other] == Some(room))?;
        }
    }
    Some(())
}

/// Makes `step` the next one, if it is a later one and that is no worse.
fn try_bringing_forward(order: &mut Order, step: NodeId, tries: &mut usize) -> bool {
    let graph = order.climb.graph;
    if step == graph.boss || matches!(graph.node(step).kind, Kind::Room(_)) {
        return false;
    }
    let Some(distance) = order.distance_to(step) else {
        return false;
    };
    *tries += 1;
    order.bring_forward(distance)
}

/// What was met, less the boxes without which every fight costs the same and every door opens.
fn without_needless_boxes(map: &Map, met: &[Cell], meter: &mut Meter) -> Vec<Cell> {
    let mut allowance = Allowance::new(meter);
    let position = map.first_position();
    let mut sites: Vec<Option<&Site>> = met.iter().map(|&cell| position.site(cell)).collect();
    let cost = cost_of_fights(map.hero, &sites);
    for index in (0..sites.len()).rev() {
        if sites[index].is_some_and(may_be_needless) && allowance.take(sites.len(), meter) {
            let left_out = sites[index].take();
            if cost_of_fights(map.hero, &sites) != cost {
                sites[index] = left_out;
            }
        }
    }
    let kept = met.iter().zip(sites).filter(|(_, site)| site.is_some());
    kept.map(|(&cell, _)| cell).collect()
}

/// Whether it is a box whose whole use shows in [`cost_of_fights`].
fn may_be_needless(site: &Site) -> bool {
    let Site::Box(item) = site else { return false };
    item.facts().is_for_fights || matches!(item, Item::Key(_))
}

/// None if a door stays shut or a monster cannot be hurt.
fn cost_of_fights(mut hero: Hero, sites: &[Option<&Site>]) -> Option<u64> {
    let mut cost = 0_u64;
    for &site in sites.iter().flatten() {
        match *site {
            Site::Foe(ref foe) => {
                let fight = Fight::new(&hero, foe);
                if !fight.can_hurt() {
                    return None;
                }
                cost = cost.checked_add(fight.cost())?;
                hero.take_rewards(foe);
            }
            Site::Door(colour) if hero.keys_of(colour) == 0 => return None,
            Site::Door(colour) => hero.unlock(colour),
            Site::Box(item) | Site::Shop(Shop { sells: item, .. }) => {
                hero.take(item);
            }
            Site::Trap(_) | Site::Floor => {}
        }
    }
    Some(cost)
}

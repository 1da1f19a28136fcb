//! Turns an order of steps into moves, without needless ones.
//!
//! Steps that gain nothing are dropped. Of the rest, the nearest is taken whenever that costs no
//! HP. Then the keys, gems and gear that make no difference are left lying.

use rustc_hash::FxHashSet;

use super::{
    graph::{Graph, Kind, NodeId},
    pathfinder::Pathfinder,
    schedule::{Change, Schedule},
};
use crate::{
    rules::{Cell, Dir, Fight, Item},
    solver::{budget::Meter, site::Site, tower::map::Map},
};

/// How many of the nearest steps are tried in place of the next one.
const MOST_TRIES: usize = 16;
/// A cell of Dijkstra's search takes as long as so many of a plain walk.
const COST_OF_CELL: usize = 8;

/// None if the real tower has no such walk, which only one-way stairs can bring about.
pub(super) fn moves_of(graph: &Graph, steps: &[NodeId], meter: &mut Meter) -> Option<Vec<Dir>> {
    let mut schedule = Schedule::new(graph);
    schedule.load(steps);
    drop_needless_steps(&mut schedule);
    let mut first = Pathfinder::new(graph.map);
    walk_nearest_first(&mut schedule, &mut first)?;

    let mut second = Pathfinder::new(graph.map);
    let mut is_walked = true;
    for cell in without_needless_boxes(graph.map, &first.met) {
        // A box may have been taken in passing.
        if is_walked && second.position().site(cell).is_some() {
            is_walked = second.go_to(|other| other == cell).is_some();
        }
    }
    meter.spend(COST_OF_CELL * (first.work + second.work) + 4 * schedule.work);
    Some(if is_walked { second.moves } else { first.moves })
}

/// Ends a trial, and keeps it if it is no worse than the route.
fn keep_if_no_worse(schedule: &mut Schedule, change: Change) -> bool {
    let counts_hp = schedule.climb.state.hero.is_classic;
    let hp = schedule.ending.hp;
    let is_kept = schedule
        .finish(change)
        .is_some_and(|ending| ending.is_win() && (ending.hp >= hp || !counts_hp));
    if is_kept {
        schedule.accept();
    } else {
        schedule.reject();
    }
    is_kept
}

/// Again and again, since a step may be needed only by one that is dropped later.
fn drop_needless_steps(schedule: &mut Schedule) {
    loop {
        let count = schedule.left();
        while schedule.left() > 1 {
            schedule.begin();
            let omitted = Some(schedule.left() - 1);
            if !keep_if_no_worse(
                schedule,
                Change {
                    omitted,
                    ..Change::default()
                },
            ) {
                schedule.advance();
            }
        }
        schedule.rewind();
        if schedule.left() == count {
            return;
        }
    }
}

fn walk_nearest_first(schedule: &mut Schedule, finder: &mut Pathfinder) -> Option<()> {
    let graph = schedule.climb.graph;
    let mut logged = 0;
    while schedule.left() > 0 {
        for &opened in &schedule.climb.log[logged..] {
            if let Kind::Room(boxes) = &graph.node(opened).kind {
                empty_room(graph, opened, boxes, finder)?;
            }
        }
        logged = schedule.climb.log.len();
        let next = schedule.step_at(schedule.left() - 1);
        let is_walked_to = match graph.node(next).kind {
            Kind::Cell(site) => {
                finder.position().site(graph.node(next).cell).is_some() && site.is_object()
            }
            Kind::Shop(_) => true,
            Kind::Room(_) | Kind::Seal => false,
        };
        if is_walked_to {
            let mut tries = 0;
            finder.go_to(|cell| {
                let step = graph.node_at[cell];
                step == next || tries < MOST_TRIES && brings_forward(schedule, step, &mut tries)
            })?;
        }
        schedule.advance();
    }
    Some(())
}

fn empty_room(
    graph: &Graph,
    room: NodeId,
    boxes: &[(Cell, Item)],
    finder: &mut Pathfinder,
) -> Option<()> {
    for &(cell, _) in boxes {
        while finder.position().site(cell).is_some() {
            finder.go_to(|other| graph.node_at[other] == room)?;
        }
    }
    Some(())
}

/// Makes `step` the next one, if it is a later one and that is no worse.
fn brings_forward(schedule: &mut Schedule, step: NodeId, tries: &mut usize) -> bool {
    let graph = schedule.climb.graph;
    let next = schedule.left() - 1;
    let (index, omitted) = match graph.node(step).kind {
        Kind::Shop(_) => {
            let index = schedule.find(next, |other| other == step);
            (index, index)
        }
        Kind::Cell(_) if step != graph.boss => (schedule.index_of(step), None),
        Kind::Cell(_) | Kind::Room(_) | Kind::Seal => (None, None),
    };
    if index.is_none() {
        return false;
    }
    *tries += 1;
    schedule.begin();
    schedule.try_step(step)
        && keep_if_no_worse(
            schedule,
            Change {
                omitted,
                ..Change::default()
            },
        )
}

/// What was met, less the boxes without which every fight costs the same and every door opens.
fn without_needless_boxes(map: &Map, met: &[Cell]) -> Vec<Cell> {
    /// The test is quadratic.
    const MOST_MET: usize = 5_000;
    let position = map.first_position();
    let sites: Vec<&Site> = met.iter().filter_map(|&cell| position.site(cell)).collect();
    let mut left_out = FxHashSet::default();
    if sites.len() <= MOST_MET {
        let mut is_taken = vec![true; sites.len()];
        let cost = cost_of_fights(map, &sites, &is_taken);
        for (index, site) in sites.iter().enumerate().rev() {
            if matches!(site, Site::Box(item) if !matches!(item, Item::Potion(_) | Item::Accessory(_)))
            {
                is_taken[index] = false;
                is_taken[index] = cost_of_fights(map, &sites, &is_taken) != cost;
                if !is_taken[index] {
                    left_out.insert(met[index]);
                }
            }
        }
    }
    met.iter()
        .copied()
        .filter(|cell| !left_out.contains(cell))
        .collect()
}

/// None if a door stays shut or a monster cannot be hurt.
fn cost_of_fights(map: &Map, sites: &[&Site], is_taken: &[bool]) -> Option<u64> {
    let mut hero = map.hero;
    let mut cost = 0_u64;
    for (site, _) in sites
        .iter()
        .zip(is_taken)
        .filter(|(_, is_taken)| **is_taken)
    {
        match site {
            Site::Foe(foe) => {
                cost =
                    cost.checked_add(Some(Fight::new(&hero, foe)).filter(Fight::can_hurt)?.cost())?;
                hero.take_rewards(foe);
            }
            Site::Door(colour) if hero.keys_of(*colour) == 0 => return None,
            Site::Door(colour) => hero.unlock(*colour),
            _ => {
                if let Some(item) = site.item() {
                    hero.take(item);
                }
            }
        }
    }
    Some(cost)
}

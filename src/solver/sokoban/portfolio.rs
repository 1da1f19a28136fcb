//! Several searches take turns, since each solves at once some levels on which the others stall.

use std::collections::VecDeque;

use super::{
    backward::{Unpacking, solved_boards},
    features::{Guide, Search},
    maze::{Board, Maze, Push},
    packing::{Packing, Plan, Style, Survey},
    pruner::Pruner,
};
use crate::solver::budget::{Meter, Pause};

pub(super) const TURN_STEPS: u64 = 1_000_000;
const PLANNING_STEPS: u64 = 60 * TURN_STEPS;
/// The first search has this many turns to itself, which is enough for most levels.
const HEAD_START: u64 = 8;

pub(super) const STYLES: [Style; 3] = [
    Style { far_sinks: true, doors_first: false, cell_features: 3, explores: true },
    Style { far_sinks: true, doors_first: false, cell_features: 5, explores: false },
    Style { far_sinks: false, doors_first: true, cell_features: 3, explores: true },
];

/// Gives a search of each style turns until one wins. Each is set up only when its first turn comes.
pub(super) fn find(
    maze: &Maze,
    start: &Board,
    styles: &[Style],
    pruner: &mut Pruner,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let (survey, mut plans) = (Survey::new(maze), [None, None]);
    let can_plan = maze.suits_tables();
    // Without a plan the styles hardly differ, and on a board that large one search needs all the time.
    let mut waiting = styles.iter().take(if can_plan { styles.len() } else { 1 });
    let (mut searches, mut steps) = (VecDeque::<Search<Packing>>::new(), HEAD_START * TURN_STEPS);
    while meter.is_running() && meter.best().is_none() {
        let mut search = match waiting.next() {
            Some(&style) => {
                let known = &mut plans[usize::from(style.far_sinks)];
                let plan =
                    can_plan.then(|| Plan::clone(known.get_or_insert_with(|| plan(maze, start, style, pruner, meter))));
                Search::new(maze, Packing::new(plan, &survey, style), std::slice::from_ref(start), pruner, meter)
            }
            None => searches.pop_front()?,
        };
        let room = (meter.memory / 4 * 3).saturating_sub(searches.iter().map(Search::bytes).sum());
        match search.run(pruner, meter, std::mem::replace(&mut steps, TURN_STEPS)) {
            Pause::Found(last) => return search.pushes_to(last),
            _ if search.bytes() > room => {}
            Pause::Exhausted => meter.exhausted(),
            _ => searches.push_back(search),
        }
    }
    None
}

fn plan(maze: &Maze, start: &Board, style: Style, pruner: &mut Pruner, meter: &mut Meter) -> Plan {
    let mut search =
        Search::new(maze, Unpacking::new(maze, start, style.far_sinks), &solved_boards(maze), pruner, meter);
    let (mut last, until) = (None, meter.steps + PLANNING_STEPS);
    while last.is_none() && meter.steps < until && meter.is_running() && search.bytes() < meter.memory / 4 {
        match search.run(pruner, meter, TURN_STEPS) {
            Pause::Found(found) => last = Some(found),
            Pause::Exhausted => break,
            _ => {}
        }
    }
    Plan::new(maze, &search.hauls_to(last.unwrap_or(search.best)), |sq| search.guide.swallows(sq))
}

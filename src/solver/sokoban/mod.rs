//! The Sokoban solver. Several feature-space searches take turns to find a win; A* then proves the fewest pushes.

mod backward;
mod corral;
mod distances;
mod drag;
mod features;
mod fewest;
mod freeze;
mod hauls;
mod matching;
mod maze;
mod packing;
mod pruner;
mod scramble;
mod shorten;
mod sides;
mod store;

use backward::{Rewinding, Unpacking, solved_boards};
pub(crate) use drag::Drag;
use features::{Guide, Search};
use fewest::Fewest;
pub(crate) use freeze::Deadlocks;
use matching::LARGEST_TABLE;
use maze::{Board, Maze, Push};
use packing::{Packing, Plan, Survey};
use pruner::Pruner;
pub(super) use scramble::scramble;

use super::{
    Budget,
    budget::{Meter, Pause},
};
use crate::{
    level::Level,
    rules::{Cell, Terrain},
    turn::Game,
};

const TURN_STEPS: u64 = 1_000_000;

#[derive(Clone, Copy)]
enum Strategy {
    Planned { far_sinks: bool, order: usize },
    Unplanned,
    Backward,
}

/// The game as it stands, and the crates off their goals that the worker can never touch.
fn position(level: &Level, crates: impl Iterator<Item = Cell>, player: Cell) -> (Maze, Board, Vec<Cell>) {
    let (terrain, inside) = (level.terrain(), level.draft().inside(player));
    let maze = Maze::new(&inside, |cell| terrain[cell] == Terrain::Goal);
    let (within, mut beyond): (Vec<Cell>, Vec<Cell>) = crates.partition(|&cell| inside[cell]);
    beyond.retain(|&cell| terrain[cell] != Terrain::Goal);
    let board = Board::new(&maze, within.into_iter().map(|cell| maze.squares[cell]), maze.squares[player]);
    (maze, board, beyond)
}

pub(super) fn search(game: &Game, budget: &Budget) {
    let (maze, start, beyond) = position(game.level(), game.occupants().map(|(cell, _)| cell), game.position());
    let crates = super::ones(&start.crates).count();
    let hopeless =
        !beyond.is_empty() || crates != maze.goals.len() || super::ones(&start.crates).any(|sq| !maze.is_live(sq));
    let strategies: Vec<Strategy> = std::env::var("ST")
        .unwrap_or("a0".into())
        .split(',')
        .map(|s| match s.as_bytes()[0] {
            b'u' => Strategy::Unplanned,
            b'r' => Strategy::Backward,
            c => Strategy::Planned { far_sinks: c == b'f', order: (s.as_bytes()[1] - b'0') as usize },
        })
        .collect();
    budget.share(strategies.len(), |thread, threads, meter| {
        if hopeless {
            return meter.exhausted();
        }
        let mut pruner = Pruner::new(&maze);
        let own: Vec<Strategy> = strategies.iter().copied().skip(thread).step_by(threads).collect();
        let found = find(&maze, &start, &own, &mut pruner, meter);
        found.iter().for_each(|pushes| meter.offer(pushes.len(), || maze.moves(&start, pushes)));
        if maze.goals.len() * maze.size() <= LARGEST_TABLE && (thread == 0 || found.is_some()) {
            improve(&maze, &start, found, &mut pruner, meter);
        }
    });
}

/// A search of either direction, as the round of turns sees it.
trait Runner {
    fn take_turn(&mut self, pruner: &mut Pruner, meter: &mut Meter, memory: usize) -> Pause<Vec<Push>>;
}

impl<G: Guide> Runner for Search<'_, G> {
    fn take_turn(&mut self, pruner: &mut Pruner, meter: &mut Meter, memory: usize) -> Pause<Vec<Push>> {
        match self.run(pruner, meter, TURN_STEPS) {
            Pause::Found(last) => self.pushes_to(last).map_or(Pause::Yielded, Pause::Found),
            _ if self.bytes() > memory => Pause::OutOfMemory,
            // The backward search starts from some of the worker's last squares only, so it proves nothing.
            Pause::Exhausted if G::WAY == hauls::Way::Pull => Pause::OutOfMemory,
            Pause::Exhausted => Pause::Exhausted,
            Pause::Yielded | Pause::OutOfMemory => Pause::Yielded,
        }
    }
}

/// Gives the strategies turns until one wins. Each is set up only when its first turn comes.
fn find(
    maze: &Maze,
    start: &Board,
    strategies: &[Strategy],
    pruner: &mut Pruner,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let survey = Survey::new(maze);
    let memory = meter.memory / 2 / strategies.len();
    let mut waiting = strategies.iter();
    let mut runners: std::collections::VecDeque<Box<dyn Runner>> = Default::default();
    while meter.is_running() && meter.best().is_none() {
        let mut runner = match waiting.next() {
            Some(Strategy::Backward) => {
                Box::new(Search::new(maze, Rewinding::new(maze, start), &solved_boards(maze), pruner, meter))
            }
            Some(&forward) => {
                let (plan, order) = match forward {
                    Strategy::Planned { far_sinks, order } => (plan(maze, start, far_sinks, pruner, meter), order),
                    _ => (None, 0),
                };
                let search =
                    Search::new(maze, Packing::new(plan, &survey, order), std::slice::from_ref(start), pruner, meter);
                Box::new(search) as Box<dyn Runner>
            }
            None => runners.pop_front()?,
        };
        match runner.take_turn(pruner, meter, memory) {
            Pause::Found(pushes) => return Some(pushes),
            Pause::Exhausted => meter.exhausted(),
            Pause::Yielded => runners.push_back(runner),
            Pause::OutOfMemory => {}
        }
    }
    None
}

fn plan(maze: &Maze, start: &Board, far_sinks: bool, pruner: &mut Pruner, meter: &mut Meter) -> Option<Plan> {
    if maze.goals.len() * maze.size() > LARGEST_TABLE {
        return None;
    }
    let mut search = Search::new(maze, Unpacking::new(maze, start, far_sinks), &solved_boards(maze), pruner, meter);
    let last = match search.run(pruner, meter, crate::tune("PS", 20) as u64 * TURN_STEPS) {
        Pause::Found(last) => last,
        _ => {
            if crate::tune("V", 0) > 0 {
                eprintln!("no plan");
            }
            search.best
        }
    };
    Some(Plan::new(maze, &search.hauls_to(last), |sq| search.guide.swallows(sq)))
}

/// Works at a proof and at shortening the route in hand, in turns of growing length.
fn improve(maze: &Maze, start: &Board, mut route: Option<Vec<Push>>, pruner: &mut Pruner, meter: &mut Meter) {
    let mut fewest = meter.is_running().then(|| Fewest::new(maze, start, None));
    let (mut steps, mut span) = (4 * TURN_STEPS, 12);
    while meter.is_running() && (fewest.is_some() || route.is_some()) {
        let bound = meter.best().unwrap_or(usize::MAX);
        match fewest.as_mut().map(|fewest| fewest.run(pruner, meter, steps, bound)) {
            Some(Pause::Found(pushes)) => {
                meter.offer(pushes.len(), || maze.moves(start, &pushes));
                meter.exhausted();
            }
            Some(Pause::Exhausted) => meter.exhausted(),
            Some(Pause::OutOfMemory) => fewest = None,
            Some(Pause::Yielded) | None => {}
        }
        if let Some(pushes) = &mut route {
            shorten::shorten(maze, start, pushes, span, meter);
            meter.offer(pushes.len(), || maze.moves(start, pushes));
        }
        route = route.filter(|pushes| span < pushes.len());
        (steps, span) = (steps.saturating_add(steps / 2), span + span / 2);
    }
}

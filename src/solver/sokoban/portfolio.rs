//! Several searches take turns, since each solves at once some levels on which the others stall.

use std::{cell::OnceCell, collections::VecDeque, rc::Rc};

use super::{
    backward::Sinks,
    features::Search,
    maze::{Board, Maze, Push},
    meeting,
    packing::{Packing, Style},
    planned::{Planned, Restarting, Task},
    pruner::Pruner,
};
use crate::solver::budget::{Meter, Pause};

/// Turns start short, so that an easy level waits for no search that does not suit it.
const FIRST_TURN: u64 = 2_500;
const LONGEST_TURN: u64 = 250_000;
/// Up to this many squares, the searches from both ends are the likeliest to win.
const SMALL_BOARD: usize = 90;
pub(super) const MOST_THREADS: usize = 8;

/// A search for any win, which can be resumed.
pub(super) trait Finder {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>>;

    fn bytes(&self) -> usize;
}

impl Finder for Search<'_, Packing<'_>> {
    fn run(&mut self, pruner: &mut Pruner, meter: &mut Meter, steps: u64) -> Pause<Vec<Push>> {
        match self.advance(pruner, meter, steps) {
            Pause::Found(last) => self.pushes_to(last).map_or(Pause::OutOfMemory, Pause::Found),
            Pause::Exhausted => Pause::Exhausted,
            Pause::Yielded => Pause::Yielded,
            Pause::OutOfMemory => Pause::OutOfMemory,
        }
    }

    fn bytes(&self) -> usize {
        self.size()
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Meeting,
    Planned(Sinks, Style),
    /// From this seed on.
    Restarting(u32),
    Unplanned,
}

/// The searches for all threads together, each with its share of its thread's time.
fn kinds(maze: &Maze, threads: usize) -> Vec<(Kind, u64)> {
    // Without tables the searches hardly differ, and on a board that large one of them needs all the time.
    if !maze.suits_tables() {
        return vec![(Kind::Unplanned, 4)];
    }
    let mut kinds = vec![
        (Kind::Meeting, if maze.size() <= SMALL_BOARD { 16 } else { 2 }),
        (Kind::Planned(Sinks::Far, Style::USUAL), 4),
        (Kind::Restarting(0), 4),
        (Kind::Planned(Sinks::Far, Style { cell_features: 5, explores: false, ..Style::USUAL }), 4),
        (Kind::Planned(Sinks::All, Style { doors_first: true, ..Style::USUAL }), 4),
    ];
    kinds.extend((kinds.len()..threads).map(|thread| (Kind::Restarting(1000 * thread as u32), 4)));
    kinds
}

/// Gives this thread's searches turns until one wins. Each is set up only when its first turn comes.
pub(super) fn find(maze: &Maze, start: &Board, pruner: &mut Pruner, meter: &mut Meter) -> Option<Vec<Push>> {
    let mut waiting = kinds(maze, meter.threads).into_iter().skip(meter.thread).step_by(meter.threads);
    let (survey, plans) = (OnceCell::new(), [Rc::default(), Rc::default()]);
    let task = Task { maze, start, survey: &survey };
    let (mut searches, mut turn) = (VecDeque::<(Box<dyn Finder>, u64)>::new(), FIRST_TURN);
    while meter.is_running() && meter.best().is_none() {
        let (mut search, share) = match waiting.next() {
            Some((kind, share)) => {
                let search: Option<Box<dyn Finder>> = match kind {
                    Kind::Meeting => meeting::start(maze, start),
                    Kind::Planned(sinks, style) => {
                        let plan = &plans[usize::from(matches!(sinks, Sinks::Far))];
                        Some(Box::new(Planned::new(task, style, sinks, plan)))
                    }
                    Kind::Restarting(seed) => Some(Box::new(Restarting::new(task, seed))),
                    Kind::Unplanned => Some(Box::new(task.forward(None, Style::USUAL, pruner, meter))),
                };
                let Some(search) = search else { continue };
                (search, share)
            }
            None => searches.pop_front()?,
        };
        let room = (meter.memory / 4 * 3).saturating_sub(searches.iter().map(|(other, _)| other.bytes()).sum());
        let before = meter.steps;
        match search.run(pruner, meter, share * turn) {
            Pause::Found(pushes) => return Some(pushes),
            _ if search.bytes() > room => {}
            Pause::Exhausted => meter.declare_proven(),
            Pause::OutOfMemory => {}
            Pause::Yielded => searches.push_back((search, share)),
        }
        meter.spend(usize::from(meter.steps == before));
        turn = (turn + turn / 8).min(LONGEST_TURN);
    }
    None
}

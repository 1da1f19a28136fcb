//! A portfolio: several searches take turns, since each solves at once some levels on which the
//! others stall.
//!
//! All of them prune only by proofs of deadlock. So one that runs out of positions has proven that
//! there is no win.

use std::{cell::OnceCell, collections::VecDeque};

use super::{
    backward::Sinks,
    finder::Finder,
    maze::{Board, Maze, Push},
    meeting,
    packing::Style,
    planned::{Planned, Restarting, Task},
    pruner::Pruner,
};
use crate::search::budget::{Meter, Pause};

/// Turns start short, so that an easy level waits for no search that does not suit it.
const FIRST_TURN: u64 = 2_500;
const LONGEST_TURN: u64 = 250_000;
/// A search that is getting nearer to a win has turns this many times as long.
const GAINING_BOOST: u64 = 4;
/// Of each search but the meeting one.
const USUAL_SHARE: u64 = 4;
const LEAST_SHARE: u64 = 1;
/// A search that has grown this large without a win gets the least share. The others then win as
/// many levels as it would have, in far less memory.
const LARGE_BYTES: usize = 128 << 20;
/// No search grows faster.
const BYTES_PER_STEP: usize = 2;
pub(super) const MOST_THREADS: usize = 8;

#[derive(Clone, Copy)]
enum Kind {
    Meeting,
    Planned(Sinks, Style),
    /// From this seed on.
    Restarting(u32),
    Unplanned,
}

/// The smaller the board, the likelier the searches from both ends are to win. The limits are where
/// their wins thin out on the benchmark's levels.
fn meeting_share(maze: &Maze) -> u64 {
    match maze.size() {
        ..=65 => 200,
        66..=90 => 40,
        91..=135 => 14,
        _ => LEAST_SHARE,
    }
}

/// The searches for all threads together, each with its share of its thread's time.
fn kinds(maze: &Maze, threads: usize) -> Vec<(Kind, u64)> {
    // Without tables the searches hardly differ, and on a board that large one of them needs all
    // the time.
    if !maze.suits_tables() {
        return vec![(Kind::Unplanned, USUAL_SHARE)];
    }
    let mut kinds = vec![
        (Kind::Meeting, meeting_share(maze)),
        (
            Kind::Planned(Sinks::Far, Style::ConflictsFirst),
            USUAL_SHARE,
        ),
        (Kind::Restarting(0), USUAL_SHARE),
        (Kind::Planned(Sinks::All, Style::DoorsFirst), USUAL_SHARE),
    ];
    kinds.extend(
        (kinds.len()..threads).map(|thread| (Kind::Restarting(1000 * thread as u32), USUAL_SHARE)),
    );
    kinds
}

/// Gives this thread's searches turns until one wins. Each is set up only when its first turn
/// comes.
pub(super) fn find(
    maze: &Maze,
    start: &Board,
    pruner: &mut Pruner,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let mut waiting = kinds(maze, meter.threads)
        .into_iter()
        .skip(meter.thread)
        .step_by(meter.threads);
    let survey = OnceCell::new();
    let task = Task {
        maze,
        start,
        survey: &survey,
    };

    let mut running: VecDeque<Running> = VecDeque::new();
    let mut turn = FIRST_TURN;
    while meter.is_running() && meter.best().is_none() {
        let mut current = match waiting.next() {
            Some((kind, share)) => {
                let Some(search) = set_up(kind, task, pruner, meter) else {
                    continue;
                };
                Running {
                    search,
                    share,
                    is_gaining: false,
                }
            }
            None => running.pop_front()?,
        };
        let taken_by_others = running.iter().map(|other| other.search.bytes()).sum();
        let room = (meter.memory / 4 * 3).saturating_sub(taken_by_others);

        match current.take_turn(turn, room, pruner, meter) {
            Pause::Found(pushes) => return Some(pushes),
            _ if current.search.bytes() > room => {}
            Pause::Exhausted => meter.declare_proven(),
            Pause::Abandoned => {}
            Pause::Yielded => running.push_back(current),
        }

        turn = (turn + turn / 8).min(LONGEST_TURN);
    }
    None
}

struct Running<'a> {
    search: Box<dyn Finder + 'a>,
    share: u64,
    /// Whether its last turn brought it nearer to a win.
    is_gaining: bool,
}

impl Running<'_> {
    fn take_turn(
        &mut self,
        turn: u64,
        room: usize,
        pruner: &mut Pruner,
        meter: &mut Meter,
    ) -> Pause<Vec<Push>> {
        if self.search.bytes() > LARGE_BYTES {
            self.share = LEAST_SHARE;
        }
        let before = self.search.remaining();
        let mut steps = self.share * turn;
        if self.is_gaining {
            steps *= GAINING_BOOST;
        }
        // Its size is looked at only between turns.
        let steps_with_room = room.saturating_sub(self.search.bytes()) / BYTES_PER_STEP;
        steps = steps.min(FIRST_TURN + steps_with_room as u64);
        let pause = self.search.run(pruner, meter, steps);
        self.is_gaining = self.search.remaining() != before;
        pause
    }
}

/// None if that kind does not suit the board.
fn set_up<'a>(
    kind: Kind,
    task: Task<'a>,
    pruner: &mut Pruner,
    meter: &mut Meter,
) -> Option<Box<dyn Finder + 'a>> {
    Some(match kind {
        Kind::Meeting => meeting::start(task.maze, task.start, meter.memory)?,
        Kind::Planned(sinks, style) => Box::new(Planned::new(task, style, sinks)),
        Kind::Restarting(seed) => Box::new(Restarting::new(task, seed)),
        Kind::Unplanned => Box::new(task.forward(None, Style::ConflictsFirst, pruner, meter)),
    })
}

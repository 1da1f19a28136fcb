//! A portfolio: several searches take turns, since each solves at once some levels on which the
//! others stall.
//!
//! All of them prune only by proofs. So one that runs out of positions has proven that there is no
//! win.

use std::cell::OnceCell;

use super::{
    finder::Finder,
    meeting,
    packing::Style,
    planned::{Groundwork, Planned},
    unpacking::Sinks,
};
use crate::{
    search::{
        budget::Meter,
        driver::{Driver, Search, Share, Stage, Team},
    },
    sokoban::{
        board::{Maze, Push},
        deadlock::Pruner,
        task::{Pause, Task},
    },
};

pub(crate) const MOST_THREADS: usize = 8;
/// Turns start short, so that an easy level waits for no search that does not suit it. Each is longer
/// than the last by one part in so many.
const FIRST_PACE: u64 = 2_500;
const PACE_GROWTH_PARTS: u64 = 8;
const LONGEST_PACE: u64 = 250_000;
/// A search that is getting nearer to a win has turns this many times as long.
const GAINING_BOOST: u64 = 4;
const FEATURE_SPACE_SHARE: Share = Share::Times(4);
/// A search that has grown this large without a win gets a share of 1. The others then win as many
/// levels as it would have, in far less memory.
const LARGE_BYTES: usize = 128 << 20;
/// No search grows faster.
const BYTES_PER_STEP: usize = 2;
/// Keeps the threads from drawing the same plans.
const SEEDS_PER_THREAD: u32 = 1000;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Meeting,
    Planned(Sinks, Style),
    Restarting { seed: u32 },
    Unplanned,
}

impl Kind {
    /// For all threads together.
    pub fn all(maze: &Maze, threads: usize) -> Vec<Self> {
        // Without tables the searches hardly differ, and on a board that large one of them needs all
        // the time.
        if !maze.suits_tables() {
            return vec![Self::Unplanned];
        }
        let mut kinds = vec![
            Self::Meeting,
            Self::Planned(Sinks::Far, Style::ConflictsFirst),
            Self::Restarting { seed: 0 },
            Self::Planned(Sinks::All, Style::DoorwaysFirst),
        ];
        for thread in kinds.len()..threads {
            let seed = SEEDS_PER_THREAD * thread as u32;
            kinds.push(Self::Restarting { seed });
        }
        kinds
    }

    /// The smaller the board, the likelier the meeting search is to win. The limits are where its
    /// wins thin out on the benchmark's levels.
    fn share(self, maze: &Maze) -> Share {
        match (self, maze.size()) {
            (Self::Meeting, ..=65) => Share::Times(200),
            (Self::Meeting, 66..=90) => Share::Times(40),
            (Self::Meeting, 91..=135) => Share::Times(14),
            (Self::Meeting, _) => Share::Times(1),
            _ => FEATURE_SPACE_SHARE,
        }
    }

    /// None if it does not suit the board.
    pub fn set_up<'a>(
        self,
        base: Groundwork<'a>,
        meter: &mut Meter,
    ) -> Option<Box<dyn Finder + 'a>> {
        Some(match self {
            Self::Meeting => meeting::new(base.task, meter.memory)?,
            Self::Planned(sinks, style) => Box::new(Planned::new(base, sinks, style)),
            Self::Restarting { seed } => Box::new(Planned::restarting(base, seed)),
            Self::Unplanned => Box::new(base.forward(None, Style::DoorwaysFirst, meter)),
        })
    }
}

/// Gives this thread's searches turns until one wins.
pub(crate) fn find(task: Task, pruner: &mut Pruner, meter: &mut Meter) -> Option<Vec<Push>> {
    let survey = &OnceCell::new();
    let mut portfolio = Portfolio {
        groundwork: Groundwork { task, survey },
        pruner,
        pace: FIRST_PACE,
        // A quarter is for the pruner, and for tables that are being copied as they grow.
        free_bytes: meter.memory / 4 * 3,
        win: None,
    };
    let mut driver = Driver::new();
    let kinds = Kind::all(task.maze, meter.threads).into_iter();
    for kind in kinds.skip(meter.thread).step_by(meter.threads) {
        let entrant = Entrant {
            kind,
            finder: None,
            bytes: 0,
            is_gaining: false,
        };
        driver.add(entrant, kind.share(task.maze));
    }
    if driver.run(&mut portfolio, meter) == Stage::Exhausted {
        meter.declare_proven();
    }
    portfolio.win
}

struct Portfolio<'a, 'maze> {
    groundwork: Groundwork<'a>,
    pruner: &'a mut Pruner<'maze>,
    pace: u64,
    free_bytes: usize,
    win: Option<Vec<Push>>,
}

impl Team for Portfolio<'_, '_> {
    fn pace(&self) -> u64 {
        self.pace
    }
}

struct Entrant<'a> {
    kind: Kind,
    /// It is set up when its first turn comes.
    finder: Option<Box<dyn Finder + 'a>>,
    /// After its last turn.
    bytes: usize,
    /// Whether that turn brought it nearer to a win.
    is_gaining: bool,
}

impl Entrant<'_> {
    fn turn_length(&self, team: &Portfolio, share: u64) -> u64 {
        let mut steps = if self.bytes > LARGE_BYTES {
            team.pace
        } else {
            share
        };
        if self.is_gaining {
            steps *= GAINING_BOOST;
        }
        // Its size is looked at only between turns.
        steps.min(FIRST_PACE + (team.free_bytes / BYTES_PER_STEP) as u64)
    }
}

impl<'a> Search<Portfolio<'a, '_>> for Entrant<'a> {
    fn advance(&mut self, team: &mut Portfolio<'a, '_>, meter: &mut Meter, share: u64) -> Stage {
        if meter.best().is_some() {
            return Stage::Found;
        }
        let steps = self.turn_length(team, share);
        if self.finder.is_none() {
            self.finder = self.kind.set_up(team.groundwork, meter);
        }
        let Some(finder) = &mut self.finder else {
            return Stage::Abandoned;
        };
        let left_before = finder.least_left();
        let pause = finder.run(team.pruner, meter, steps);
        self.is_gaining = finder.least_left() != left_before;
        team.pace = LONGEST_PACE.min(team.pace + team.pace / PACE_GROWTH_PARTS);
        team.free_bytes += self.bytes;
        self.bytes = finder.bytes();
        match pause {
            Pause::Found(pushes) => {
                team.win = Some(pushes);
                Stage::Found
            }
            Pause::Exhausted => Stage::Exhausted,
            Pause::Yielded if self.bytes <= team.free_bytes => {
                team.free_bytes -= self.bytes;
                Stage::Unfinished
            }
            Pause::Yielded | Pause::Abandoned => Stage::Abandoned,
        }
    }
}

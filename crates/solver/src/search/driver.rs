//! Gives one thread's searches their turns, round after round.
//!
//! A kind of level is a list of searches, each with a named [`Share`] of the work. Turns are
//! counted in steps, so that the same question gets the same answer on every machine.

use super::budget::Meter;

/// How a search stands after its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It has what was wanted, and the others need not go on.
    Found,
    /// It has tried everything, which proves that no route beats the best one so far.
    Exhausted,
    Unfinished,
    /// It has nothing to do, unless another search gives it a route.
    Idle,
    /// It cannot go on, as when it has no room. It is dropped.
    Abandoned,
}

/// What the searches of one thread have in common.
pub(crate) trait Team {
    /// The steps that a share of 1 is worth now. A search that cannot pause sets this to what it
    /// took, so that the others keep up with it.
    fn pace(&self) -> u64;
}

/// A search that can be resumed. It offers its routes to the meter.
pub(crate) trait Search<T> {
    /// Works for about `steps`.
    fn advance(&mut self, team: &mut T, meter: &mut Meter, steps: u64) -> Stage;
}

/// The length of a search's turns, against the team's [pace](Team::pace).
#[derive(Clone, Copy)]
pub(crate) enum Share {
    Times(u64),
    OnePartIn(u64),
    /// Whatever the pace.
    Steps(u64),
}

impl Share {
    fn of(self, pace: u64) -> u64 {
        match self {
            Self::Times(times) => pace.saturating_mul(times),
            Self::OnePartIn(parts) => pace / parts,
            Self::Steps(steps) => steps,
        }
    }
}

struct Member<'a, T> {
    search: Box<dyn Search<T> + 'a>,
    share: Share,
}

pub(crate) struct Driver<'a, T> {
    members: Vec<Member<'a, T>>,
}

impl<'a, T: Team> Driver<'a, T> {
    pub fn new() -> Self {
        Self {
            members: Vec::new(),
        }
    }

    /// The searches take their turns in the order in which they were added.
    pub fn add(&mut self, search: impl Search<T> + 'a, share: Share) {
        self.members.push(Member {
            search: Box::new(search),
            share,
        });
    }

    /// Runs until a search is `Found` or `Exhausted`, all are `Idle` or gone, or the meter stops
    /// them `Unfinished`. Their tables are freed before it returns.
    pub fn run(mut self, team: &mut T, meter: &mut Meter) -> Stage {
        while meter.is_running() {
            let stage = self.round(team, meter);
            if stage != Stage::Unfinished {
                return stage;
            }
        }
        Stage::Unfinished
    }

    fn round(&mut self, team: &mut T, meter: &mut Meter) -> Stage {
        let mut round_stage = Stage::Idle;
        let mut index = 0;
        while let Some(member) = self.members.get_mut(index) {
            if meter.is_stopped {
                return Stage::Unfinished;
            }
            let steps = member.share.of(team.pace());
            match member.search.advance(team, meter, steps) {
                stage @ (Stage::Found | Stage::Exhausted) => return stage,
                Stage::Unfinished => round_stage = Stage::Unfinished,
                Stage::Idle => {}
                Stage::Abandoned => {
                    self.members.remove(index);
                    continue;
                }
            }
            index += 1;
        }
        round_stage
    }
}

//! The changes that annealing tries on a list of stops, and what each adds to its length.

use super::{route::Route, ways::NEAR};
use crate::{dice::Dice, dungeon::map::SiteId};

/// A change is not tried if it adds this many times the temperature or, for a moved run, the
/// average leg.
pub(super) const HOPELESS: i32 = 8;
/// One of these is drawn as the limit of a run's length, so that short runs are the likeliest.
const LONGEST_RUNS: [usize; 5] = [1, 2, 4, 10, 40];
const LONGEST_EXCHANGED_RUN: usize = 4;
/// A run that is exchanged for an object nearby starts up to so many stops before or after it.
const EXCHANGE_BEFORE: usize = 11;
const EXCHANGE_AFTER: usize = 12;
/// A reversal that adds so many turns is not tried.
const HOPELESS_REVERSAL: i32 = 60;
/// A route's average leg counts as at least this many turns.
const LEAST_AVERAGE_LEG: usize = 2;

/// The changes for an object that the route leaves alone, and how often each is tried.
const ADDITIONS: [(Addition, usize); 3] = [
    (Addition::DropRun, 1),
    (Addition::Insert, 1),
    (Addition::Exchange, 8),
];
/// The same for one that it clears.
const REORDERINGS: [(Reordering, usize); 3] = [
    (Reordering::DropRun, 1),
    (Reordering::Reverse, 2),
    (Reordering::Move, 7),
];

#[derive(Clone, Copy)]
enum Addition {
    DropRun,
    Insert,
    Exchange,
}

#[derive(Clone, Copy)]
enum Reordering {
    DropRun,
    Reverse,
    Move,
}

/// A changed route: the stops up to `keep`, then some others, and then the stops from `resume` on.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub keep: usize,
    pub resume: usize,
    pub added_turns: i32,
}

/// Draws a change, and puts the stops that it visits between `keep` and `resume` in `middle`.
#[inline]
pub(super) fn propose(route: &Route, dice: &mut Dice, middle: &mut Vec<SiteId>) -> Option<Change> {
    let gap = dice.below(route.last());
    // A limit that is itself drawn makes the nearest objects the likeliest.
    let how_near = dice.between(1, NEAR);
    let beside_gap = route.stops[gap + dice.below(2)].site;
    let near = &route.ways.near[beside_gap];
    let object = dice.pick(&near[..how_near.min(near.len())])?;
    let longest_run = dice.pick(&LONGEST_RUNS)?;
    let draw = Draw {
        route,
        gap,
        object,
        run: dice.between(1, longest_run),
    };
    middle.clear();
    match route.cleared_at(object) {
        None => match dice.weighted(&ADDITIONS) {
            Addition::DropRun => draw.drop_run(),
            Addition::Insert => Some(draw.insert(middle)),
            Addition::Exchange => draw.exchange(dice, middle),
        },
        Some(cleared_at) => match dice.weighted(&REORDERINGS) {
            Reordering::DropRun => draw.drop_run(),
            Reordering::Reverse => draw.reverse_run(cleared_at, middle),
            Reordering::Move => draw.move_run(cleared_at, dice, middle),
        },
    }
}

/// The random choices that a change is made from.
struct Draw<'a> {
    route: &'a Route<'a>,
    /// The change is made after this stop.
    gap: usize,
    /// An object near the gap.
    object: SiteId,
    /// How many stops in a row are dropped or moved.
    run: usize,
}

impl Draw<'_> {
    /// The turns straight from one stop to another.
    fn leg(&self, from: usize, to: usize) -> i32 {
        let Route { stops, ways, .. } = self.route;
        ways.length(stops[from].here, stops[to].site) as i32
    }

    /// The turns added by visiting the object in the gap.
    fn detour(&self) -> i32 {
        let Route { stops, ways, .. } = self.route;
        let there = ways.length(stops[self.gap].here, self.object);
        let onward = ways.length(self.object, stops[self.gap + 1].site);
        (there + onward) as i32 - self.leg(self.gap, self.gap + 1)
    }

    /// The turns saved by leaving out the stops `from..to`.
    fn saving(&self, from: usize, to: usize) -> i32 {
        let stops = &self.route.stops;
        (stops[to].turns - stops[from - 1].turns) as i32 - self.leg(from - 1, to)
    }

    /// Whether the stops `from..to` include neither the route's first nor its last.
    fn is_inner_run(&self, from: usize, to: usize) -> bool {
        from > 0 && to <= self.route.last()
    }

    fn drop_run(&self) -> Option<Change> {
        let resume = self.gap + 1 + self.run;
        if resume > self.route.last() {
            return None;
        }
        let saving = self.saving(self.gap + 1, resume);
        (saving > 0).then_some(Change {
            keep: self.gap,
            resume,
            added_turns: -saving,
        })
    }

    fn insert(&self, middle: &mut Vec<SiteId>) -> Change {
        middle.push(self.object);
        Change {
            keep: self.gap,
            resume: self.gap + 1,
            added_turns: self.detour(),
        }
    }

    /// One more object here, in exchange for a short run of stops elsewhere.
    #[inline(always)]
    fn exchange(&self, dice: &mut Dice, middle: &mut Vec<SiteId>) -> Option<Change> {
        let Self { route, gap, .. } = *self;
        let from = if dice.one_in(2) {
            dice.between(1, route.last())
        } else {
            let offset = dice.between(0, EXCHANGE_BEFORE + EXCHANGE_AFTER);
            (gap + offset).checked_sub(EXCHANGE_BEFORE)?
        };
        let to = from + self.run.min(LONGEST_EXCHANGED_RUN);
        let holds_gap = (from..to - 1).contains(&gap);
        if !self.is_inner_run(from, to) || holds_gap || self.saving(from, to) == 0 {
            return None;
        }
        let (keep, resume) = if gap < from {
            middle.push(self.object);
            middle.extend(route.sites(gap + 1..from));
            (gap, to)
        } else {
            middle.extend(route.sites(to..gap + 1));
            middle.push(self.object);
            (from - 1, gap + 1)
        };
        Some(Change {
            keep,
            resume,
            added_turns: self.detour() - self.saving(from, to),
        })
    }

    /// The 2-opt move: the stops between the gap and the object are visited the other way round.
    #[inline(always)]
    fn reverse_run(&self, cleared_at: usize, middle: &mut Vec<SiteId>) -> Option<Change> {
        let low = self.gap.min(cleared_at);
        let high = self.gap.max(cleared_at);
        if high - low < 2 || high >= self.route.last() {
            return None;
        }
        let old_legs = self.leg(low, low + 1) + self.leg(high, high + 1);
        let new_legs = self.leg(low, high) + self.leg(low + 1, high + 1);
        let added_turns = new_legs - old_legs;
        if added_turns >= HOPELESS_REVERSAL {
            return None;
        }
        middle.extend(self.route.sites(low + 1..high + 1).rev());
        Some(Change {
            keep: low,
            resume: high + 1,
            added_turns,
        })
    }

    /// The Or-opt move: a run of stops that starts or ends with the object goes into the gap,
    /// either way round.
    #[inline(always)]
    fn move_run(
        &self,
        cleared_at: usize,
        dice: &mut Dice,
        middle: &mut Vec<SiteId>,
    ) -> Option<Change> {
        let Self {
            route, gap, run, ..
        } = *self;
        let from = if dice.one_in(2) {
            cleared_at
        } else {
            (cleared_at + 1).checked_sub(run)?
        };
        let to = from + run;
        if !self.is_inner_run(from, to) || (from - 1..to).contains(&gap) {
            return None;
        }
        let forward = self.leg(gap, from) + self.leg(to - 1, gap + 1);
        let backward = self.leg(gap, to - 1) + self.leg(from, gap + 1);
        let closing_up = self.leg(from - 1, to) - self.leg(from - 1, from) - self.leg(to - 1, to);
        let added_turns = forward.min(backward) - self.leg(gap, gap + 1) + closing_up;
        let average_leg = route.turns() as usize / route.last();
        let most_added = HOPELESS * average_leg.max(LEAST_AVERAGE_LEG) as i32;
        // Putting off a stop that needs no detour saves nothing.
        let is_met_on_the_way = run == 1 && closing_up == 0 && gap >= to;
        if added_turns > most_added || is_met_on_the_way {
            return None;
        }
        if gap >= to {
            middle.extend(route.sites(to..gap + 1));
        }
        if run > 1 && backward < forward {
            middle.extend(route.sites(from..to).rev());
        } else {
            middle.extend(route.sites(from..to));
        }
        if gap < from {
            middle.extend(route.sites(gap + 1..from));
        }
        Some(Change {
            keep: gap.min(from - 1),
            resume: to.max(gap + 1),
            added_turns,
        })
    }
}

//! Shortens a winning route by simulated annealing on its list of stops.
//!
//! The hero goes from stop to stop by the shortest way and meets whatever lies on it. The length of
//! a changed list therefore follows from a table, and only a change that is short enough has to be
//! played out. A change is kept only if it still wins. It proves nothing.

use std::{cmp::Reverse, collections::BinaryHeap};

use web_time::Instant;

use super::map::{Hop, Map, SiteId};
use crate::{
    dice::Dice,
    search::budget::Meter,
    site::{Met, Site},
};
use rpg_extreme_engine::rules::Hero;

/// The table has a square of this many entries.
const MOST_SITES: usize = 3000;
/// Lengths carry a tiny salt in these low bits, which makes each shortest way the only one.
const SALT_BITS: u32 = 20;
const NEVER: u32 = u32::MAX;
/// How many of the objects nearest to a site are candidates for a stop after it.
const NEAR: usize = 24;
/// The length of a way that does not exist.
const NO_WAY: u32 = 1 << 24;
const MOST_STRETCH: u64 = 6;
const SHORTEST_COOLING: u64 = 100_000;
/// The temperature at the end of a cooling, as a share of that at its start.
const COLD: f32 = 0.1;
/// A change that is longer than this many times the temperature is as good as never taken.
const HOPELESS: f32 = 8.0;

/// A changed route: the stops up to `keep`, then some others, and then the stops from `resume` on.
#[derive(Clone, Copy)]
struct Change {
    keep: usize,
    resume: usize,
    /// How many turns longer it is.
    longer: i32,
}

/// What a change is drawn from.
#[derive(Clone, Copy)]
struct Draw {
    /// The gap after this stop.
    at: usize,
    /// An object near that gap.
    object: SiteId,
    /// The stop that clears it now, which is past the last if none does.
    cleared_at: usize,
    /// A number of stops in a row.
    run: usize,
}

/// The hero after a stop.
#[derive(Clone, Copy)]
struct Stop {
    site: SiteId,
    /// Not `site` after a revival.
    here: SiteId,
    hero: Hero,
    turns: u32,
}

pub(super) struct Annealer<'a> {
    map: &'a Map,
    count: usize,
    /// By destination, then origin.
    salted: Vec<u64>,
    length: Vec<u32>,
    next: Vec<u16>,
    /// The objects nearest to each site.
    near: Vec<Vec<SiteId>>,
    /// The current route. The first stop is where the hero stands, and the last is the boss.
    stops: Vec<Stop>,
    /// The stop at which each object is cleared.
    cleared_at: Vec<u32>,
    /// Marks the objects cleared in the trial that is being played.
    trial_marks: Vec<u32>,
    trial: u32,
    played: Vec<Stop>,
    steps_per_second: f64,
}

impl<'a> Annealer<'a> {
    pub fn new(map: &'a Map, meter: &mut Meter) -> Option<Self> {
        let count = map.sites.len();
        if count > MOST_SITES || count * count * 14 > meter.memory / 4 {
            return None;
        }
        let mut salted = vec![u64::MAX >> 2; count * count];
        let mut next = vec![0; count * count];
        let mut near = Vec::new();
        for to in 0..count {
            near.push(shortest_ways(
                map,
                to,
                &mut salted[to * count..][..count],
                &mut next[to * count..][..count],
            ));
            if !meter.spend(8 * count) {
                return None;
            }
        }
        let length = salted
            .iter()
            .map(|salted| (salted >> SALT_BITS).min(NO_WAY.into()) as u32)
            .collect();
        let cleared_at = vec![NEVER; count];
        let trial_marks = vec![0; count];
        let stops = Vec::new();
        let played = Vec::new();
        Some(Self {
            map,
            count,
            salted,
            length,
            next,
            near,
            stops,
            cleared_at,
            trial_marks,
            trial: 0,
            played,
            steps_per_second: 0.0,
        })
    }

    /// Cools once, in about `steps` steps, and leaves the best route in `route`. False if it cannot
    /// follow that route.
    pub fn shorten(
        &mut self,
        route: &mut Vec<Hop>,
        meter: &mut Meter,
        dice: &mut Dice,
        mut steps: u64,
        may_stretch: bool,
    ) -> bool {
        // A cooling that is cut off while hot is wasted, so the last one is stretched or squeezed
        // to fit.
        let steps_left = (meter.seconds_left().unwrap_or(0.0) * self.steps_per_second * 0.9) as u64;
        let longest = if may_stretch {
            MOST_STRETCH * steps
        } else {
            steps
        };
        if 0 < steps_left && steps_left < longest {
            steps = steps_left.max(SHORTEST_COOLING);
        }
        let root = Stop {
            site: self.map.here,
            here: self.map.here,
            hero: self.map.hero,
            turns: 0,
        };
        self.stops = vec![root];
        self.cleared_at.fill(NEVER);
        let sites: Vec<SiteId> = route.iter().map(|&(_, to)| to).collect();
        if !self.play(0, &sites, u32::MAX, u32::MAX) {
            return false;
        }
        self.adopt(0);
        let mut best = self.stops.clone();
        let started = Instant::now();
        let first = meter.steps;
        let hot = (self.turns() as f32 / self.stops.len() as f32).max(2.0);

        let mut middle = Vec::new();
        while meter.steps - first < steps && meter.spend(3) {
            let warmth = hot * (1.0 - (1.0 - COLD) * (meter.steps - first) as f32 / steps as f32);
            let Some(Change {
                keep,
                resume,
                longer,
            }) = self.propose(dice, &mut middle)
            else {
                continue;
            };
            if longer as f32 > HOPELESS * warmth {
                continue;
            }
            let allowed = warmth * dice.exponential();
            if longer as f32 > allowed {
                continue;
            }
            let won = self.play(keep, &middle, resume as u32, self.turns() + allowed as u32);
            meter.spend(5 + 2 * self.played.len());
            if won {
                self.adopt(keep);
                if self.turns() < best[best.len() - 1].turns {
                    best.clone_from(&self.stops);
                }
            }
        }
        self.steps_per_second = (meter.steps - first) as f64 / started.elapsed().as_secs_f64();
        *route = best
            .windows(2)
            .flat_map(|pair| self.hops(pair[0].here, pair[1].site))
            .collect();
        self.map.offer(meter, route);
        true
    }

    fn turns(&self) -> u32 {
        self.stops[self.stops.len() - 1].turns
    }

    fn way(&self, from: SiteId, to: SiteId) -> i32 {
        self.length[to as usize * self.count + from as usize] as i32
    }

    fn hops(&self, from: SiteId, to: SiteId) -> impl Iterator<Item = Hop> {
        let onward = move |at: SiteId| {
            (at != to).then(|| {
                (
                    at,
                    SiteId::from(self.next[to as usize * self.count + at as usize]),
                )
            })
        };
        std::iter::successors(onward(from), move |&(_, at)| onward(at))
    }

    /// Draws a change, and puts the stops that it visits between `keep` and `resume` in `middle`.
    fn propose(&self, dice: &mut Dice, middle: &mut Vec<SiteId>) -> Option<Change> {
        const LONGEST_RUNS: [usize; 5] = [1, 2, 4, 10, 40];
        let at = dice.below(self.last());
        let reach = dice.between(1, NEAR);
        let around = &self.near[self.stops[at + dice.below(2)].site as usize];
        let object = *around.get(dice.below(reach.min(around.len())))?;
        let longest_run = LONGEST_RUNS[dice.below(LONGEST_RUNS.len())];
        let draw = Draw {
            at,
            object,
            cleared_at: self.cleared_at[object as usize] as usize,
            run: dice.between(1, longest_run),
        };
        let is_left_out = draw.cleared_at > self.last();
        middle.clear();
        match dice.below(10) {
            0 => self.drop_run(draw),
            1 if is_left_out => {
                middle.push(object);
                Some(Change {
                    keep: at,
                    resume: at + 1,
                    longer: self.detour(draw),
                })
            }
            _ if is_left_out => self.exchange(draw, dice, middle),
            1 | 2 => self.reverse_run(draw, middle),
            _ => self.move_run(draw, dice, middle),
        }
    }

    fn last(&self) -> usize {
        self.stops.len() - 1
    }

    fn sites(&self, from: usize, to: usize) -> impl DoubleEndedIterator<Item = SiteId> {
        self.stops[from..to].iter().map(|stop| stop.site)
    }

    /// The turns straight from one stop to another.
    fn link(&self, from: usize, to: usize) -> i32 {
        self.way(self.stops[from].here, self.stops[to].site)
    }

    /// What it adds to go through the object in the gap.
    fn detour(&self, Draw { at, object, .. }: Draw) -> i32 {
        self.way(self.stops[at].here, object) + self.way(object, self.stops[at + 1].site)
            - self.link(at, at + 1)
    }

    /// What it adds to leave out the stops from `from` until `to`, which is never more than 0.
    fn cut(&self, from: usize, to: usize) -> i32 {
        self.link(from - 1, to) - (self.stops[to].turns - self.stops[from - 1].turns) as i32
    }

    fn drop_run(&self, Draw { at, run, .. }: Draw) -> Option<Change> {
        let resume = at + 1 + run;
        if resume > self.last() {
            return None;
        }
        let longer = self.cut(at + 1, resume);
        (longer < 0).then_some(Change {
            keep: at,
            resume,
            longer,
        })
    }

    /// One more object here, in exchange for a short run of stops elsewhere.
    fn exchange(&self, draw: Draw, dice: &mut Dice, middle: &mut Vec<SiteId>) -> Option<Change> {
        let Draw {
            at, object, run, ..
        } = draw;
        let is_anywhere = dice.below(2) == 0;
        let from = if is_anywhere {
            dice.between(1, self.last())
        } else {
            (at + dice.below(24)).checked_sub(11)?
        };
        let to = from + run.min(4);
        let holds_gap = (from + 1..to).contains(&(at + 1));
        if from == 0 || to > self.last() || holds_gap || self.cut(from, to) == 0 {
            return None;
        }
        let longer = self.detour(draw) + self.cut(from, to);
        if at < from {
            middle.push(object);
            middle.extend(self.sites(at + 1, from));
            Some(Change {
                keep: at,
                resume: to,
                longer,
            })
        } else {
            middle.extend(self.sites(to, at + 1));
            middle.push(object);
            Some(Change {
                keep: from - 1,
                resume: at + 1,
                longer,
            })
        }
    }

    /// The 2-opt move: the stops between the gap and the object are visited the other way round.
    fn reverse_run(
        &self,
        Draw { at, cleared_at, .. }: Draw,
        middle: &mut Vec<SiteId>,
    ) -> Option<Change> {
        const LONGEST_GAIN: i32 = 60;
        let low = at.min(cleared_at);
        let high = at.max(cleared_at);
        if high - low < 2 || high >= self.last() {
            return None;
        }
        let longer = self.link(low, high) + self.link(low + 1, high + 1)
            - self.link(low, low + 1)
            - self.link(high, high + 1);
        if longer >= LONGEST_GAIN {
            return None;
        }
        middle.extend(self.sites(low + 1, high + 1).rev());
        Some(Change {
            keep: low,
            resume: high + 1,
            longer,
        })
    }

    /// The Or-opt move: a run of stops that starts or ends with the object goes into the gap,
    /// either way round.
    fn move_run(
        &self,
        Draw {
            at,
            cleared_at,
            run,
            ..
        }: Draw,
        dice: &mut Dice,
        middle: &mut Vec<SiteId>,
    ) -> Option<Change> {
        let from = if dice.below(2) == 0 {
            cleared_at
        } else {
            (cleared_at + 1).checked_sub(run)?
        };
        let to = from + run;
        if from == 0 || to > self.last() || (from - 1..to).contains(&at) {
            return None;
        }
        let forward = self.link(at, from) + self.link(to - 1, at + 1);
        let backward = self.link(at, to - 1) + self.link(from, at + 1);
        let closing_up =
            self.link(from - 1, to) - self.link(from - 1, from) - self.link(to - 1, to);
        let longer = forward.min(backward) - self.link(at, at + 1) + closing_up;
        let usual_link = (self.turns() as usize / self.last()).max(2) as i32;
        let is_met_on_the_way = run == 1 && closing_up == 0 && at >= to;
        if longer > HOPELESS as i32 * usual_link || is_met_on_the_way {
            return None;
        }
        middle.extend(self.sites(to, (at + 1).max(to)));
        if run > 1 && backward < forward {
            middle.extend(self.sites(from, to).rev());
        } else {
            middle.extend(self.sites(from, to));
        }
        middle.extend(self.sites((at + 1).min(from), from));
        Some(Change {
            keep: at.min(from - 1),
            resume: to.max(at + 1),
            longer,
        })
    }

    /// Plays a changed route from stop `keep` into `played`, and says whether it wins in at most
    /// `limit` turns.
    fn play(&mut self, keep: usize, middle: &[SiteId], resume: u32, limit: u32) -> bool {
        self.trial += 1;
        self.played.clear();
        let Stop {
            mut here,
            mut hero,
            mut turns,
            ..
        } = self.stops[keep];
        let rest = self
            .stops
            .iter()
            .skip(resume as usize)
            .map(|stop| stop.site);
        for target in middle.iter().copied().chain(rest) {
            let row = target as usize * self.count;
            let mut from = here;
            let arrival = turns + self.length[row + here as usize];
            if arrival - turns >= NO_WAY {
                return false;
            }
            while here != target {
                let site = SiteId::from(self.next[row + here as usize]);
                here = site;
                let id = site as usize;
                let is_object = id < self.map.objects;
                let gone = is_object
                    && (self.cleared_at[id] as usize <= keep || self.trial_marks[id] == self.trial);
                if gone || !is_object && !matches!(self.map.sites[id], Site::Trap(_)) {
                    continue;
                }
                let met = self.map.sites[id].meet(&mut hero);
                if met == Met::Dead {
                    return false;
                } else if met == Met::Revived {
                    here = self.map.start;
                } else if is_object {
                    self.trial_marks[id] = self.trial;
                } else {
                    continue;
                }
                turns += self.length[id * self.count + from as usize];
                self.played.push(Stop {
                    site,
                    here,
                    hero,
                    turns,
                });
                from = here;
                match met {
                    Met::Won => return turns <= limit,
                    Met::Revived if site == target => break,
                    _ => {}
                }
            }
            if from != here {
                turns += self.length[row + from as usize];
                self.played.push(Stop {
                    site: here,
                    here,
                    hero,
                    turns,
                });
            }
            if turns > limit {
                return false;
            }
        }
        false
    }

    /// Makes the trial that was just played the current route, without stops that are on the way
    /// anyhow.
    fn adopt(&mut self, keep: usize) {
        for stop in self.stops.drain(keep + 1..) {
            let at = &mut self.cleared_at[stop.site as usize];
            *at = if *at as usize > keep { NEVER } else { *at };
        }
        let salted =
            |from: SiteId, to: SiteId| self.salted[to as usize * self.count + from as usize];
        for (index, stop) in self.played.iter().enumerate() {
            let id = stop.site as usize;
            let from = self.stops[self.stops.len() - 1].here;
            let revives = stop.here != stop.site;
            let clears = !revives && id < self.map.objects && self.cleared_at[id] == NEVER;
            let on_the_way = |next: &Stop| {
                salted(from, stop.site) + salted(stop.site, next.site) == salted(from, next.site)
            };
            if clears {
                self.cleared_at[id] = self.stops.len() as u32;
            }
            if clears || revives || !self.played.get(index + 1).is_some_and(on_the_way) {
                self.stops.push(*stop);
            }
        }
    }
}

/// Fills in the way from every site to `to`, never through the boss, and returns the objects
/// nearest to it.
fn shortest_ways(map: &Map, to: usize, salted: &mut [u64], next: &mut [u16]) -> Vec<SiteId> {
    let mut queue = BinaryHeap::from([Reverse((0, to))]);
    let mut near = Vec::new();
    salted[to] = 0;
    while let Some(Reverse((length, id))) = queue.pop() {
        if length > salted[id] || id != to && map.sites[id].is_boss() {
            continue;
        }
        if id != to && id < map.objects && near.len() < NEAR {
            near.push(id as SiteId);
        }
        for &(site, steps) in &map.edges[id] {
            let low = id.min(site as usize) as u64;
            let high = id.max(site as usize) as u64;
            let salt = 1 + ((low * 4099 + high).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56);
            let through = length + (u64::from(steps) << SALT_BITS) + salt;
            if through < salted[site as usize] {
                salted[site as usize] = through;
                next[site as usize] = id as u16;
                queue.push(Reverse((through, site as usize)));
            }
        }
    }
    near
}

//! Shortens a winning route by simulated annealing on its list of stops.
//!
//! The hero goes from stop to stop by the shortest way and meets whatever lies on it. The length of a changed list
//! therefore follows from a table, and only a change that is short enough has to be played out.

use std::{cmp::Reverse, collections::BinaryHeap, time::Instant};

use super::map::{Hop, Map, SiteId};
use crate::{
    rules::Hero,
    solver::{
        budget::Meter,
        dice::Dice,
        site::{Met, Site},
    },
};

/// The table has a square of this many entries.
const MOST_SITES: usize = 3000;
/// Lengths carry a tiny salt in these low bits, which makes each shortest way the only one.
const SALT_BITS: u32 = 20;
const NEVER: u32 = u32::MAX;
const NEAR: usize = 24;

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
        let (mut salted, mut next, mut near) = (vec![u64::MAX >> 2; count * count], vec![0; count * count], Vec::new());
        for to in 0..count {
            near.push(shortest_ways(map, to, &mut salted[to * count..][..count], &mut next[to * count..][..count]));
            meter.spend(8 * count).then_some(())?;
        }
        let length = salted.iter().map(|salted| (salted >> SALT_BITS).min(1 << 24) as u32).collect();
        let (cleared_at, trial_marks) = (vec![NEVER; count], vec![0; count]);
        let (stops, played) = (Vec::new(), Vec::new());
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

    /// Cools once, in about `steps` steps, and leaves the best route in `route`. False if it cannot follow that route.
    pub fn shorten(
        &mut self,
        route: &mut Vec<Hop>,
        meter: &mut Meter,
        dice: &mut Dice,
        mut steps: u64,
        may_stretch: bool,
    ) -> bool {
        // A cooling that is cut off while hot is wasted, so the last one is stretched or squeezed to fit.
        if let Some(left) =
            meter.seconds_left().map(|seconds| (seconds * self.steps_per_second * 0.9) as u64).filter(|&left| left > 0)
        {
            steps = if left < steps * if may_stretch { 6 } else { 1 } { left.max(100_000) } else { steps };
        }
        let root = Stop { site: self.map.here, here: self.map.here, hero: self.map.hero, turns: 0 };
        self.stops = vec![root];
        self.cleared_at.fill(NEVER);
        let sites: Vec<SiteId> = route.iter().map(|&(_, to)| to).collect();
        if self.play(0, &sites, u32::MAX, u32::MAX).is_none() {
            return false;
        }
        self.adopt(0);
        let (mut best, started, first) = (self.stops.clone(), Instant::now(), meter.steps);
        let hot = (self.turns() as f32 / self.stops.len() as f32).max(2.0);
        let cold = 0.1;
        let mut middle = Vec::new();
        while meter.steps - first < steps && meter.spend(3) {
            let warmth = hot * (1.0 - (1.0 - cold) * (meter.steps - first) as f32 / steps as f32);
            let Some((keep, resume, longer)) = self.propose(dice, &mut middle) else { continue };
            if longer as f32 > 8.0 * warmth {
                continue;
            }
            let allowed = -warmth * rough_ln(dice.fraction().max(f32::MIN_POSITIVE));
            if longer as f32 > allowed {
                continue;
            }
            let won = self.play(keep, &middle, resume as u32, self.turns() + allowed as u32);
            meter.spend(5 + 2 * self.played.len());
            if won.is_some() {
                self.adopt(keep);
                if self.turns() < best[best.len() - 1].turns {
                    best.clone_from(&self.stops);
                }
            }
        }
        self.steps_per_second = (meter.steps - first) as f64 / started.elapsed().as_secs_f64();
        *route = best.windows(2).flat_map(|pair| self.hops(pair[0].here, pair[1].site)).collect();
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
        let onward =
            move |at: SiteId| (at != to).then(|| (at, SiteId::from(self.next[to as usize * self.count + at as usize])));
        std::iter::successors(onward(from), move |&(_, at)| onward(at))
    }

    /// Draws a change: keep the stops up to the first index, visit `middle`, and go on from the second index.
    /// The third value is how much longer that is.
    fn propose(&self, dice: &mut Dice, middle: &mut Vec<SiteId>) -> Option<(usize, usize, i32)> {
        let (stops, last) = (&self.stops, self.stops.len() - 1);
        let sites = |from: usize, to: usize| stops[from..to].iter().map(|stop| stop.site);
        let link = |from: usize, to: usize| self.way(stops[from].here, stops[to].site);
        // A gap after stop `at`, and an object near it with the stop that clears it now.
        let at = dice.below(last);
        let reach = dice.between(1, NEAR);
        let around = &self.near[stops[at + dice.below(2)].site as usize];
        let object = *around.get(dice.below(reach.min(around.len())))?;
        let other = self.cleared_at[object as usize] as usize;
        let widest = [1, 2, 4, 10, 40][dice.below(5)];
        let run = dice.between(1, widest);
        let detour = |site| self.way(stops[at].here, site) + self.way(site, stops[at + 1].site) - link(at, at + 1);
        let cut = |from: usize, to: usize| link(from - 1, to) - (stops[to].turns - stops[from - 1].turns) as i32;
        middle.clear();
        match dice.below(10) {
            0 => (at + 1 + run <= last)
                .then(|| (at, at + 1 + run, cut(at + 1, at + 1 + run)))
                .filter(|change| change.2 < 0),
            1 if other > last => {
                middle.push(object);
                Some((at, at + 1, detour(object)))
            }
            // One more object here, in exchange for a run of stops elsewhere.
            _ if other > last => {
                let from =
                    if dice.below(2) == 0 { dice.between(1, last) } else { (at + dice.below(24)).checked_sub(11)? };
                let to = from + run.min(4);
                if from == 0 || to > last || (from..to).contains(&(at + 1)) && from != at + 1 || cut(from, to) == 0 {
                    return None;
                }
                let longer = detour(object) + cut(from, to);
                if at < from {
                    middle.extend([object].into_iter().chain(sites(at + 1, from)));
                    Some((at, to, longer))
                } else {
                    middle.extend(sites(to, at + 1).chain([object]));
                    Some((from - 1, at + 1, longer))
                }
            }
            1 | 2 => {
                let (low, high) = (at.min(other), at.max(other));
                let longer = link(low, high) + link(low + 1, (high + 1).min(last))
                    - link(low, low + 1)
                    - link(high, (high + 1).min(last));
                (high - low >= 2 && high < last && longer < 60).then(|| {
                    middle.extend(sites(low + 1, high + 1).rev());
                    (low, high + 1, longer)
                })
            }
            // A run of stops that starts or ends with the object moves into the gap, either way round.
            _ => {
                let from = if dice.below(2) == 0 { other } else { (other + 1).checked_sub(run)? };
                let to = from + run;
                if from == 0 || to > last || (from - 1..to).contains(&at) {
                    return None;
                }
                let (forward, backward) =
                    (link(at, from) + link(to - 1, at + 1), link(at, to - 1) + link(from, at + 1));
                let reversed = run > 1 && backward < forward;
                let closed = link(from - 1, to) - link(from - 1, from) - link(to - 1, to);
                let longer = forward.min(backward) - link(at, at + 1) + closed;
                if longer > 8 * (self.turns() as usize / last).max(2) as i32 || run == 1 && closed == 0 && at >= to {
                    return None;
                }
                middle.extend(sites(to, (at + 1).max(to)));
                if reversed {
                    middle.extend(sites(from, to).rev())
                } else {
                    middle.extend(sites(from, to))
                }
                middle.extend(sites((at + 1).min(from), from));
                Some((at.min(from - 1), to.max(at + 1), longer))
            }
        }
    }

    /// Plays a changed route from stop `keep` into `played`, and says whether it wins in at most `limit` turns.
    fn play(&mut self, keep: usize, middle: &[SiteId], resume: u32, limit: u32) -> Option<()> {
        self.trial += 1;
        self.played.clear();
        let Stop { mut here, mut hero, mut turns, .. } = self.stops[keep];
        let rest = self.stops.iter().skip(resume as usize).map(|stop| stop.site);
        for target in middle.iter().copied().chain(rest) {
            let row = target as usize * self.count;
            let mut from = here;
            let arrival = turns + self.length[row + here as usize];
            if arrival - turns >= 1 << 24 {
                return None;
            }
            while here != target {
                let site = SiteId::from(self.next[row + here as usize]);
                here = site;
                let id = site as usize;
                let is_object = id < self.map.objects;
                let gone = is_object && (self.cleared_at[id] as usize <= keep || self.trial_marks[id] == self.trial);
                if gone || !is_object && !matches!(self.map.sites[id], Site::Trap) {
                    continue;
                }
                let met = self.map.sites[id].meet(&mut hero);
                if met == Met::Dead {
                    return None;
                } else if met == Met::Revived {
                    here = self.map.start;
                } else if is_object {
                    self.trial_marks[id] = self.trial;
                } else {
                    continue;
                }
                turns += self.length[id * self.count + from as usize];
                self.played.push(Stop { site, here, hero, turns });
                from = here;
                match met {
                    Met::Won => return (turns <= limit).then_some(()),
                    Met::Revived if site == target => break,
                    _ => {}
                }
            }
            if from != here {
                turns += self.length[row + from as usize];
                self.played.push(Stop { site: here, here, hero, turns });
            }
            if turns > limit {
                return None;
            }
        }
        None
    }

    /// Makes the trial that was just played the current route, without stops that are on the way anyhow.
    fn adopt(&mut self, keep: usize) {
        for stop in self.stops.drain(keep + 1..) {
            let at = &mut self.cleared_at[stop.site as usize];
            *at = if *at as usize > keep { NEVER } else { *at };
        }
        let salted = |from: SiteId, to: SiteId| self.salted[to as usize * self.count + from as usize];
        for (index, stop) in self.played.iter().enumerate() {
            let (id, from) = (stop.site as usize, self.stops[self.stops.len() - 1].here);
            let revives = stop.here != stop.site;
            let clears = !revives && id < self.map.objects && self.cleared_at[id] == NEVER;
            let on_the_way =
                |next: &Stop| salted(from, stop.site) + salted(stop.site, next.site) == salted(from, next.site);
            if clears {
                self.cleared_at[id] = self.stops.len() as u32;
            }
            if clears || revives || !self.played.get(index + 1).is_some_and(on_the_way) {
                self.stops.push(*stop);
            }
        }
    }
}

/// Fills in the way from every site to `to`, never through the boss, and returns the objects nearest to it.
fn shortest_ways(map: &Map, to: usize, salted: &mut [u64], next: &mut [u16]) -> Vec<SiteId> {
    let (mut queue, mut near) = (BinaryHeap::from([Reverse((0, to))]), Vec::new());
    salted[to] = 0;
    while let Some(Reverse((length, id))) = queue.pop() {
        if length > salted[id] || id != to && map.sites[id].is_boss() {
            continue;
        }
        near.extend((id != to && id < map.objects && near.len() < NEAR).then_some(id as SiteId));
        for &(site, steps) in &map.edges[id] {
            let (low, high) = (id.min(site as usize) as u64, id.max(site as usize) as u64);
            let salt = 1 + ((low * 4099 + high).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56);
            let through = length + (u64::from(steps) << SALT_BITS) + salt;
            if through < salted[site as usize] {
                (salted[site as usize], next[site as usize]) = (through, id as u16);
                queue.push(Reverse((through, site as usize)));
            }
        }
    }
    near
}

/// Read off the number's bits. The system's own logarithm differs between machines, and the generator must not.
fn rough_ln(number: f32) -> f32 {
    (number.to_bits() as f32 / (1 << 23) as f32 - 127.0) * std::f32::consts::LN_2
}

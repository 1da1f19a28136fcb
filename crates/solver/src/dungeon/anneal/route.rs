//! A route as a list of stops, and the playing out of a changed one.

use std::ops::Range;

use rpg_extreme_engine::rules::Hero;

use super::ways::Ways;
use crate::{
    dungeon::map::{Map, SiteId},
    fights::site::Met,
    search::places::ById,
};

/// Later than every stop. An `Option` would add a branch to the innermost loop.
const NEVER: u32 = u32::MAX;

/// The hero after a stop.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub site: SiteId,
    /// Not `site` after a revival.
    pub here: SiteId,
    hero: Hero,
    pub turns: u32,
}

pub(super) struct Route<'a> {
    pub map: &'a Map,
    pub ways: &'a Ways,
    /// The first is where the hero stands, and the last is the boss.
    pub stops: Vec<Stop>,
    /// The index of the stop that clears each object.
    cleared_at: ById<u32>,
}

impl<'a> Route<'a> {
    /// None unless it wins.
    pub fn through(map: &'a Map, ways: &'a Ways, sites: &[SiteId]) -> Option<Self> {
        let first = Stop {
            site: map.here,
            here: map.here,
            hero: map.hero,
            turns: 0,
        };
        let mut route = Self {
            map,
            ways,
            stops: vec![first],
            cleared_at: map.sites.like(NEVER),
        };
        let mut trial = Trial::new(map);
        if !trial.play(&route, 0, sites, route.stops.len(), u32::MAX) {
            return None;
        }
        route.adopt(&trial);
        Some(route)
    }

    pub fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn turns(&self) -> u32 {
        self.stops[self.last()].turns
    }

    pub fn sites(&self, stops: Range<usize>) -> impl DoubleEndedIterator<Item = SiteId> {
        self.stops[stops].iter().map(|stop| stop.site)
    }

    /// None if the route leaves the object alone.
    pub fn cleared_at(&self, object: SiteId) -> Option<usize> {
        let stop = self.cleared_at[object];
        (stop != NEVER).then_some(stop as usize)
    }

    fn has_cleared_by(&self, stop: usize, object: SiteId) -> bool {
        self.cleared_at[object] as usize <= stop
    }

    /// Takes over a trial that has won, less the stops that are on the way anyhow.
    pub fn adopt(&mut self, trial: &Trial) {
        for dropped in trial.keep + 1..self.stops.len() {
            let site = self.stops[dropped].site;
            if !self.has_cleared_by(trial.keep, site) {
                self.cleared_at[site] = NEVER;
            }
        }
        self.stops.truncate(trial.keep + 1);
        for (index, stop) in trial.stops.iter().enumerate() {
            let from = self.stops[self.last()].here;
            let revives = stop.here != stop.site;
            let clears =
                !revives && self.map.is_object(stop.site) && self.cleared_at[stop.site] == NEVER;
            if clears {
                self.cleared_at[stop.site] = self.stops.len() as u32;
            }
            let is_on_way_to = |next: &Stop| self.ways.leads_through(from, stop.site, next.site);
            if clears || revives || !trial.stops.get(index + 1).is_some_and(is_on_way_to) {
                self.stops.push(*stop);
            }
        }
    }
}

/// A changed route, played out.
pub(super) struct Trial {
    /// The last stop of the route that it shares.
    keep: usize,
    /// Those after it.
    pub stops: Vec<Stop>,
    /// Each play has its own, so that `cleared_in` need not be reset.
    number: u32,
    /// The number of the latest play that cleared each object.
    cleared_in: ById<u32>,
}

impl Trial {
    pub fn new(map: &Map) -> Self {
        Self {
            keep: 0,
            stops: Vec::new(),
            number: 0,
            cleared_in: map.sites.like(0),
        }
    }

    /// Goes from stop `keep` of the route through `middle`, and then through its stops from `resume`
    /// on. Says whether that wins in `most_turns`.
    pub fn play(
        &mut self,
        route: &Route,
        keep: usize,
        middle: &[SiteId],
        resume: usize,
        most_turns: u32,
    ) -> bool {
        self.keep = keep;
        self.number += 1;
        self.stops.clear();
        let mut latest = route.stops[keep];
        let rest = route.sites(resume..route.stops.len());
        for target in middle.iter().copied().chain(rest) {
            match self.walk(route, &mut latest, target) {
                Met::Dead => return false,
                Met::Won => return latest.turns <= most_turns,
                Met::Alive | Met::Revived if latest.turns > most_turns => return false,
                Met::Alive | Met::Revived => {}
            }
        }
        false
    }

    /// Goes on from the `latest` stop, and stops at each object or revival and at `target`.
    #[inline(always)]
    fn walk(&mut self, route: &Route, latest: &mut Stop, target: SiteId) -> Met {
        let Route { map, ways, .. } = route;
        let mut here = latest.here;
        if !ways.exists(here, target) {
            return Met::Dead;
        }
        while here != target {
            let site = ways.next(here, target);
            here = site;
            if !self.has_encounter(route, site) {
                continue;
            }
            let met = map.sites[site].meet(&mut latest.hero);
            match met {
                Met::Dead => return met,
                Met::Revived => here = map.start,
                Met::Alive | Met::Won if map.is_object(site) => self.cleared_in[site] = self.number,
                // A trap that is survived is no stop.
                Met::Alive | Met::Won => continue,
            }
            self.stop_at(ways, latest, site, here);
            if met == Met::Won || site == target {
                return met;
            }
        }
        if latest.here != target {
            self.stop_at(ways, latest, target, target);
        }
        Met::Alive
    }

    #[inline(always)]
    fn has_encounter(&self, route: &Route, site: SiteId) -> bool {
        if route.map.is_object(site) {
            !route.has_cleared_by(self.keep, site) && self.cleared_in[site] != self.number
        } else {
            route.map.sites[site].is_trap()
        }
    }

    #[inline(always)]
    fn stop_at(&mut self, ways: &Ways, latest: &mut Stop, site: SiteId, here: SiteId) {
        latest.turns += ways.length(latest.here, site);
        latest.site = site;
        latest.here = here;
        self.stops.push(*latest);
    }
}

//! The cheapest ways from what is in reach to all that is not, by Dijkstra's search.

use std::{cmp::Reverse, collections::BinaryHeap};

use rpg_extreme_engine::rules::{Fight, MOST};

use crate::coach::review::{
    layout::{Layout, PlaceId, Thing},
    screen::Screen,
};

/// A door counts as this much HP: once as next to nothing, and once as more than any fight.
pub const DOOR_PRICES: [u64; 2] = [1, 1 << 32];
/// With its rooms. No small change goes further.
const LONGEST_WAY: usize = 24;
const MOST_GUARDS: usize = 16;
/// Of one place that the search settles, against a step of a trial.
const WORK_FOR_A_PLACE: u64 = 8;

#[derive(Clone, Copy)]
struct Arrival {
    /// None for a place that is in reach already.
    from: Option<PlaceId>,
    length: usize,
}

pub struct Ways {
    arrivals: Vec<Option<Arrival>>,
    /// The places that there is a way to, each after those on its way.
    pub found: Vec<PlaceId>,
}

impl Ways {
    /// From the player's position before `leg`, and never through that leg's own place. What the
    /// player went on to clear anyway is free.
    pub fn before(screen: &mut Screen, leg: usize, door_price: u64) -> Self {
        screen.trial.reach.set_out(leg);
        let layout = &screen.run.layout;
        let reach = &screen.trial.reach;
        let price = |place| price_of(screen, leg, door_price, place);
        let mut ways = Self {
            arrivals: vec![None; layout.places.len()],
            found: Vec::new(),
        };
        let mut frontier = BinaryHeap::new();
        for place in layout.all().filter(|&place| reach.is_reached(place)) {
            ways.arrivals[place] = Some(Arrival {
                from: None,
                length: 0,
            });
            if !reach.is_cleared(place) {
                frontier.extend(price(place).map(|price| Reverse((price, place))));
            }
        }
        // A place costs the same from any side, so the first way to it is the cheapest.
        while let Some(Reverse((cost, place))) = frontier.pop() {
            ways.found.push(place);
            let length = ways.arrivals[place].map_or(0, |arrival| arrival.length) + 1;
            for &next in &layout.places[place].neighbours {
                if ways.arrivals[next].is_none() && length <= LONGEST_WAY {
                    let from = Some(place);
                    ways.arrivals[next] = Some(Arrival { from, length });
                    frontier.extend(price(next).map(|it| Reverse((cost.saturating_add(it), next))));
                }
            }
        }
        screen.trial.work +=
            layout.places.len() as u64 + WORK_FOR_A_PLACE * ways.found.len() as u64;
        ways
    }

    /// The place before this one on its way.
    pub fn previous(&self, place: PlaceId) -> Option<PlaceId> {
        self.arrivals[place]?.from
    }

    /// What has to be cleared on the way to `goal`, in order and without the goal. None if there is
    /// no way.
    pub fn to(&self, layout: &Layout, goal: PlaceId) -> Option<Vec<PlaceId>> {
        self.arrivals[goal]?;
        let mut way = Vec::new();
        for place in self.places_before(goal) {
            if layout.thing(place) == Thing::Seal {
                for &guard in guards_of(layout, place).unwrap_or_default() {
                    way.extend(self.places_before(guard));
                    way.push(guard);
                }
            }
            way.push(place);
        }
        way.retain(|&place| !matches!(layout.thing(place), Thing::Room | Thing::Seal));
        Some(way)
    }

    fn places_before(&self, goal: PlaceId) -> Vec<PlaceId> {
        let backward = std::iter::successors(self.previous(goal), |&place| self.previous(place));
        let mut places = Vec::from_iter(backward);
        places.reverse();
        places
    }
}

/// In HP. None if there is no getting through it.
fn price_of(screen: &Screen, leg: usize, door_price: u64, place: PlaceId) -> Option<u64> {
    let run = screen.run;
    let hero = &run.legs[leg].hero;
    if place == run.legs[leg].place || place == run.legs[run.boss()].place {
        return None;
    }
    if screen.trial.reach.cleared_by(place).is_some() {
        return Some(0);
    }
    match run.layout.thing(place) {
        Thing::Room | Thing::Box(_) => Some(0),
        Thing::Door(_) => Some(door_price),
        Thing::Monster(foe) => {
            Some(Fight::new(hero, &foe).cost()).filter(|&cost| cost < MOST.into())
        }
        Thing::Shop(_) => None,
        Thing::Seal if screen.trial.reach.is_open(place) => Some(0),
        Thing::Seal => {
            let guards = guards_of(&run.layout, place)?.iter();
            let prices = guards.map(|&guard| price_of(screen, leg, door_price, guard));
            prices.sum()
        }
    }
}

/// None if they are too many to think of fighting.
fn guards_of(layout: &Layout, seal: PlaceId) -> Option<&[PlaceId]> {
    let guards = &layout.guards[layout.places[seal].floor];
    (guards.len() <= MOST_GUARDS).then_some(guards)
}

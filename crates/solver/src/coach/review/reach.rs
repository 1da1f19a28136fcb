//! Which places the hero can get to, in a game that leaves the player's own at some leg.
//!
//! What held in the player's game at that leg is looked up in its history, and only what has happened
//! since is kept apart. So setting out again costs nothing, however large the tower.

use super::{
    layout::{Layout, PlaceId, Thing},
    run::Run,
};

/// Of one place in the player's game.
#[derive(Clone, Copy, Default)]
struct History {
    /// The first leg before which it was in reach.
    reached_from: Option<usize>,
    /// The leg that beat, opened or took it.
    cleared_by: Option<usize>,
    /// A key, or a potion that the player drank. When it is taken makes no difference to the HP at
    /// the win, so it is in nobody's way.
    is_supply: bool,
}

/// The latest outings in which one place was reached and cleared.
#[derive(Clone, Copy, Default)]
struct Stamps {
    reached: u32,
    cleared: u32,
}

pub struct Reach<'a> {
    layout: &'a Layout,
    history: Vec<History>,
    /// By floor, the player's legs that beat a guard.
    guard_fights: Vec<Vec<usize>>,
    /// By floor, in this outing.
    guards_beaten: Vec<usize>,
    stamps: Vec<Stamps>,
    outing: u32,
    /// The player's legs before this one have been made.
    first_leg: usize,
    /// In this outing, in order.
    pub newly_reached: Vec<PlaceId>,
    /// How many of those have had their neighbours looked at.
    spread: usize,
}

impl<'a> Reach<'a> {
    pub fn new(run: &'a Run) -> Self {
        let layout = &run.layout;
        let mut reach = Self {
            layout,
            history: vec![History::default(); layout.places.len()],
            stamps: vec![Stamps::default(); layout.places.len()],
            guard_fights: vec![Vec::new(); layout.guards.len()],
            guards_beaten: vec![0; layout.guards.len()],
            outing: 1,
            first_leg: 0,
            newly_reached: Vec::new(),
            spread: 0,
        };
        for place in layout.all() {
            reach.history[place].is_supply = reach.is_box(place) && layout.thing(place).is_key();
        }
        for leg in &run.legs {
            if reach.is_box(leg.place) && layout.thing(leg.place).is_potion() {
                reach.history[leg.place].is_supply = true;
            }
        }
        reach.write_history(run);
        reach
    }

    fn write_history(&mut self, run: &Run) {
        if let Some(start) = self.layout.place_at(run.legs[0].from) {
            self.arrive(start);
            self.spread_out();
        }
        let mut written = 0;
        for (index, leg) in run.legs.iter().enumerate() {
            for &place in &self.newly_reached[written..] {
                self.history[place].reached_from = Some(index);
            }
            written = self.newly_reached.len();
            if self.is_box(leg.place) || run.thing(index).is_obstacle() {
                self.clear(leg.place);
                self.history[leg.place].cleared_by = Some(index);
            }
            if run.thing(index).is_guard() {
                self.guard_fights[self.layout.places[leg.place].floor].push(index);
            }
        }
    }

    /// Goes back to the player's position before this leg.
    pub fn set_out(&mut self, leg: usize) {
        self.outing += 1;
        self.first_leg = leg;
        self.guards_beaten.fill(0);
        self.newly_reached.clear();
        self.spread = 0;
    }

    /// The first of the player's legs before which `place` was in reach.
    pub fn reached_from(&self, place: PlaceId) -> Option<usize> {
        self.history[place].reached_from
    }

    /// The player's leg that beat, opened or took `place`.
    pub fn cleared_by(&self, place: PlaceId) -> Option<usize> {
        self.history[place].cleared_by
    }

    /// The player's legs that beat a guard of this floor, in order.
    pub fn guard_fights(&self, floor: usize) -> &[usize] {
        &self.guard_fights[floor]
    }

    pub fn is_supply(&self, place: PlaceId) -> bool {
        self.history[place].is_supply
    }

    /// Whether the hero can walk into it, or up to it.
    pub fn is_reached(&self, place: PlaceId) -> bool {
        let was_reached = |leg| leg <= self.first_leg;
        self.stamps[place].reached == self.outing
            || self.reached_from(place).is_some_and(was_reached)
    }

    pub fn is_cleared(&self, place: PlaceId) -> bool {
        let was_cleared = |leg| leg < self.first_leg;
        self.stamps[place].cleared == self.outing || self.cleared_by(place).is_some_and(was_cleared)
    }

    /// Whether the hero can walk through it.
    pub fn is_open(&self, place: PlaceId) -> bool {
        match self.layout.thing(place) {
            Thing::Room => true,
            Thing::Seal => self.is_unsealed(self.layout.places[place].floor),
            Thing::Box(_) => self.is_supply(place) || self.is_cleared(place),
            Thing::Monster(_) | Thing::Door(_) => self.is_cleared(place),
            Thing::Shop(_) => false,
        }
    }

    /// Takes away a monster, a door or a box that is in reach.
    pub fn clear(&mut self, place: PlaceId) {
        let layout = self.layout;
        self.stamps[place].cleared = self.outing;
        self.pass_through(place);
        let floor = layout.places[place].floor;
        let is_guard = layout.thing(place).is_guard();
        self.guards_beaten[floor] += usize::from(is_guard);
        if is_guard && self.is_unsealed(floor) {
            for &seal in &layout.seals[floor] {
                if self.is_reached(seal) {
                    self.pass_through(seal);
                }
            }
        }
        self.spread_out();
    }

    fn is_box(&self, place: PlaceId) -> bool {
        matches!(self.layout.thing(place), Thing::Box(_))
    }

    fn is_unsealed(&self, floor: usize) -> bool {
        let before = self.guard_fights[floor].partition_point(|&leg| leg < self.first_leg);
        before + self.guards_beaten[floor] == self.layout.guards[floor].len()
    }

    fn arrive(&mut self, place: PlaceId) {
        if !self.is_reached(place) {
            self.stamps[place].reached = self.outing;
            self.newly_reached.push(place);
        }
    }

    fn pass_through(&mut self, place: PlaceId) {
        let layout = self.layout;
        for &next in &layout.places[place].neighbours {
            self.arrive(next);
        }
    }

    fn spread_out(&mut self) {
        while let Some(&place) = self.newly_reached.get(self.spread) {
            self.spread += 1;
            if self.is_open(place) {
                self.pass_through(place);
            }
        }
    }
}

//! Works out an edited plan in numbers, without a walk or a move. It takes microseconds, where the game
//! takes milliseconds.
//!
//! A step that cannot be made yet waits, and is tried again after each later one. A hero who lacks a
//! key or HP first takes what lies in reach. Each leg is taken to cost the traps and auras that it
//! cost the player.

use rpg_extreme_engine::rules::{Fight, Forecast, Hero, Item};

use super::{
    edit::{Edit, Stop, differ_little, is_decision},
    layout::{PlaceId, Thing},
    reach::Reach,
    run::{Run, Toll, total},
};

/// A change that holds up more steps than this is not a small one.
const MOST_WAITING: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// It does not win, or does not do what it says.
    Fails,
    HoldsUpTooMuch,
}

/// A step of the edited plan that was made.
#[derive(Clone, Copy)]
pub struct Made {
    pub stop: Stop,
    pub is_decision: bool,
    pub has_waited: bool,
}

/// What came of an edit that wins.
#[derive(Clone, Default)]
pub struct Course {
    /// It is the player's game before this leg,
    pub leaves_at: usize,
    /// then makes these steps,
    pub made: Vec<Made>,
    /// and is the player's plan again from this leg on.
    pub rejoins_at: usize,
    /// The steps that could never be made.
    pub given_up: Vec<Stop>,
    /// How much less HP traps and auras take.
    pub tolls_saved: i64,
}

pub struct Trial<'a> {
    run: &'a Run,
    pub reach: Reach<'a>,
    /// Of the latest edit.
    pub course: Course,
    /// Steps tried and places looked at, in all edits.
    pub work: u64,
    hero: Hero,
    supplies: Vec<PlaceId>,
    /// The supplies that have come in reach. Some may have been taken since.
    at_hand: Vec<PlaceId>,
    /// By floor, since the edit began.
    sales: Vec<usize>,
    waiting: Vec<Stop>,
    /// The latest of the player's legs that the edit has touched.
    last_touched: usize,
    has_cheapened: bool,
}

impl<'a> Trial<'a> {
    pub fn new(run: &'a Run) -> Self {
        let reach = Reach::new(run);
        let mut supplies: Vec<_> = run.layout.all().filter(|&it| reach.is_supply(it)).collect();
        // A hero in need takes what the player took next, and last of all what the player left.
        supplies.sort_by_key(|&supply| reach.cleared_by(supply).unwrap_or(usize::MAX));
        Self {
            run,
            reach,
            course: Course::default(),
            work: 0,
            hero: run.legs[0].hero,
            supplies,
            at_hand: Vec::new(),
            sales: vec![0; run.layout.guards.len()],
            waiting: Vec::new(),
            last_touched: 0,
            has_cheapened: false,
        }
    }

    /// How much more HP the edited plan wins with.
    pub fn gain_of(&mut self, edit: &Edit) -> Result<i64, Failure> {
        self.set_out(edit);
        let mut insertions = edit.inserted.iter().peekable();
        for leg in self.course.leaves_at..self.run.legs.len() {
            if self.has_rejoined(edit, leg) {
                return self.finish(edit, leg, self.run.legs[leg].hero.hp);
            }
            while let Some(insertion) = insertions.next_if(|it| it.before == leg) {
                if !self.try_stop(edit, insertion.stop, false) {
                    return Err(Failure::Fails);
                }
            }
            self.try_waiting(edit);
            let stop = Stop::of_leg(self.run, leg);
            self.course.tolls_saved += total(&self.run.legs[leg].tolls) as i64;
            if !edit.removed.contains(&leg) && !self.try_stop(edit, stop, false) {
                self.waiting.push(stop);
            }
            if self.waiting.len() > MOST_WAITING {
                return Err(Failure::HoldsUpTooMuch);
            }
            if leg < self.run.boss() {
                self.try_waiting(edit);
            }
        }
        if !self.reach.is_cleared(self.run.legs[self.run.boss()].place) {
            return Err(Failure::Fails);
        }
        self.finish(edit, self.run.legs.len(), self.run.hp)
    }

    /// Whether the latest edit, which won, changes few of the player's decisions.
    pub fn is_small(&mut self) -> bool {
        let Course { made, .. } = &self.course;
        let legs = &self.run.legs[self.course.leaves_at..self.course.rejoins_at];
        let old = legs
            .iter()
            .filter(|leg| is_decision(self.run.layout.thing(leg.place), leg.damage))
            .map(|leg| leg.place);
        let new = made
            .iter()
            .filter(|it| it.is_decision)
            .map(|it| it.stop.place);
        self.work += legs.len() as u64;
        differ_little(&Vec::from_iter(old), &Vec::from_iter(new))
    }

    fn set_out(&mut self, edit: &Edit) {
        let first_leg = edit.legs().min().unwrap_or(0);
        self.last_touched = edit.legs().max().unwrap_or(0);
        self.reach.set_out(first_leg);
        self.hero = self.run.legs[first_leg].hero;
        if let Some(colour) = edit.lent_key {
            self.hero.take(Item::Key(colour));
        }
        self.course.leaves_at = first_leg;
        self.course.made.clear();
        self.course.tolls_saved = 0;
        self.sales.fill(0);
        self.waiting.clear();
        self.has_cheapened = false;
        let reach = &self.reach;
        let is_at_hand =
            |&&supply: &&PlaceId| reach.is_reached(supply) && !reach.is_cleared(supply);
        self.at_hand.clear();
        self.at_hand.extend(self.supplies.iter().filter(is_at_hand));
        self.work += self.supplies.len() as u64;
    }

    /// Whether all is as it was in the player's game before `leg`, but for the HP. Then the rest
    /// costs what it did.
    fn has_rejoined(&self, edit: &Edit, leg: usize) -> bool {
        if !edit.is_reordering() || leg <= self.last_touched || !self.waiting.is_empty() {
            return false;
        }
        let own = self.run.legs[leg].hero;
        own == Hero {
            hp: own.hp,
            ..self.hero
        }
    }

    fn finish(&mut self, edit: &Edit, rejoins_at: usize, own_hp: u32) -> Result<i64, Failure> {
        let may_go = |stop: &Stop| edit.may_give_up(self.run.layout.thing(stop.place));
        let is_as_said = edit.cheapens.is_none() || self.has_cheapened;
        if !is_as_said || !self.waiting.iter().all(may_go) {
            return Err(Failure::Fails);
        }
        self.course.rejoins_at = rejoins_at;
        self.course.given_up.clone_from(&self.waiting);
        Ok(i64::from(self.hero.hp) - i64::from(own_hp))
    }

    fn try_waiting(&mut self, edit: &Edit) {
        let mut index = 0;
        while let Some(&stop) = self.waiting.get(index) {
            if self.try_stop(edit, stop, true) {
                self.waiting.remove(index);
                index = 0;
            } else {
                index += 1;
            }
        }
    }

    /// Says whether the step is now made.
    fn try_stop(&mut self, edit: &Edit, stop: Stop, has_waited: bool) -> bool {
        self.work += 1;
        if !self.reach.is_reached(stop.place) {
            return false;
        }
        if self.reach.is_cleared(stop.place) {
            return true;
        }
        let thing = self.run.layout.thing(stop.place);
        let toll = stop.leg.map_or(0, |leg| self.toll_of(edit, leg));
        let damage = match thing {
            Thing::Monster(foe) => Fight::new(&self.hero, &foe).cost(),
            _ => 0,
        };
        let cost = damage.saturating_add(toll);
        if !self.prepare(stop.place, cost) {
            return false;
        }
        if let Some(leg) = stop.leg.filter(|&leg| edit.cheapens == Some(leg)) {
            self.has_cheapened = cost < self.run.legs[leg].cost();
        }
        self.hero.suffer_aura(toll as u32);
        self.course.tolls_saved -= toll as i64;
        self.make(Made {
            stop,
            is_decision: is_decision(thing, damage),
            has_waited,
        });
        true
    }

    /// What the traps and the auras that are left take on a leg. The way back from something that is
    /// left out is free.
    fn toll_of(&self, edit: &Edit, leg: usize) -> u64 {
        let tolls = &self.run.legs[leg].tolls;
        if tolls.is_empty() || leg.checked_sub(1).is_some_and(|it| edit.leaves_out(it)) {
            return 0;
        }
        let is_gone = |toll: &Toll| {
            let source = self.run.layout.place_at(toll.source);
            source.is_some_and(|source| self.reach.is_cleared(source))
        };
        let left = tolls.iter().filter(|toll| !is_gone(toll));
        left.map(|toll| u64::from(toll.damage)).sum()
    }

    /// Takes the supplies that a step needs. Says whether the hero can then make it and live.
    fn prepare(&mut self, place: PlaceId, cost: u64) -> bool {
        let can_pay = match self.run.layout.thing(place) {
            Thing::Monster(foe) => self.hero.can_hurt(&foe),
            Thing::Shop(shop) => self.hero.can_pay(shop.price_after(self.sales_at(place))),
            Thing::Door(colour) => {
                let key = Thing::Box(Item::Key(colour));
                self.hero.keys_of(colour) > 0 || self.take_supply(|thing| thing == key)
            }
            Thing::Room | Thing::Box(_) | Thing::Seal => true,
        };
        if !can_pay {
            return false;
        }
        while u64::from(self.hero.hp) <= cost {
            if !self.take_supply(|thing| thing.is_potion()) {
                return false;
            }
        }
        true
    }

    /// Says whether there was one in reach.
    fn take_supply(&mut self, is_wanted: impl Fn(Thing) -> bool) -> bool {
        self.work += self.at_hand.len() as u64;
        self.at_hand
            .retain(|&supply| !self.reach.is_cleared(supply));
        let wanted = |&&supply: &&PlaceId| is_wanted(self.run.layout.thing(supply));
        let Some(&place) = self.at_hand.iter().find(wanted) else {
            return false;
        };
        let leg = self.reach.cleared_by(place);
        self.last_touched = self.last_touched.max(leg.unwrap_or(0));
        self.make(Made {
            stop: Stop { place, leg },
            is_decision: false,
            has_waited: false,
        });
        true
    }

    /// So far, on the floor of this shop.
    fn sales_at(&self, shop: PlaceId) -> u32 {
        let floor = self.run.layout.places[shop].floor;
        (self.run.sales_before(self.course.leaves_at, floor) + self.sales[floor]) as u32
    }

    fn make(&mut self, made: Made) {
        let place = made.stop.place;
        self.course.made.push(made);
        match self.run.layout.thing(place) {
            Thing::Monster(foe) => self.hero = Forecast::new(&self.hero, &foe).hero,
            Thing::Door(colour) => self.hero.unlock(colour),
            Thing::Box(item) => _ = self.hero.take(item),
            Thing::Shop(shop) => {
                let price = shop.price_after(self.sales_at(place));
                self.hero.buy(shop.sells, price);
                self.sales[self.run.layout.places[place].floor] += 1;
                return;
            }
            Thing::Room | Thing::Seal => return,
        }
        let known = self.reach.newly_reached.len();
        self.reach.clear(place);
        let found = &self.reach.newly_reached[known..];
        self.work += found.len() as u64;
        self.at_hand
            .extend(found.iter().filter(|&&it| self.reach.is_supply(it)));
    }
}

//! Simulated annealing on the order of fights, doors and sales. It proves nothing.
//!
//! A cursor sweeps along the route, and at each place a few changes are tried. A route may borrow
//! HP and keys at a price. So the search passes through routes that lose, which is also how it finds
//! a first win.
//!
//! Each cooling is longer than the last and none looks at the clock, so more time only adds to what
//! less time finds.

use super::{
    changes::Proposer,
    first_route::{steps_of, take_everything},
    graph::{Graph, NodeId},
    prices::{Pressure, Prices},
    schedule::Schedule,
    spell,
};
use crate::{
    dice::Dice,
    search::budget::{GRACE_STEPS, Meter},
};
use rpg_extreme_engine::turn::Happening;

/// What the meter counts for a step played, which takes about as long as so many cells of a walk.
const COST_OF_STEP: usize = 4;
/// The temperature that each cooling starts at, in typical fights.
const FIRST_TEMPERATURE: f64 = 2.0;
/// Over one cooling the temperature falls by about `e` to this power.
const DEPTH: f64 = 4.0;
const FIRST_SWEEPS: usize = 12;
/// How many times longer each cooling is than the last.
const GROWTH: f64 = 1.4;
/// The share of a cooling, at its end, in which debts are forced out.
const LATE_SHARE: f64 = 0.15;

/// A sweep of a very tall tower is broken off after this, if there is a win to offer.
const LONG_SWEEP_STEPS: u64 = 20_000_000;
/// Its schedule, and the one that spells a route out, may each fill one part in this many of the
/// memory.
const MEMORY_PARTS: usize = 4;

struct Win {
    hp: i64,
    steps: Vec<NodeId>,
    is_offered: bool,
}

pub(in crate::tower) struct Annealer<'a> {
    graph: &'a Graph<'a>,
    schedule: Schedule<'a>,
    prices: Prices,
    /// What a fight costs in this tower, by and large.
    scale: f64,
    temperature: f64,
    /// Of this cooling, and how many of them are done.
    sweeps: usize,
    swept: usize,
    best: Option<Win>,
    /// What it last took to spell a route out.
    spelling_steps: u64,
}

impl<'a> Annealer<'a> {
    /// `given` is what happens on a known win. None if it has no route to start from, or no room.
    pub fn new(
        graph: &'a Graph<'a>,
        given: Option<&[Vec<Happening>]>,
        meter: &mut Meter,
    ) -> Option<Self> {
        let mut schedule = Schedule::new(graph);
        let greedy = take_everything(graph, &mut |work| meter.poll(work))?;
        if greedy.steps.len() * Schedule::BYTES_PER_STEP > meter.memory / MEMORY_PARTS {
            return None;
        }
        let has_given = given.is_some_and(|turns| schedule.load(&steps_of(graph, turns)));
        if !has_given && !schedule.load(&greedy.steps) {
            return None;
        }
        let scale = greedy.median_cost as f64;
        let mut annealer = Self {
            graph,
            prices: Prices::new(&mut schedule, scale),
            schedule,
            scale,
            temperature: FIRST_TEMPERATURE * scale,
            sweeps: FIRST_SWEEPS,
            swept: 0,
            best: None,
            spelling_steps: 0,
        };
        annealer.keep_if_best();
        Some(annealer)
    }

    /// Works for at least `steps`, in whole sweeps. Where HP is not the score, any win ends it.
    pub fn run(&mut self, meter: &mut Meter, dice: &mut Dice, steps: u64) {
        let until = meter.steps.saturating_add(steps);
        while meter.steps < until && !meter.is_stopped {
            self.sweep(meter, dice);
            if self.is_offer_due(meter) {
                self.offer_best(meter);
            }
            if self.best.is_some() && !self.graph.map.hero.is_classic {
                return;
            }
            self.cool(meter);
        }
    }

    /// Whether it has the first win, or a later one that the grace after the stop would be too
    /// short to spell out.
    fn is_offer_due(&self, meter: &Meter) -> bool {
        let has_news = self.best.as_ref().is_some_and(|best| !best.is_offered);
        let is_last_chance = || {
            self.spelling_steps > GRACE_STEPS / 2 && meter.steps_left() < 2 * self.spelling_steps
        };
        has_news && (meter.best().is_none() || is_last_chance())
    }

    fn cool(&mut self, meter: &mut Meter) {
        self.swept += 1;
        self.temperature *= 1.0 - DEPTH / self.sweeps as f64;
        let sweeps_left = self.sweeps - self.swept;
        let is_late = sweeps_left as f64 <= LATE_SHARE * self.sweeps as f64;
        let wants_win = self.graph.map.hero.is_classic && (is_late || self.best.is_none());
        let pressure = if wants_win {
            Pressure::Rising
        } else {
            Pressure::Even
        };
        self.schedule.rewind();
        self.prices.adjust(&mut self.schedule, pressure);
        if sweeps_left > 0 {
            return;
        }
        self.offer_best(meter);
        self.swept = 0;
        self.sweeps = (self.sweeps as f64 * GROWTH) as usize;
        self.temperature = FIRST_TEMPERATURE * self.scale;
    }

    /// Spelling a route out takes as long as many sweeps, so it is not done for each gain.
    pub fn offer_best(&mut self, meter: &mut Meter) {
        let Some(best) = self.best.as_mut().filter(|best| !best.is_offered) else {
            return;
        };
        best.is_offered = true;
        let steps_before = meter.steps;
        if let Some(moves) = spell::moves_of(self.graph, &best.steps, meter) {
            meter.offer(moves);
        }
        self.spelling_steps = meter.steps - steps_before;
    }

    fn keep_if_best(&mut self) {
        let ending = self.schedule.ending;
        if ending.is_win() && self.best.as_ref().is_none_or(|best| ending.hp > best.hp) {
            self.best = Some(Win {
                hp: ending.hp,
                steps: self.schedule.steps(),
                is_offered: false,
            });
        }
    }

    fn sweep(&mut self, meter: &mut Meter, dice: &mut Dice) {
        self.schedule.rewind();
        let mut proposer = Proposer::new(&self.schedule);
        let long_from = meter.steps + LONG_SWEEP_STEPS;
        loop {
            self.try_change(&mut proposer, dice);
            let work = std::mem::take(&mut self.schedule.work);
            if !meter.spend(COST_OF_STEP * (work + 4)) {
                return;
            }
            if !dice.one_in(proposer.trials_here(&self.schedule)) {
                continue;
            }
            let is_broken_off = meter.steps > long_from && self.is_offer_due(meter);
            if self.schedule.left() == 1 || is_broken_off {
                return;
            }
            let logged = self.schedule.climb.log.len();
            self.schedule.advance();
            proposer.extend_frontier(&self.schedule.climb, logged);
        }
    }

    fn try_change(&mut self, proposer: &mut Proposer, dice: &mut Dice) {
        self.schedule.begin();
        let change = proposer.propose(&mut self.schedule, dice);
        let ending = change.and_then(|change| self.schedule.finish(change));
        let slack = self.temperature * f64::from(dice.exponential());
        let least = self.prices.value_of(&self.schedule.ending) - slack;
        if ending.is_some_and(|ending| self.prices.value_of(&ending) >= least) {
            self.schedule.accept();
            self.keep_if_best();
        } else {
            self.schedule.reject();
        }
    }
}

//! One run of simulated annealing, from hot to cold.
//!
//! In a sweep the cursor goes along the route, and at each leg a few changes are tried. The search
//! passes through routes that owe HP or keys, which is also how it finds a first win. If it stays
//! in debt for long, it goes back to its last win.

use super::{
    changes::Proposer,
    route::{Route, Win},
    schedule::{Change, Schedule},
};
use crate::search::budget::Meter;

/// What the meter counts for a step played, which takes about as long as so many cells of a walk.
const COST_OF_STEP: usize = 4;
/// What a trial takes besides its steps, in steps.
const WORK_OF_TRIAL: usize = 4;
const TRIALS_AT_A_LEG: usize = 5;
/// Only there can a goal be added at the very end.
const TRIALS_AT_THE_BOSS: usize = 16;
/// Before the first win, the hardest debts are keys, and a way round a door is what pays them.
const TRIALS_AT_A_SCARCE_DOOR: usize = 25;
const TRIALS_BETWEEN_DOORS: usize = 3;
/// Only debts count there, and most legs have none. So short sweeps let the prices move sooner.
const TRIALS_IN_DUNGEON: usize = 1;
/// In units of the tower's scale.
const LAST_TEMPERATURE: f64 = 0.01;
/// Half of all changes make no difference, and accepting one takes time.
const ODDS_OF_NEUTRAL: f32 = 0.5;
const MOST_SWEEPS_IN_DEBT: usize = 10;
/// A start that has not led to a win is given up after this, and a sweep more for so many legs.
const LEAST_SWEEPS_TO_A_WIN: usize = 30;
const LEGS_PER_SWEEP_TO_A_WIN: usize = 2;
/// A sweep of a very tall tower is broken off after this, so that its win can be offered.
const LONG_SWEEP_STEPS: u64 = 20_000_000;

pub(super) struct Cooling {
    /// In HP.
    temperature: f64,
    /// What a sweep divides the temperature by.
    factor: f64,
    sweeps_left: usize,
    sweeps_in_debt: usize,
    most_sweeps_to_a_win: usize,
    last_win: Option<Route>,
    pub best: Option<Win>,
    /// None between sweeps.
    proposer: Option<Proposer>,
}

impl Cooling {
    /// It starts from the schedule's route, at a temperature that is halved so many times.
    pub fn new(schedule: &Schedule, halvings: usize, sweeps: usize) -> Self {
        let last_temperature = LAST_TEMPERATURE * schedule.trial.prices.scale;
        // The system's own powers differ between machines, and this is near enough.
        let fall = std::f64::consts::LN_2 * halvings as f64 / sweeps as f64;
        let mut cooling = Self {
            temperature: last_temperature * f64::from(1 << halvings),
            factor: 1.0 + fall + fall * fall / 2.0,
            sweeps_left: sweeps,
            sweeps_in_debt: 0,
            most_sweeps_to_a_win: LEAST_SWEEPS_TO_A_WIN
                + schedule.legs.next() / LEGS_PER_SWEEP_TO_A_WIN,
            last_win: schedule.ending.is_win().then(|| schedule.route()),
            best: None,
            proposer: None,
        };
        cooling.keep_if_best(schedule);
        cooling
    }

    /// While no cooling has won, it goes on past its sweeps for a while.
    pub fn is_over(&self, has_any_won: bool) -> bool {
        if has_any_won {
            self.sweeps_left == 0
        } else {
            self.sweeps_in_debt > self.most_sweeps_to_a_win
        }
    }

    /// Makes a sweep, or a part of one if it is long or the meter stops it.
    pub fn sweep(&mut self, schedule: &mut Schedule, meter: &mut Meter) {
        let proposer = self.proposer.take();
        let proposer = proposer.unwrap_or_else(|| begin_sweep(schedule));
        let pause_at = meter.steps + LONG_SWEEP_STEPS;
        while meter.steps < pause_at {
            let is_at_boss = schedule.legs.next() == 0;
            for _ in 0..self.trials_here(schedule) {
                self.try_change(&proposer, schedule);
                let steps = COST_OF_STEP * (schedule.take_work() + WORK_OF_TRIAL);
                if !meter.spend(steps) {
                    // What went past the stop comes out of the grace.
                    meter.may_finish(steps);
                    return;
                }
            }
            if is_at_boss {
                return self.end_sweep(schedule);
            }
            if schedule.legs.next() > 0 {
                schedule.advance();
            }
        }
        self.proposer = Some(proposer);
    }

    fn trials_here(&self, schedule: &Schedule) -> usize {
        let next = schedule.legs.next();
        let owed = schedule.ending.arrears.keys;
        if next == 0 {
            return TRIALS_AT_THE_BOSS;
        }
        if self.best.is_some() {
            return TRIALS_AT_A_LEG;
        }
        let log = schedule.legs.log_of(next).iter();
        let mut doors = log.filter_map(|&id| schedule.graph().node(id).door());
        if doors.any(|colour| owed[colour as usize] > 0) {
            TRIALS_AT_A_SCARCE_DOOR
        } else if !schedule.trial.prices.counts_hp {
            TRIALS_IN_DUNGEON
        } else if owed == [0; 4] {
            TRIALS_AT_A_LEG
        } else {
            TRIALS_BETWEEN_DOORS
        }
    }

    fn try_change(&mut self, proposer: &Proposer, schedule: &mut Schedule) {
        let Some(change) = proposer.propose(schedule) else {
            return schedule.reject();
        };
        let prices = schedule.trial.prices;
        let value = prices.value_of(&schedule.ending);
        let slack = self.temperature * f64::from(schedule.trial.dice.exponential());
        let Some(ending) = schedule.finish(change, value - slack) else {
            return schedule.reject();
        };
        let new_value = prices.value_of(&ending);
        let is_accepted = if new_value == value {
            self.best.is_none() || schedule.trial.dice.fraction() < ODDS_OF_NEUTRAL
        } else {
            new_value > value - slack
        };
        if !is_accepted {
            return schedule.reject();
        }
        schedule.accept(ending);
        self.keep_if_best(schedule);
    }

    fn keep_if_best(&mut self, schedule: &Schedule) {
        let ending = &schedule.ending;
        if ending.is_win() && self.best.as_ref().is_none_or(|best| ending.hp > best.hp) {
            self.best = Some(Win {
                route: schedule.route(),
                hp: ending.hp,
            });
        }
    }

    fn end_sweep(&mut self, schedule: &mut Schedule) {
        let ending = schedule.ending;
        schedule.trial.prices.adjust(&ending);
        if self.sweeps_left > 0 {
            self.sweeps_left -= 1;
            self.temperature /= self.factor;
        }
        if ending.is_win() {
            self.sweeps_in_debt = 0;
            self.last_win = Some(schedule.route());
            return;
        }
        self.sweeps_in_debt += 1;
        let best = self.best.as_ref().map(|best| &best.route);
        if self.sweeps_in_debt > MOST_SWEEPS_IN_DEBT
            && let Some(win) = self.last_win.as_ref().or(best)
        {
            schedule.load(win);
            self.sweeps_in_debt = 0;
        }
    }
}

/// Puts the cursor at the start, and drops the steps that no goal needs.
fn begin_sweep(schedule: &mut Schedule) -> Proposer {
    schedule.load(&schedule.route());
    schedule.buy_what_is_due();
    let to_the_end = Change {
        plays_all: true,
        ..Change::default()
    };
    let prices = schedule.trial.prices;
    let value = prices.value_of(&schedule.ending);
    match schedule.finish(to_the_end, value) {
        Some(ending) if prices.value_of(&ending) >= value => schedule.accept(ending),
        Some(_) | None => schedule.reject(),
    }
    Proposer::new(schedule)
}

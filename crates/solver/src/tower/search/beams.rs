//! Ever wider beams, each followed by the shortener.

use rpg_extreme_engine::turn::Happening;

use super::{beam::Beam, shorten::Shortener};
use crate::{
    dice::Dice,
    search::{budget::Meter, driver::Stage},
    tower::board::map::Map,
};

const FIRST_WIDTH: usize = 6;
const WIDEST: usize = 1 << 24;
/// After each beam the width grows by one part in so many.
const GROWTH_PARTS_BEFORE_A_WIN: usize = 2;
const GROWTH_PARTS_AFTER_A_WIN: usize = 5;
/// A beam that has run out of memory is made so many times narrower.
const NARROWING: usize = 3;
/// A worse route may shorten to a better one, so a beam may pass the best cost by one part in this
/// many.
const LENIENCE_PARTS: usize = 3;
/// One round in this many, the shortener stays with its best route whatever the beam has found.
const ROUNDS_PER_RETURN: usize = 4;
/// The shortener gets so many times the steps of the beam.
const SHORTENING_SHARE: u64 = 2;
const LEAST_STEPS: u64 = 500_000;

pub(super) struct Beams<'a> {
    map: &'a Map,
    pub shortener: Shortener<'a>,
    width: usize,
    /// What the latest beam took.
    pub latest_steps: u64,
}

impl<'a> Beams<'a> {
    /// `given` is what happens on a known win.
    pub fn new(map: &'a Map, given: Option<&[Vec<Happening>]>, meter: &mut Meter) -> Self {
        let mut shortener = Shortener::new(map);
        if let Some(turns) = given {
            shortener.take_up_turns(turns, meter);
        }
        Self {
            map,
            shortener,
            width: FIRST_WIDTH,
            latest_steps: LEAST_STEPS,
        }
    }

    /// One round. It is idle if there is no win yet and no memory for a wider beam.
    pub fn run(&mut self, meter: &mut Meter, dice: &mut Dice) -> Stage {
        let steps_before = meter.steps;
        let best = meter.best();
        let cost_to_beat = best.map_or(u32::MAX, |best| (best + best / LENIENCE_PARTS) as u32);
        let result = Beam::new(self.map, self.width, cost_to_beat, dice).search(meter);

        let mut stage = Stage::Unfinished;
        self.shortener.resume_best();
        if let Some(route) = result.route {
            let stays_with_best = dice.one_in(ROUNDS_PER_RETURN) && best.is_some();
            if !stays_with_best {
                self.shortener.take_up(route, meter);
            }
        } else if result.is_out_of_memory {
            self.width /= NARROWING;
            if meter.best().is_none() {
                stage = Stage::Idle;
            }
        }
        self.widen(meter);
        self.latest_steps = (meter.steps - steps_before).max(LEAST_STEPS);
        self.shortener
            .run(meter, dice, SHORTENING_SHARE * self.latest_steps);
        stage
    }

    fn widen(&mut self, meter: &Meter) {
        let parts = if meter.best().is_some() {
            GROWTH_PARTS_AFTER_A_WIN
        } else {
            GROWTH_PARTS_BEFORE_A_WIN
        };
        self.width = (self.width + self.width / parts + 1).min(WIDEST);
    }
}

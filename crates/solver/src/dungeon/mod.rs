//! The dungeon solver. A* proves, a beam finds a first win where a proof is out of reach, and
//! annealing shortens that win.

mod anneal;
mod beam;
mod hope;
mod map;
mod space;
mod walk;

use anneal::Annealer;
use map::{Hop, Map};
use space::Space;

use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        driver::{Driver, Search, Share, Stage, Team},
        proof::{PROVABLE_OBJECTS, Proof},
    },
};

/// The pace doubles with each round.
const FIRST_PACE: u64 = 1_000_000;
const LIKELY_PROOF_SHARE: Share = Share::Times(1);
const UNLIKELY_PROOF_SHARE: Share = Share::OnePartIn(16);
const ANNEALING_SHARE: Share = Share::Times(1);
/// A beam cannot pause, so its width decides how long it takes.
const BEAM_SHARE: Share = Share::Times(1);
const FIRST_BEAM_WIDTH: usize = 8;

pub(crate) fn search(budget: &Budget) {
    let Some(map) = &Map::new(&budget.game()) else {
        return;
    };
    let given = budget.best_happenings().map(|turns| map.hops_of(&turns));
    let proof_share = if map.objects <= PROVABLE_OBJECTS {
        LIKELY_PROOF_SHARE
    } else {
        UNLIKELY_PROOF_SHARE
    };
    budget.share(usize::MAX, |meter| {
        let mut driver = Driver::new();
        if meter.is_proving() {
            driver.add(Proof::new(Space::new(map)), proof_share);
        }
        driver.add(Coolings { annealer: None }, ANNEALING_SHARE);
        let width = FIRST_BEAM_WIDTH;
        driver.add(Beams { width }, BEAM_SHARE);
        let mut team = DungeonTeam {
            map,
            dice: Dice::new(meter.thread as u64),
            route: given.clone(),
            is_annealing: false,
            pace: FIRST_PACE,
        };
        driver.run(&mut team, meter);
    });
}

struct DungeonTeam<'a> {
    map: &'a Map,
    dice: Dice,
    /// This thread's best win.
    route: Option<Vec<Hop>>,
    /// Whether the annealer has worked in this round.
    is_annealing: bool,
    pace: u64,
}

impl Team for DungeonTeam<'_> {
    fn pace(&self) -> u64 {
        self.pace
    }
}

impl DungeonTeam<'_> {
    fn double_pace(&mut self) {
        self.pace = self.pace.saturating_mul(2);
    }
}

/// Ever longer coolings of the team's route.
struct Coolings<'a> {
    /// Its tables are large, so it is made only once there is a route.
    annealer: Option<Annealer<'a>>,
}

impl<'a> Search<DungeonTeam<'a>> for Coolings<'a> {
    fn advance(&mut self, team: &mut DungeonTeam<'a>, meter: &mut Meter, steps: u64) -> Stage {
        team.is_annealing = false;
        let Some(route) = &team.route else {
            return Stage::Idle;
        };
        if self.annealer.is_none() {
            self.annealer = Annealer::new(team.map, meter);
        }
        let Some(annealer) = &mut self.annealer else {
            return Stage::Abandoned;
        };
        let may_prove = meter.is_proving() && team.map.objects <= PROVABLE_OBJECTS;
        let steps = annealer.fit_to_time(steps, may_prove, meter);
        team.route = annealer.shorten(route, steps, meter, &mut team.dice);
        team.is_annealing = true;
        team.double_pace();
        Stage::Unfinished
    }
}

/// Ever wider beams, for as long as nothing is annealed.
struct Beams {
    width: usize,
}

impl Search<DungeonTeam<'_>> for Beams {
    fn advance(&mut self, team: &mut DungeonTeam, meter: &mut Meter, _: u64) -> Stage {
        if team.is_annealing {
            return Stage::Idle;
        }
        if !beam::fits(team.map, self.width, meter.memory) {
            team.double_pace();
            return Stage::Idle;
        }
        if let Some(route) = beam::search(team.map, self.width, meter, &mut team.dice) {
            team.map.offer(meter, &route);
            team.route = Some(route);
        }
        self.width += self.width / 2;
        if team.route.is_none() {
            team.double_pace();
        }
        Stage::Unfinished
    }
}

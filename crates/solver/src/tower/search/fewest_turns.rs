//! The searches of a tower under the dungeon's rules. A* proves, beams find wins where a proof is
//! out of reach, and local search shortens them. A tall tower is annealed until it has a first win.

use super::{beams::Beams, space::Space};
use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        driver::{Driver, Search, Share, Stage, Team},
        proof::{PROVABLE_OBJECTS, Proof},
    },
    tower::{
        board::map::Map,
        regions::{Annealer, Exchange, fold},
    },
};

const LIKELY_PROOF_SHARE: Share = Share::Times(3);
const UNLIKELY_PROOF_SHARE: Share = Share::OnePartIn(8);
/// A beam cannot pause, so it sets the pace.
const BEAM_SHARE: Share = Share::Times(1);
const ANNEALING_SHARE: Share = Share::Times(30);

pub(crate) fn search(budget: &Budget) {
    let map = &Map::new(&budget.game());
    let is_small = map.objects <= PROVABLE_OBJECTS;
    let proof_share = if is_small {
        LIKELY_PROOF_SHARE
    } else {
        UNLIKELY_PROOF_SHARE
    };
    // The beam is quick to win a small tower, and annealing cannot open a gate.
    let graph = if is_small || map.has_shifting_ways() {
        None
    } else {
        fold(map)
    };
    let exchange = Exchange::default();
    budget.share(usize::MAX, |meter| {
        let given = budget.best_happenings();
        let mut team = TowerTeam {
            dice: Dice::new(meter.thread as u64),
            beams: Beams::new(map, given.as_deref(), meter),
        };
        let mut driver = Driver::new();
        if meter.is_proving() {
            driver.add(Proof::new(Space::new(map)), proof_share);
        }
        driver.add(NextBeam, BEAM_SHARE);
        if let Some(graph) = &graph
            && let Some(annealer) = Annealer::new(graph, None, &exchange, meter)
        {
            driver.add(annealer, ANNEALING_SHARE);
        }
        driver.run(&mut team, meter);
    });
}

struct TowerTeam<'a> {
    dice: Dice,
    /// They belong to the team, since they shorten the annealer's win too.
    beams: Beams<'a>,
}

impl Team for TowerTeam<'_> {
    fn pace(&self) -> u64 {
        self.beams.latest_steps
    }
}

struct NextBeam;

impl Search<TowerTeam<'_>> for NextBeam {
    fn advance(&mut self, team: &mut TowerTeam, meter: &mut Meter, _: u64) -> Stage {
        team.beams.run(meter, &mut team.dice)
    }
}

impl Search<TowerTeam<'_>> for Annealer<'_> {
    fn advance(&mut self, team: &mut TowerTeam, meter: &mut Meter, steps: u64) -> Stage {
        if meter.best().is_some() {
            return Stage::Idle;
        }
        self.run(meter, steps);
        if let Some(turns) = meter.budget.best_happenings() {
            team.beams.shortener.take_up_turns(&turns, meter);
        }
        Stage::Unfinished
    }
}

//! The searches of a tower under the classic rules.
//!
//! Annealing on the folded tower does most of the work. The proof runs on the folded tower too where
//! that is exact, and otherwise cell by cell. The folding moves no crate and opens no gate, so where
//! there are any, the beams get a share.

use super::{
    beams::Beams,
    shorten::Shortener,
    space::{Space, is_haste_harmless},
};
use crate::{
    dice::Dice,
    search::{
        budget::{Budget, Meter},
        driver::{Driver, Search, Share, Stage, Team},
        proof::{PROVABLE_OBJECTS, Proof},
    },
    tower::{
        board::map::Map,
        regions::{Annealer, Exchange, FoldedSpace, Graph, fold},
    },
};

/// These two are more than in other towers, since their boxes are no choices.
const PROVABLE_OBJECTS_AMONG_HAZARDS: usize = 70;
const PROVABLE_FOLDED_OBJECTS: usize = 130;
const ANNEALING_SHARE: Share = Share::Steps(500_000);
/// A beam cannot pause, so its width decides how long it takes.
const BEAM_SHARE: Share = Share::Times(1);
const LIKELY_PROOF_SHARE: Share = Share::Times(4);
const UNLIKELY_PROOF_SHARE: Share = Share::OnePartIn(50);
/// For taking needless steps out of a proven route.
const TIDYING_STEPS: u64 = 500_000;

pub(crate) fn search(budget: &Budget) {
    let map = Map::new(&budget.game());
    let graph = fold(&map);
    let exchange = Exchange::default();
    budget.share(usize::MAX, |meter| {
        search_on_thread(&map, graph.as_ref(), &exchange, meter);
    });
}

fn search_on_thread(map: &Map, graph: Option<&Graph>, exchange: &Exchange, meter: &mut Meter) {
    let given = meter.budget.best_happenings();
    let mut annealer =
        graph.and_then(|graph| Annealer::new(graph, given.as_deref(), exchange, meter));
    let needs_beams = annealer.is_none() || !map.has_fixed_ways();
    let mut driver = Driver::new();
    if let Some(annealer) = &mut annealer {
        driver.add(annealer, ANNEALING_SHARE);
    }
    if needs_beams {
        driver.add(Beams::new(map, given.as_deref(), meter), BEAM_SHARE);
    }
    if meter.is_proving() {
        add_proof(&mut driver, map, graph, meter.budget.options.needs_proof);
    }
    let mut team = ClassicTeam {
        dice: Dice::new(meter.thread as u64),
        annealing_steps: 0,
        beam_steps: 0,
    };
    let stage = driver.run(&mut team, meter);
    if let Stage::Found | Stage::Exhausted = stage {
        tidy(map, meter, &mut team.dice);
    } else if let Some(annealer) = &mut annealer {
        annealer.offer_best(meter);
    }
}

fn add_proof<'a>(
    driver: &mut Driver<'a, ClassicTeam>,
    map: &'a Map,
    graph: Option<&'a Graph>,
    is_needed: bool,
) {
    let share_within = |provable_objects| {
        if is_needed || map.objects <= provable_objects {
            LIKELY_PROOF_SHARE
        } else {
            UNLIKELY_PROOF_SHARE
        }
    };
    match graph.filter(|graph| graph.is_exact()) {
        Some(graph) => {
            let proof = Proof::new(FoldedSpace::new(graph));
            driver.add(proof, share_within(PROVABLE_FOLDED_OBJECTS));
        }
        None => {
            let provable_objects = if is_haste_harmless(map) {
                PROVABLE_OBJECTS_AMONG_HAZARDS
            } else {
                PROVABLE_OBJECTS
            };
            driver.add(Proof::new(Space::new(map)), share_within(provable_objects));
        }
    }
}

/// Shortens a route that is proven to leave the most HP, since the proof has not counted turns.
fn tidy(map: &Map, meter: &Meter, dice: &mut Dice) {
    let Some(turns) = meter.budget.best_happenings() else {
        return;
    };
    let mut meter = meter.overtime(TIDYING_STEPS);
    let mut shortener = Shortener::new(map);
    shortener.take_up_turns(&turns, &mut meter);
    shortener.run(&mut meter, dice, TIDYING_STEPS);
}

struct ClassicTeam {
    dice: Dice,
    /// What these two took in their latest turns.
    annealing_steps: u64,
    beam_steps: u64,
}

impl Team for ClassicTeam {
    fn pace(&self) -> u64 {
        self.annealing_steps + self.beam_steps
    }
}

impl Search<ClassicTeam> for &mut Annealer<'_> {
    fn advance(&mut self, team: &mut ClassicTeam, meter: &mut Meter, steps: u64) -> Stage {
        let steps_before = meter.steps;
        self.run(meter, steps);
        team.annealing_steps = meter.steps - steps_before;
        Stage::Unfinished
    }
}

impl Search<ClassicTeam> for Beams<'_> {
    fn advance(&mut self, team: &mut ClassicTeam, meter: &mut Meter, _: u64) -> Stage {
        let steps_before = meter.steps;
        let stage = self.run(meter, &mut team.dice);
        team.beam_steps = meter.steps - steps_before;
        stage
    }
}

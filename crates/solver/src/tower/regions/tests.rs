use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Draft, Level, Rules,
        census::{Case, Census},
        samples,
    },
    turn::Game,
};

use super::{changes::Proposer, first_route::take_everything, graph::Graph, schedule::Schedule};
use crate::{dice::Dice, tower::board::map::Map};

/// Accepts every change, and holds what each trial foretold to the whole route played anew.
fn trials_foretell_their_endings(level: &Level) -> Result<Case, TestCaseError> {
    let map = Map::new(&Game::new(level));
    let Some(graph) = Graph::new(&map) else {
        return Ok(Case::Skipped);
    };
    let mut schedule = Schedule::new(&graph);
    let mut fresh = Schedule::new(&graph);
    schedule.climb.fines.fill(1.0);
    fresh.climb.fines.fill(1.0);
    if !schedule.load(&take_everything(&graph, &mut |_| true).unwrap().steps) {
        return Ok(Case::Skipped);
    }
    let mut dice = Dice::new(0);
    let mut proposer = Proposer::new(&schedule);
    for _ in 0..400 {
        schedule.begin();
        let change = proposer.propose(&mut schedule, &mut dice);
        if let Some(ending) = change.and_then(|change| schedule.finish(change)) {
            schedule.accept();
            prop_assert!(fresh.load(&schedule.steps()));
            prop_assert_eq!((fresh.steps(), fresh.ending), (schedule.steps(), ending));
        } else {
            schedule.reject();
        }
        if schedule.left() == 1 {
            schedule.rewind();
            proposer = Proposer::new(&schedule);
        } else if dice.one_in(3) {
            let logged = schedule.climb.log.len();
            schedule.advance();
            proposer.extend_frontier(&schedule.climb, logged);
        }
    }
    Ok(Case::Run)
}

#[test]
fn a_trial_that_is_cut_short_ends_as_the_whole_route_would() {
    let rules = prop::sample::select(&[Rules::Dungeon, Rules::Classic][..]);
    let levels = (samples::crowded_classic(false), rules);
    let census = Census::take(600, levels, |(level, rules)| {
        let draft = Draft {
            rules,
            ..level.draft().clone()
        };
        trials_foretell_their_endings(&draft.validate().unwrap())
    });
    census.assert_run(370);
}

#[test]
fn so_does_one_among_traps_and_auras() {
    let levels = samples::crowded_classic(true);
    let census = Census::take(600, levels, |level| trials_foretell_their_endings(&level));
    census.assert_run(365);
}

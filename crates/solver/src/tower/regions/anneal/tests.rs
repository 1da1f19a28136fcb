use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Draft, Level, Rules,
        census::{Case, Census},
        samples,
    },
    turn::Game,
};

use super::{
    changes::Proposer,
    first_route::take_everything,
    prices::{Ending, Prices},
    route::Route,
    schedule::Schedule,
};
use crate::{
    dice::Dice,
    search::{budget::Budget, control::Control, options::Options},
    tower::{
        board::map::Map,
        regions::{climb::Climb, fold, graph::Graph, spell},
    },
};

const CHANGES: usize = 400;

/// Accepts every change, and shows `check` each route with what its trial foretold.
fn wander(
    level: &Level,
    mut check: impl FnMut(&Graph, &Route, Ending) -> Result<(), TestCaseError>,
) -> Result<Case, TestCaseError> {
    let map = Map::new(&Game::new(level));
    let Some(graph) = fold(&map) else {
        return Ok(Case::Skipped);
    };
    let mut dice = Dice::new(0);
    let greedy = take_everything(&graph, &mut dice, &mut |_| true).unwrap();
    let mut schedule = Schedule::new(&graph, Prices::new(1.0, true), Dice::new(1));
    if !schedule.load(&greedy.route) {
        return Ok(Case::Skipped);
    }
    let mut proposer = Proposer::new(&schedule);
    let mut case = Case::Run;
    for _ in 0..CHANGES {
        let change = proposer.propose(&mut schedule);
        match change.and_then(|change| schedule.finish(change, f64::MIN)) {
            Some(ending) => schedule.accept(ending),
            None => schedule.reject(),
        }
        check(&graph, &schedule.route(), schedule.ending)?;
        if schedule.ending.is_win() {
            case = Case::Winnable;
        }
        if !dice.one_in(4) {
            continue;
        }
        if schedule.legs.next() == 0 {
            prop_assert!(schedule.load(&schedule.route()));
            proposer = Proposer::new(&schedule);
        } else {
            schedule.advance();
        }
    }
    Ok(case)
}

fn ends_as_foretold(graph: &Graph, route: &Route, ending: Ending) -> Result<(), TestCaseError> {
    let mut climb = Climb::new(graph);
    for &step in &route.log {
        prop_assert!(climb.is_open(step) || climb.can_take(step));
        climb.retake(step);
    }
    prop_assert_eq!(route.log.last(), Some(&graph.boss));
    prop_assert_eq!(Ending::of(&climb.state), ending);
    Ok(())
}

fn under_either_rules(has_hazards: bool) -> impl Strategy<Value = Level> {
    let rules = prop::sample::select(&[Rules::Dungeon, Rules::Classic][..]);
    (samples::crowded_classic(has_hazards), rules).prop_map(|(level, rules)| {
        let draft = Draft {
            rules,
            ..level.draft().clone()
        };
        draft.validate().unwrap()
    })
}

#[test]
fn a_trial_that_is_cut_short_ends_as_the_whole_route_would() {
    let levels = under_either_rules(false);
    let census = Census::take(600, levels, |level| wander(&level, ends_as_foretold));
    census.assert_run(370);
}

#[test]
fn so_does_one_among_traps_and_auras() {
    let levels = under_either_rules(true);
    let census = Census::take(600, levels, |level| wander(&level, ends_as_foretold));
    census.assert_run(365);
}

/// The real walk may find a cheaper way past traps and auras, but never a dearer one.
fn leaves_no_less_in_the_game(
    graph: &Graph,
    route: &Route,
    ending: Ending,
) -> Result<(), TestCaseError> {
    let options = Options {
        optimal: true,
        time: None,
        ..Options::default()
    };
    let control = Control::default();
    let budget = Budget::new(Game::new(&graph.map.level), &options, &control);
    budget.share(1, |meter| {
        if let Some(moves) = spell::moves_of(graph, &route.log, meter) {
            meter.offer(moves);
        }
    });
    let hp = budget.into_verdict().route().and_then(|route| route.hp);
    prop_assert!(hp.map(i64::from) >= Some(ending.hp), "{hp:?}, {ending:?}");
    Ok(())
}

fn has_one_way_step(graph: &Graph) -> bool {
    graph.ids().any(|id| {
        let node = graph.node(id);
        let leads_on = id != graph.boss && node.shop().is_none();
        leads_on && node.entries.iter().any(|entry| !node.exits.contains(entry))
    })
}

#[test]
fn a_route_that_owes_nothing_wins_the_game_with_no_less_hp() {
    let levels = any::<bool>().prop_flat_map(samples::crowded_classic);
    let census = Census::take(400, levels, |level| {
        let mut hps_tried = Vec::new();
        wander(&level, |graph, route, ending| {
            if !ending.is_win() || has_one_way_step(graph) || hps_tried.contains(&ending.hp) {
                return Ok(());
            }
            hps_tried.push(ending.hp);
            leaves_no_less_in_the_game(graph, route, ending)
        })
    });
    census.assert_at_least(Census {
        winnable: 165,
        lost: 0,
        run: 270,
    });
}

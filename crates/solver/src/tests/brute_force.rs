//! The solvers as a whole against brute force, from any position of small random levels.

use std::collections::HashSet;

use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level, Occupant,
        census::{Case, Census},
        samples,
    },
    rules::{Cell, Dir},
    turn::{
        Game,
        brute_force::{best_score, least},
    },
};

use super::solving::exact;
use crate::{Control, Deadlocks, Drag, Metric, Options, Verdict, solve};

/// None for a proof that there is no win.
fn proven_score(level: &Level, played: &[Dir], options: &Options) -> Option<usize> {
    match solve(level, played, options, &Control::default()) {
        Verdict::Solved(route) if route.optimal => Some(route.score()),
        Verdict::Unsolvable => None,
        unproven => panic!("{unproven:?}"),
    }
}

fn solver_equals_brute_force(cases: u32, levels: impl Strategy<Value = Level>) -> Census {
    let games = (levels, samples::moves(6), 1..=2_usize);
    Census::take(cases, games, |(level, played, threads)| {
        let best = best_score(&level, &played);
        let mut options = exact(threads);
        prop_assert_eq!(proven_score(&level, &played, &options), best);

        options.optimal = false;
        let first = solve(&level, &played, &options, &Control::default());
        prop_assert_eq!(first.route().is_some(), best.is_some());
        Ok(Case::winnable_if(best.is_some()))
    })
}

#[test]
fn dungeons_are_solved_as_by_brute_force() {
    solver_equals_brute_force(200, samples::dungeon()).assert_at_least(Census {
        winnable: 95,
        lost: 70,
        run: 200,
    });
}

#[test]
fn towers_are_solved_as_by_brute_force() {
    solver_equals_brute_force(200, samples::tower()).assert_at_least(Census {
        winnable: 70,
        lost: 95,
        run: 200,
    });
}

#[test]
fn towers_with_every_classic_thing_are_solved_as_by_brute_force() {
    solver_equals_brute_force(300, samples::classic_tower()).assert_at_least(Census {
        winnable: 145,
        lost: 105,
        run: 300,
    });
}

#[test]
fn towers_that_fold_exactly_are_solved_as_by_brute_force() {
    solver_equals_brute_force(300, samples::crowded_classic(false)).assert_at_least(Census {
        winnable: 100,
        lost: 150,
        run: 300,
    });
}

#[test]
fn towers_with_traps_and_auras_are_solved_as_by_brute_force() {
    solver_equals_brute_force(300, samples::crowded_classic(true)).assert_at_least(Census {
        winnable: 100,
        lost: 150,
        run: 300,
    });
}

#[test]
fn sokoban_is_solved_as_by_brute_force() {
    solver_equals_brute_force(200, samples::sokoban()).assert_at_least(Census {
        winnable: 105,
        lost: 60,
        run: 200,
    });
}

#[test]
fn the_fewest_moves_in_sokoban_equal_brute_force() {
    let mut options = exact(1);
    options.metric = Metric::Moves;
    let games = (samples::sokoban(), samples::moves(6));
    let census = Census::take(200, games, |(level, played)| {
        let fewest = least(&level, &played, Game::turns);
        prop_assert_eq!(proven_score(&level, &played, &options), fewest);
        Ok(Case::winnable_if(fewest.is_some()))
    });
    census.assert_at_least(Census {
        winnable: 110,
        lost: 55,
        run: 200,
    });
}

#[test]
fn a_crate_is_called_stuck_only_in_a_lost_game() {
    let games = (samples::sokoban(), samples::moves(20));
    let census = Census::take(200, games, |(level, played)| {
        if Deadlocks::stuck_crates(&Game::replay(&level, &played)).is_empty() {
            return Ok(Case::Skipped);
        }
        prop_assert_eq!(best_score(&level, &played), None);
        Ok(Case::Lost)
    });
    census.assert_at_least(Census {
        winnable: 0,
        lost: 45,
        run: 45,
    });
}

fn occupied_cells(game: &Game) -> HashSet<Cell> {
    game.occupants().map(|(cell, _)| cell).collect()
}

#[test]
fn a_dragged_crate_arrives_and_nothing_else_changes() {
    let games = (samples::tower(), samples::moves(6));
    let census = Census::take(200, games, |(level, played)| {
        let before = Game::replay(&level, &played);
        let mut case = Case::Skipped;
        for (from, thing) in before.occupants() {
            if *thing != Occupant::Crate || before.is_over() {
                continue;
            }
            let Some(drag) = Drag::new(&before, from) else {
                continue;
            };
            for to in drag.landings() {
                let mut after = Game::replay(&level, &played);
                after.play_all(&drag.moves_to(to).unwrap());
                let mut wanted = occupied_cells(&before);
                wanted.remove(&from);
                // A crate that jams a trap is gone.
                if !before.terrain(to).is_trap() {
                    wanted.insert(to);
                }
                prop_assert_eq!(occupied_cells(&after), wanted);
                prop_assert_eq!(after.hero(), before.hero());
                case = Case::Run;
            }
        }
        Ok(case)
    });
    census.assert_run(30);
}

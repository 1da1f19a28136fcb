//! No pruning drops a position on the way to a win, and each drops some others.

use std::{cell::Cell, collections::HashSet};

use super::sample::{Sample, Solved, on_samples};
use crate::sokoban::{
    board::{
        BitMaze, BitMove, BitPosition, Maze, Motion, Position, Region, Square, in_fewest_words,
    },
    deadlock::{
        Freeze, bitwise, corral_deadlock::CorralDeadlocks, corrals::Corrals, matching::Matching,
        patterns::Patterns, tangles::Tangles,
    },
};

/// `test` returns how much it pruned in a sample.
#[track_caller]
fn assert_prunes(test: impl Fn(&Sample) -> usize) {
    let pruned = Cell::new(0);
    on_samples(150, 4, |sample| pruned.set(pruned.get() + test(sample)));
    assert!(pruned.get() >= 100, "it pruned only {}", pruned.get());
}

fn has_dead_square(maze: &Maze, position: &Position) -> bool {
    position.crates().any(|sq| !maze.is_live(sq))
}

/// The positions that a search can come to.
fn live_positions(sample: &Sample) -> impl Iterator<Item = &Solved> {
    let positions = sample.positions.iter();
    positions.filter(|solved| !has_dead_square(&sample.maze, &solved.position))
}

fn count_dead<'a>(
    positions: impl Iterator<Item = &'a Solved>,
    mut is_dead: impl FnMut(&Position) -> bool,
) -> usize {
    let mut count = 0;
    for solved in positions {
        if is_dead(&solved.position) {
            assert_eq!(solved.pushes_left, None);
            count += 1;
        }
    }
    count
}

#[test]
fn a_crate_on_a_dead_square_loses() {
    assert_prunes(
        |Sample {
             maze, positions, ..
         }| count_dead(positions.iter(), |position| has_dead_square(maze, position)),
    );
}

#[test]
fn a_crate_that_is_frozen_off_its_goal_loses() {
    assert_prunes(|sample| {
        let mut freeze = Freeze::new(&sample.maze);
        count_dead(live_positions(sample), |position| {
            position
                .crates()
                .any(|sq| freeze.kills(&sample.maze, position, sq))
        })
    });
}

#[test]
fn a_position_without_a_matching_is_lost() {
    assert_prunes(|sample| {
        let mut matching = Matching::new(&sample.maze, usize::MAX);
        count_dead(live_positions(sample), |position| {
            matching.is_dead(position, &mut 0)
        })
    });
}

#[test]
fn a_corral_that_stays_shut_loses() {
    assert_prunes(|sample| {
        let mut corrals = CorralDeadlocks::new(&sample.maze, usize::MAX);
        count_dead(live_positions(sample), |position| {
            corrals.is_dead(position, &Region::reach_of(&sample.maze, position), &mut 0)
        })
    });
}

#[test]
fn a_position_with_a_tangle_is_lost() {
    assert_prunes(|sample| {
        let mut tangles = Tangles::new(&sample.maze, usize::MAX);
        for solved in live_positions(sample) {
            tangles.study(&solved.position, &mut |_| true);
        }
        count_dead(live_positions(sample), |position| tangles.is_dead(position))
    });
}

/// Holds that a shortest win starts with one of the crates that are `worth_pushing`. Returns how
/// often they were not all the crates.
fn count_narrowed(
    sample: &Sample,
    mut worth_pushing: impl FnMut(&Position) -> Vec<Square>,
) -> usize {
    let mut count = 0;
    for solved in &sample.positions {
        let Some(pushes @ 1..) = solved.pushes_left else {
            continue;
        };
        let crates = worth_pushing(&solved.position);
        let mut children = solved
            .children
            .iter()
            .map(|&child| &sample.positions[child]);
        assert!(children.any(|child| {
            let is_tried = crates.iter().any(|&sq| !child.position.has_crate(sq));
            is_tried && child.pushes_left == Some(pushes - 1)
        }));
        count += usize::from(crates.len() < sample.maze.goals.len());
    }
    count
}

#[test]
fn pushing_into_a_pi_corral_first_costs_no_push() {
    assert_prunes(|sample| {
        let maze = &sample.maze;
        let mut corrals = Corrals::new(maze);
        count_narrowed(sample, |position| {
            corrals.worth_pushing(position, &Region::reach_of(maze, position))
        })
    });
}

#[test]
fn pushing_into_a_pi_corral_first_costs_no_push_on_bitboards() {
    fn test<const N: usize>(sample: &Sample) -> usize {
        let maze = BitMaze::<N>::new(&sample.maze);
        count_narrowed(sample, |position| {
            let crates = bitwise::worth_pushing(&maze, maze.position(position));
            position
                .crates()
                .filter(|&sq| (maze.set([sq]) & crates).any())
                .collect()
        })
    }
    assert_prunes(|sample| in_fewest_words!(&sample.maze, test(sample)).unwrap());
}

/// Holds that no push or pull between two positions on the way to a win is killed.
fn count_killed<const N: usize>(
    sample: &Sample,
    maze: &BitMaze<N>,
    kills: impl Fn(BitMove<N>, Motion) -> bool,
) -> usize {
    let winnable = sample
        .positions
        .iter()
        .filter(|solved| solved.pushes_left.is_some());
    let winnable: HashSet<BitPosition<N>> = winnable
        .map(|solved| maze.position(&solved.position))
        .collect();
    let mut count = 0;
    for &position in &winnable {
        for motion in [Motion::Push, Motion::Pull] {
            maze.each_move(position, position.crates, motion, |step| {
                if kills(step, motion) {
                    assert!(!winnable.contains(&maze.after(position, step)));
                    count += 1;
                }
            });
        }
    }
    count
}

#[test]
fn a_move_that_freezes_a_crate_on_bitboards_leads_to_no_win() {
    fn test<const N: usize>(sample: &Sample) -> usize {
        let maze = BitMaze::<N>::new(&sample.maze);
        let first_crates = maze.set(sample.start().crates());
        count_killed(sample, &maze, |step, motion| match motion {
            Motion::Push => bitwise::freezes(&maze, step, motion, maze.goals),
            Motion::Pull => bitwise::freezes(&maze, step, motion, first_crates),
        })
    }
    assert_prunes(|sample| in_fewest_words!(&sample.maze, test(sample)).unwrap());
}

#[test]
fn a_move_into_a_pattern_leads_to_no_win() {
    fn test<const N: usize>(sample: &Sample) -> usize {
        let maze = BitMaze::<N>::new(&sample.maze);
        let mut patterns = Patterns::new(&maze);
        while patterns.next_placings(&maze).is_some() {
            patterns
                .grow(&maze, maze.position(sample.start()), &mut |_| true)
                .unwrap();
        }
        count_killed(sample, &maze, |step, motion| patterns.kills(step, motion))
    }
    assert_prunes(|sample| in_fewest_words!(&sample.maze, test(sample)).unwrap());
}

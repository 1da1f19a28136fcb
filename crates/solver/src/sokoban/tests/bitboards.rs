//! The quick ways of moving and flooding give what the plain board does.

use std::collections::HashSet;

use rpg_extreme_engine::rules::Dir;

use super::sample::{Sample, on_samples};
use crate::sokoban::board::{
    BitMaze, Bits, Hauls, Maze, Motion, Position, Region, every_push, in_fewest_words,
};

fn on_positions(test: impl Fn(&Maze, &Position)) {
    on_samples(
        100,
        4,
        |Sample {
             maze, positions, ..
         }| {
            for solved in positions.iter().step_by(7) {
                test(maze, &solved.position);
            }
        },
    );
}

#[test]
fn a_bitboard_counts_and_shifts_as_its_squares_do() {
    fn test<const N: usize>(maze: &Maze, position: &Position) {
        let bits = BitMaze::<N>::new(maze);
        let mut squares = Region::reach_of(maze, position).squares;
        squares.sort_unstable();
        let set = bits.set(squares.iter().copied());
        let mut listed = Vec::new();
        set.each(|bit| {
            assert!(set.has(bit));
            assert_eq!(set.count_below(bit), listed.len());
            listed.push(bits.squares[bit as usize]);
        });
        assert_eq!(listed, squares);
        assert_eq!(set.count(), squares.len());
        assert_eq!(set.first().map(Bits::one), Some(bits.set([squares[0]])));
        for dir in Dir::ALL {
            let shifted = squares.iter().map(|&sq| maze.next(sq, dir));
            let on_floor = bits.set(shifted.filter(|&sq| sq != maze.wall()));
            assert_eq!(bits.shifted(set, dir) & bits.floor, on_floor);
        }
    }
    on_positions(|maze, position| in_fewest_words!(maze, test(maze, position)).unwrap());
}

#[test]
fn a_bitboard_floods_as_the_plain_board_does() {
    fn test<const N: usize>(maze: &Maze, position: &Position) {
        let bits = BitMaze::<N>::new(maze);
        let reach = bits.set(Region::reach_of(maze, position).squares);
        assert_eq!(bits.position(position).reach, reach);
        let free = bits.floor & !bits.set(position.crates());
        let areas = Hauls::new(maze).survey(maze, position);
        assert_eq!(bits.areas(free).count(), areas);
        assert!((1..=areas).contains(&bits.estimate_areas(free)));
    }
    on_positions(|maze, position| in_fewest_words!(maze, test(maze, position)).unwrap());
}

/// What one push or pull onto a live square leads to.
fn children(maze: &Maze, position: &Position, motion: Motion) -> Vec<Position> {
    let reach = Region::reach_of(maze, position);
    let mut children = Vec::new();
    for push in every_push(position.crates()).filter(|&push| maze.is_live(maze.ahead(push))) {
        let mut child = position.clone();
        match motion {
            Motion::Push if reach.allows(maze, position, push) => child.push(maze, push),
            Motion::Pull if reach.allows_pull(maze, push) => child.pull(maze, push),
            Motion::Push | Motion::Pull => continue,
        }
        children.push(child);
    }
    children
}

#[test]
fn a_bitboard_has_the_moves_of_the_plain_board() {
    fn test<const N: usize>(maze: &Maze, position: &Position) {
        let bits = BitMaze::<N>::new(maze);
        let before = bits.position(position);
        for motion in [Motion::Push, Motion::Pull] {
            let mut found = HashSet::new();
            bits.each_move(before, before.crates, motion, |step| {
                found.insert(bits.after(before, step));
            });
            let plain = children(maze, position, motion);
            assert_eq!(
                found,
                plain.iter().map(|child| bits.position(child)).collect()
            );
        }
    }
    on_positions(|maze, position| in_fewest_words!(maze, test(maze, position)).unwrap());
}

#[test]
fn one_survey_tells_the_areas_after_any_haul() {
    on_positions(|maze, position| {
        let reach = Region::reach_of(maze, position);
        let mut hauls = Hauls::new(maze);
        let areas = hauls.survey(maze, position);
        for from in position.crates() {
            let Some(side) = reach.grip(maze, position, from, Motion::Push) else {
                continue;
            };
            let mut lifted = position.clone();
            lifted.toggle(from);
            hauls.find(maze, &lifted, from, side, Motion::Push, |_| true);
            let untouched = areas - usize::from(hauls.landings[0].areas);
            for landing in &hauls.landings {
                lifted.toggle(landing.sq);
                let flooded = Hauls::new(maze).survey(maze, &lifted);
                assert_eq!(untouched + usize::from(landing.areas), flooded);
                lifted.toggle(landing.sq);
            }
        }
    });
}

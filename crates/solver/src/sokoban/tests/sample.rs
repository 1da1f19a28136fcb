//! Small rooms on boards of every bitboard width, with all their positions solved by brute force.

use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Draft, Level, Occupant, Rules,
        census::{Case, Census},
    },
    rules::{Cell, Dir, Grid, Terrain},
    turn::{Game, brute_force},
};

use crate::{
    dice::Dice,
    sokoban::board::{Maze, Position, PositionTable, Region, every_push, words_needed},
};

/// Columns and rows of floor to the left of the room and above it. They are walled off, so they
/// change nothing but where the room's squares fall among the words.
const PADDINGS: [[i32; 2]; 8] = [
    [0, 0],
    [3, 2],
    [6, 5],
    [19, 0],
    [9, 8],
    [26, 1],
    [17, 8],
    [46, 0],
];

pub(super) struct Sample {
    /// Without the padding.
    pub level: Level,
    pub maze: Maze,
    /// All that pushes lead to. The first is the start.
    pub positions: Vec<Solved>,
}

pub(super) struct Solved {
    pub position: Position,
    pub children: Vec<usize>,
    /// None if it is lost.
    pub pushes_left: Option<usize>,
}

/// Runs `test` on so many samples, of which a third must be winnable and a sixth lost.
#[track_caller]
pub(super) fn on_samples(cases: u32, most_crates: usize, test: impl Fn(&Sample)) {
    let samples = (any::<u64>(), prop::sample::select(&PADDINGS[..]));
    let census = Census::take(cases, samples, |(seed, padding)| {
        let sample = Sample::new(room(seed, most_crates), padding);
        test(&sample);
        Ok(Case::winnable_if(sample.least_pushes().is_some()))
    });
    census.assert_at_least(Census {
        winnable: cases / 3,
        lost: cases / 6,
        run: cases,
    });
}

/// Its goals are where a random walk leaves the crates, but for one that may be moved.
fn room(seed: u64, most_crates: usize) -> Level {
    let mut dice = Dice::new(seed);
    let mut draft = Draft::filled(Rules::Sokoban, 5, 5, Terrain::Floor);
    let mut cells: Vec<Cell> = draft.terrain.cells().collect();
    dice.shuffle(&mut cells);
    for cell in cells.drain(..dice.between(2, 6)) {
        draft.terrain[cell] = Terrain::Wall;
    }
    draft.put(cells.remove(0), Terrain::Floor, Some(Occupant::Player));
    // Crates along the walls are nearly always stuck, which would test little.
    cells[..12].sort_by_key(|&cell| draft.terrain.is_edge(cell));
    for &cell in &cells[..dice.between(2, most_crates)] {
        draft.put(cell, Terrain::Goal, Some(Occupant::Crate));
    }
    let unmoved = draft.resized([1; 4], Terrain::Wall).validate().unwrap();
    let walk: Vec<Dir> = (0..100).filter_map(|_| dice.pick(&Dir::ALL)).collect();
    let game = Game::replay(&unmoved, &walk);
    let mut goals: Vec<Cell> = game.occupants().map(|(cell, _)| cell).collect();
    let elsewhere = cells[dice.below(cells.len())].shifted(1, 1);
    if !dice.one_in(4) && !goals.contains(&elsewhere) {
        goals[0] = elsewhere;
    }
    with_goals(&unmoved, goals).unwrap()
}

pub(crate) fn with_goals(level: &Level, goals: impl IntoIterator<Item = Cell>) -> Option<Level> {
    let mut draft = level.draft().clone();
    for goal in level.draft().goals() {
        draft.terrain[goal] = Terrain::Floor;
    }
    for goal in goals {
        draft.terrain[goal] = Terrain::Goal;
    }
    draft.validate().ok()
}

impl Sample {
    fn new(level: Level, [left, top]: [i32; 2]) -> Self {
        let padded = level.draft().resized([left, 0, top, 0], Terrain::Floor);
        let terrain = &padded.terrain;
        let open = Grid::from_fn(terrain.rows(), terrain.cols(), |cell| terrain.is_open(cell));
        let maze = Maze::new(&open, |cell| terrain[cell] == Terrain::Goal);
        let crates = padded.crates().map(|cell| maze.square_at[cell]);
        let worker = maze.square_at[level.start().shifted(top, left)];
        let positions = solve_all(&maze, Position::new(&maze, crates, worker));
        Self {
            level,
            maze,
            positions,
        }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0].position
    }

    /// Even a level that starts solved needs a push.
    pub fn least_pushes(&self) -> Option<usize> {
        least_after(&self.positions, 0)
    }
}

fn least_after(positions: &[Solved], index: usize) -> Option<usize> {
    let children = positions[index].children.iter();
    let least = children
        .filter_map(|&child| positions[child].pushes_left)
        .min()?;
    Some(1 + least)
}

fn solve_all(maze: &Maze, start: Position) -> Vec<Solved> {
    let mut table = PositionTable::new(maze.words());
    let mut scratch = Region::new(maze);
    table.add(start.bits(), scratch.set_to_reach(maze, &start), ());
    let mut queue = std::collections::VecDeque::from([start]);
    let mut positions = Vec::new();
    while let Some(position) = queue.pop_front() {
        let reach = Region::reach_of(maze, &position);
        let mut children = Vec::new();
        for push in every_push(position.crates()) {
            if reach.has(maze.behind(push)) && position.is_free(maze.ahead(push)) {
                let mut child = position.clone();
                child.push(maze, push);
                let added = table.add(child.bits(), scratch.set_to_reach(maze, &child), ());
                children.push(added.id as usize);
                if added.is_new {
                    queue.push_back(child);
                }
            }
        }
        positions.push(Solved {
            pushes_left: position.is_solved(maze).then_some(0),
            position,
            children,
        });
    }
    for pushes in 1.. {
        let is_open = |&index: &usize| positions[index].pushes_left.is_none();
        let is_due = |&index: &usize| least_after(&positions, index) == Some(pushes);
        let layer: Vec<usize> = (0..positions.len())
            .filter(is_open)
            .filter(is_due)
            .collect();
        if layer.is_empty() {
            break;
        }
        for index in layer {
            positions[index].pushes_left = Some(pushes);
        }
    }
    positions
}

#[test]
fn the_samples_are_solved_as_the_real_game_is() {
    on_samples(60, 3, |sample| {
        assert_eq!(
            sample.least_pushes(),
            brute_force::best_score(&sample.level, &[])
        );
    });
}

#[test]
fn the_paddings_give_every_width_of_bitboard() {
    let words = PADDINGS.map(|padding| words_needed(&Sample::new(room(0, 2), padding).maze));
    assert_eq!(words, [1, 2, 3, 3, 4, 5, 6, 6].map(Some));
}

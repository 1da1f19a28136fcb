//! Sokoban inputs. The worker first pushes at random, and the goals are then laid where the crates
//! came to rest, so that games are won, nearly won, and played on after the win.

use super::size::Size;
use crate::{
    level::{Draft, Occupant, Rules},
    rules::{Cell, Dir, Terrain},
    solver::Dice,
    turn::Game,
};

const LEAST_SIDE: usize = 4;
const LARGEST_SIDE: usize = 15;
const MOST_MOVES: usize = 50;

pub(super) fn make(dice: &mut Dice, size: Size) -> Vec<Draft> {
    let count = match size {
        Size::Least => 1,
        Size::Small => dice.between(1, 4),
        // Enough for a game's number to have two digits.
        Size::Largest => 12,
    };
    let mut games = Vec::new();
    while games.len() < count {
        games.extend(game(dice, size));
    }
    games
}

/// None if it would start complete.
fn game(dice: &mut Dice, size: Size) -> Option<Draft> {
    let mut draft = warehouse(dice, size);
    let length = match size {
        Size::Largest => MOST_MOVES,
        Size::Least | Size::Small => dice.between(1, 20),
    };
    let mut game = Game::new(&draft.clone().validate().ok()?);
    while draft.info.moves.len() < length {
        let dir = next_move(dice, &game);
        draft.info.moves.push(dir);
        game.play(dir);
    }
    if !dice.one_in(4) {
        lay_goals_under_crates(dice, &mut draft, &game);
    }
    if dice.one_in(2) {
        for _ in 0..dice.between(1, 8) {
            draft.info.moves.push(Dir::ALL[dice.below(4)]);
        }
    }
    draft.info.moves.truncate(MOST_MOVES);
    let has_loose_crate = draft
        .crates()
        .any(|cell| draft.terrain[cell] != Terrain::Goal);
    has_loose_crate.then_some(draft)
}

/// A walled room with a worker, crates, as many goals, and a few more walls.
fn warehouse(dice: &mut Dice, size: Size) -> Draft {
    let mut side = || match size {
        Size::Least => LEAST_SIDE,
        Size::Small => dice.between(LEAST_SIDE, 9),
        Size::Largest => LARGEST_SIDE,
    };
    let mut draft = Draft::filled(Rules::Sokoban, side(), side(), Terrain::Wall);
    let mut inside: Vec<Cell> = draft
        .terrain
        .cells()
        .filter(|&cell| !draft.terrain.is_edge(cell))
        .collect();
    dice.shuffle(&mut inside);
    let walls = dice.between(0, inside.len() / 6);
    inside.truncate(inside.len() - walls);
    for &cell in &inside {
        draft.terrain[cell] = Terrain::Floor;
    }
    let crates = dice.between(1, inside.len() / 3);
    draft.occupants.insert(inside[0], Occupant::Player);
    for &cell in &inside[1..=crates] {
        draft.occupants.insert(cell, Occupant::Crate);
    }
    dice.shuffle(&mut inside);
    for &cell in &inside[..crates] {
        draft.terrain[cell] = Terrain::Goal;
    }
    draft
}

/// More often than not at a crate beside the worker, whether or not it can be pushed.
fn next_move(dice: &mut Dice, game: &Game) -> Dir {
    let mut at_crates = Dir::ALL.to_vec();
    at_crates.retain(|&dir| game.occupant(game.position().toward(dir)).is_some());
    match dice.pick(&at_crates) {
        Some(dir) if dice.one_in(2) => dir,
        _ => Dir::ALL[dice.below(4)],
    }
}

/// Sometimes the worker ends on the last free goal, which must not count as complete.
fn lay_goals_under_crates(dice: &mut Dice, draft: &mut Draft, game: &Game) {
    let mut goals = Vec::new();
    for cell in draft.terrain.cells() {
        if draft.terrain[cell] == Terrain::Goal {
            draft.terrain[cell] = Terrain::Floor;
        }
        if game.occupant(cell) == Some(&Occupant::Crate) {
            goals.push(cell);
        }
    }
    if dice.one_in(4) {
        goals[0] = game.position();
    }
    for cell in goals {
        draft.terrain[cell] = Terrain::Goal;
    }
}

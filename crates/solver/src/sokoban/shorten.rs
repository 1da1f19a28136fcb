//! Shortens a solution by solving stretches of it again, exactly, with the crates that rest
//! meanwhile as walls.
//!
//! Each stretch ends in the same position as before, so the whole is still a win. It proves nothing
//! about the whole.

use super::{
    fewest::Fewest,
    maze::{Board, Maze, Push},
    pruner::Pruner,
};
use crate::{
    bits::{has_bit, ones},
    search::budget::{Meter, Pause},
};

/// Goes over the solution once, in stretches of `span` pushes.
pub(super) fn shorten(
    maze: &Maze,
    start: &Board,
    pushes: &mut Vec<Push>,
    span: usize,
    meter: &mut Meter,
) {
    let mut board = start.clone();
    let mut at = 0;
    while at + 1 < pushes.len() && meter.is_running() {
        let end = pushes.len().min(at + span);
        if let Some(better) = solve_again(
            maze,
            &board,
            &pushes[at..end],
            pushes.get(end).copied(),
            meter,
        ) {
            pushes.splice(at..end, better);
        }
        for &push in pushes.iter().skip(at).take(span / 2) {
            board.push(maze, push);
        }
        at += span / 2;
    }
}

fn solve_again(
    maze: &Maze,
    before: &Board,
    stretch: &[Push],
    next: Option<Push>,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let mut after = before.clone();
    let mut resting = before.clone();
    for &push in stretch {
        after.push(maze, push);
        if resting.has_crate(push.0) {
            resting.toggle(push.0);
        }
    }
    let cell = |sq| maze.cells[sq as usize];
    let inside = maze.squares.flood([cell(before.player)], |cell| {
        resting.is_free(maze.squares[cell])
    });
    let small = Maze::new(&inside, |cell| has_bit(&after.crates, maze.squares[cell]));
    let within = |sq| small.squares[cell(sq)];
    let start = Board::new(
        &small,
        ones(&before.crates)
            .filter(|&sq| resting.is_free(sq))
            .map(within),
        within(before.player),
    );
    let finish = next.map(|(sq, way)| within(maze.behind(sq, way)));
    meter.spend(maze.size() * (4 + 2 * small.goals.len()));
    let steps = (stretch.len() * maze.size() * 100) as u64;
    let Pause::Found(better) = Fewest::new(&small, &start, finish).run(
        &mut Pruner::new(&small, meter.memory),
        meter,
        steps,
        stretch.len(),
    ) else {
        return None;
    };
    Some(
        better
            .into_iter()
            .map(|(sq, way)| (maze.squares[small.cells[sq as usize]], way))
            .collect(),
    )
}

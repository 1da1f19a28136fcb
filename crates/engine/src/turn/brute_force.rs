//! The right answers for the tests of the solvers, found by trying every move of the real game in
//! every position.

use std::{
    collections::{HashSet, VecDeque},
    hash::Hash,
};

use super::game::Game;
use crate::{
    level::{Level, Objective},
    rules::Dir,
};

/// The best score of a win after `played`: the most HP, or the fewest turns or pushes still to come.
pub fn best_score(level: &Level, played: &[Dir]) -> Option<usize> {
    if level.rules().objective() == Objective::Hp {
        most_hp(&mut Game::replay(level, played))
    } else {
        least(level, played, Game::score)
    }
}

/// The least `cost` that a win still adds. No move may add more than 1 to it.
pub fn least(level: &Level, played: &[Dir], cost: fn(&Game) -> usize) -> Option<usize> {
    let mut game = Game::replay(level, played);
    let before = cost(&game);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([played[..game.turns()].to_vec()]);
    let mut line = played[..game.turns()].to_vec();
    while let Some(moves) = queue.pop_front() {
        let shared = line
            .iter()
            .zip(&moves)
            .take_while(|(one, other)| one == other)
            .count();
        game.rewind(shared);
        game.play_all(&moves[shared..]);
        line = moves;
        if game.winning_score().is_some() {
            return Some(cost(&game) - before);
        }
        if game.is_over() || !seen.insert(position_of(&game)) {
            continue;
        }
        for dir in Dir::ALL {
            let so_far = cost(&game);
            game.play(dir);
            let next = [&line[..], &[dir]].concat();
            if cost(&game) == so_far {
                queue.push_front(next);
            } else {
                queue.push_back(next);
            }
            game.rewind(line.len());
        }
    }
    None
}

fn most_hp(game: &mut Game) -> Option<usize> {
    let first_turn = game.turns();
    let mut seen = HashSet::new();
    let mut best = game.winning_score();
    // For each turn of the line, how many of the moves have been tried.
    let mut tried = vec![0];
    while let Some(count) = tried.last_mut() {
        let next = Dir::ALL.get(*count).filter(|_| !game.is_over());
        *count += 1;
        if let Some(&dir) = next {
            game.play(dir);
            best = best.max(game.winning_score());
            if seen.insert(position_of(game)) {
                tried.push(0);
            }
        } else {
            tried.pop();
        }
        game.rewind(first_turn + tried.len().saturating_sub(1));
    }
    best
}

/// All that tells one position from another.
pub fn position_of(game: &Game) -> impl Eq + Hash + use<> {
    let draft = game.level().draft();
    let at = |cell| {
        (
            game.occupant(cell).map(std::mem::discriminant),
            game.terrain(cell),
        )
    };
    let cells: Vec<_> = draft.terrain.cells().map(at).collect();
    let sales: Vec<u32> = (0..draft.floor_count())
        .map(|floor| game.sales(floor))
        .collect();
    (game.position(), game.hero(), cells, sales)
}

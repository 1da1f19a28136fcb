//! Where a win under the classic rules lost its HP.
//!
//! At each point of a game, the solver can say the most HP that a win from there would leave. If that
//! is 500 before a fight and 420 after it, the fight was a mistake that cost 80.
//!
//! Asking at every decision would take hundreds of searches. So the stretch of the game that lost the
//! most is halved again and again, until it is a single decision.

use rpg_extreme_engine::{
    level::Level,
    rules::Dir,
    turn::{Game, Happening},
};
use serde::{Deserialize, Serialize};

use crate::{
    search::{control::Control, options::Options},
    solve::solve,
};

const MOST_MISTAKES: usize = 5;
const MOST_SEARCHES: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The best win that is known, from the start, and the HP that it leaves.
    pub best: Vec<Dir>,
    pub best_hp: u32,
    /// Whether every figure is proven. Otherwise they are the best that was found.
    pub is_proven: bool,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Counted from 1.
    pub turn: usize,
    pub what: Happening,
    /// The first thing that the best route from just before it does.
    pub instead: Option<Happening>,
    /// How much less HP the best win leaves after it than before it.
    pub cost: u32,
}

#[derive(Clone, Copy)]
struct Decision {
    turn: usize,
    what: Happening,
}

/// The best that is known from just before a decision.
struct Outlook {
    /// An index into the decisions. One past the last stands for the end of the game.
    decision: usize,
    hp: u32,
    /// From the start of the game.
    line: Vec<Dir>,
}

/// None unless `win` wins. `options` limit each search.
pub fn review(level: &Level, win: &[Dir], options: &Options, control: &Control) -> Option<Review> {
    let game = Game::replay(level, win);
    let decisions = decisions_in(&game);
    let end = Outlook {
        decision: decisions.len(),
        hp: game.winning_score()? as u32,
        line: win.to_vec(),
    };
    let mut is_proven = true;
    let mut outlook_at = |decision: usize, known: &[Dir]| {
        let turns = if decision == 0 {
            0
        } else {
            decisions[decision].turn - 1
        };
        let options = Options {
            optimal: true,
            start: Some(known[turns..].to_vec()),
            ..options.clone()
        };
        let verdict = solve(level, &win[..turns], &options, control);
        let route = verdict.route()?;
        is_proven &= route.optimal;
        Some(Outlook {
            decision,
            hp: route.hp?,
            line: [&win[..turns], &route.moves].concat(),
        })
    };
    let own_score = Game::replay(level, level.moves()).winning_score();
    let is_own_better = own_score.is_some_and(|hp| hp > end.hp as usize);
    let first = outlook_at(0, if is_own_better { level.moves() } else { win })?;
    let mut outlooks = vec![first, end];
    for _ in 0..MOST_SEARCHES {
        let is_wide = |&index: &usize| outlooks[index + 1].decision - outlooks[index].decision > 1;
        let Some(index) = greatest_falls(&outlooks).into_iter().find(is_wide) else {
            break;
        };
        if control.is_cancelled() {
            return None;
        }
        let later = &outlooks[index + 1];
        let halfway = outlooks[index].decision.midpoint(later.decision);
        let middle = outlook_at(halfway, &later.line)?;
        // A win from a later turn is also a win from each turn before it.
        for earlier in &mut outlooks[..=index] {
            if earlier.hp < middle.hp {
                earlier.hp = middle.hp;
                earlier.line.clone_from(&middle.line);
            }
        }
        outlooks.insert(index + 1, middle);
    }
    let mistakes = greatest_falls(&outlooks).into_iter().filter_map(|index| {
        let before = &outlooks[index];
        let after = &outlooks[index + 1];
        let Decision { turn, what } = decisions[before.decision];
        let mistake = Mistake {
            turn,
            what,
            instead: first_decision_or_box(level, &before.line, turn),
            cost: before.hp - after.hp,
        };
        (after.decision == before.decision + 1).then_some(mistake)
    });
    Some(Review {
        mistakes: mistakes.collect(),
        best: outlooks[0].line.clone(),
        best_hp: outlooks[0].hp,
        is_proven,
    })
}

/// In `line`, from `turn` on.
fn first_decision_or_box(level: &Level, line: &[Dir], turn: usize) -> Option<Happening> {
    let game = Game::replay(level, line);
    let counts = |it: &&Happening| is_decision(it) || matches!(it, Happening::Looted { .. });
    let mut happenings = (turn..=game.turns()).flat_map(|turn| game.happenings(turn));
    happenings.find(counts).copied()
}

/// The indices of the outlooks after which the HP falls most, the greatest fall first.
fn greatest_falls(outlooks: &[Outlook]) -> Vec<usize> {
    let fall = |index: usize| outlooks[index].hp - outlooks[index + 1].hp;
    let mut indices: Vec<usize> = (0..outlooks.len() - 1)
        .filter(|&index| fall(index) > 0)
        .collect();
    indices.sort_by_key(|&index| std::cmp::Reverse(fall(index)));
    indices.truncate(MOST_MISTAKES);
    indices
}

/// Whether it can have lost HP. Taking a box never does.
fn is_decision(happening: &Happening) -> bool {
    matches!(
        happening,
        Happening::Fought { .. }
            | Happening::Unlocked { .. }
            | Happening::Bought { .. }
            | Happening::Trapped { .. }
            | Happening::Stung { .. }
            | Happening::Pushed { .. }
    )
}

fn decisions_in(game: &Game) -> Vec<Decision> {
    let decision_of = |turn| game.happenings(turn).iter().copied().find(is_decision);
    (1..=game.turns())
        .filter_map(|turn| decision_of(turn).map(|what| Decision { turn, what }))
        .collect()
}

//! What each fight, door and sale in reach would cost at best, under the classic rules. Every figure
//! is a proof, so a position that is too large for one gets no figures.

use rpg_extreme_engine::{
    level::{Level, Occupant},
    rules::{Cell, Dir, Terrain},
    turn::{Game, Outcome},
};
use serde::{Deserialize, Serialize};

use super::following::follow_wins;
use crate::{
    plan::{Follower, Plan, PlanStep},
    search::{
        control::Control,
        options::{Options, Route, Verdict},
    },
    solve::solve,
};

/// For one proof: about a second.
const STEPS_FOR_A_PROOF: u64 = 150_000_000;
const STEPS_FOR_ALL_CHOICES: u64 = 4 * STEPS_FOR_A_PROOF;
const MEMORY: usize = 512 << 20;
const MOST_CHOICES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choices {
    /// Not even the position itself could be proven.
    TooLarge,
    Lost,
    Proven {
        /// The win from here that leaves the most HP.
        best: Route,
        /// The best first. Equals are in the order in which `best` makes them.
        choices: Vec<Choice>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Of the monster, door or shop.
    pub cell: Cell,
    /// The walk there, and the step itself.
    pub moves: Vec<Dir>,
    pub consequence: Consequence,
}

/// The best that can follow a choice. A better one is less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Consequence {
    /// So much less HP at the win than after the best choice.
    Costs(u32),
    Unproven,
    Loses,
}

/// After `played`, in a game that is not over. `known` are wins from the start, which speed the proofs.
pub fn weigh_choices(
    level: &Level,
    played: &[Dir],
    known: &[Vec<Dir>],
    control: &Control,
) -> Choices {
    let start = follow_wins(level, played, known).map(|route| route.moves);
    let best = match prove(level, played, start, STEPS_FOR_A_PROOF, control) {
        Verdict::Solved(route) if route.optimal => route,
        Verdict::Unsolvable => return Choices::Lost,
        Verdict::Solved(_) | Verdict::Unknown => return Choices::TooLarge,
    };
    let mut choices = in_reach(&mut Game::replay(level, played));
    if choices.len() > MOST_CHOICES {
        return Choices::TooLarge;
    }
    let hp = best.score() as u32;
    let win = [played, &best.moves].concat();
    let last_step = control.progress().steps + STEPS_FOR_ALL_CHOICES;
    for choice in &mut choices {
        let steps = last_step.saturating_sub(control.progress().steps);
        let line = [played, &choice.moves].concat();
        choice.consequence = consequence_after(level, &line, &win, hp, steps, control);
    }
    let plan = Plan::of(&Game::replay(level, &win));
    choices.sort_by_cached_key(|choice| {
        let turn = next_turn_at(&plan, choice.cell, played.len()).unwrap_or(usize::MAX);
        (choice.consequence, turn, choice.moves.len())
    });
    Choices::Proven { best, choices }
}

fn next_turn_at(plan: &Plan, cell: Cell, now: usize) -> Option<usize> {
    let mut steps = plan.steps.iter();
    let step = steps.find(|step| step.cell == cell && step.turn > now)?;
    Some(step.turn)
}

/// `win` leaves `most_hp`, which no win after `line` can beat.
fn consequence_after(
    level: &Level,
    line: &[Dir],
    win: &[Dir],
    most_hp: u32,
    steps: u64,
    control: &Control,
) -> Consequence {
    let followed = follow_wins(level, line, &[win.to_vec()]);
    if followed
        .as_ref()
        .is_some_and(|route| route.hp == Some(most_hp))
    {
        return Consequence::Costs(0);
    }
    let start = followed.map(|route| route.moves);
    match prove(level, line, start, steps.min(STEPS_FOR_A_PROOF), control) {
        Verdict::Solved(route) if route.optimal || route.hp == Some(most_hp) => {
            Consequence::Costs(most_hp.saturating_sub(route.score() as u32))
        }
        Verdict::Unsolvable => Consequence::Loses,
        Verdict::Solved(_) | Verdict::Unknown => Consequence::Unproven,
    }
}

fn prove(
    level: &Level,
    played: &[Dir],
    start: Option<Vec<Dir>>,
    steps: u64,
    control: &Control,
) -> Verdict {
    let options = Options {
        optimal: true,
        start,
        time: None,
        steps: Some(steps),
        memory: MEMORY,
        needs_proof: true,
        ..Options::default()
    };
    solve(level, played, &options, control)
}

/// All that the hero can fight, open or buy next. It stops at one more than [`MOST_CHOICES`].
fn in_reach(game: &mut Game) -> Vec<Choice> {
    let follower = Follower::new(game);
    let made = Plan::of(game);
    let mut choices = Vec::new();
    for cell in at_the_edge(game) {
        if choices.len() > MOST_CHOICES {
            break;
        }
        let mut plan = made.clone();
        plan.steps.extend(PlanStep::at(game.level(), cell));
        let followed = follower.follow(&plan);
        let moves = if followed.failures.is_empty() {
            Some(followed.moves)
        } else {
            fatal_walk(game, cell)
        };
        choices.extend(moves.map(|moves| Choice {
            cell,
            moves,
            consequence: Consequence::Unproven,
        }));
    }
    choices
}

/// The monsters, doors and shops that no other of them, and no seal, keeps the hero from.
fn at_the_edge(game: &Game) -> Vec<Cell> {
    let is_choice = |cell| {
        matches!(
            game.occupant(cell),
            Some(Occupant::Monster(_) | Occupant::Door(_) | Occupant::Shop(_))
        )
    };
    let level = game.level();
    let reached = level.terrain().flood_by([game.position()], |cell, dir| {
        let next = cell.toward(dir);
        let terrain = game.terrain(next);
        let is_free = terrain.is_open() && terrain != Terrain::Seal && !is_choice(next);
        is_free.then(|| level.fixtures().landing(next))
    });
    let is_beside = |cell: Cell| {
        cell.neighbours()
            .iter()
            .any(|&next| reached.get(next) == Some(&true))
    };
    let cells = level.draft().occupants.keys().copied();
    cells
        .filter(|&cell| is_choice(cell) && is_beside(cell))
        .collect()
}

/// The follower takes no fight that kills, but the player can.
fn fatal_walk(game: &mut Game, monster: Cell) -> Option<Vec<Dir>> {
    game.occupant(monster)?.monster()?;
    let moves = game.way_to(monster)?;
    let turns = game.turns();
    game.play_all(&moves);
    let is_fatal = game.outcome() == Outcome::Dead;
    game.rewind(turns);
    is_fatal.then_some(moves)
}

//! The real game, on which the player's run is played again with a change.
//!
//! The player's own walks are kept move for move wherever they still do what they did. Only the new
//! ways between steps are left to the plan's follower.

use rpg_extreme_engine::{
    rules::Dir,
    turn::{Game, Happening},
};

use super::{
    edit::Stop,
    run::{Leg, Run, tolls_in, total},
};
use crate::plan::{Deed, Follower, Plan, PlanStep};

/// In turns played: about a second.
const MOST_WORK: usize = 600_000;
/// The follower takes as long as one turn to set up, or to walk over, this many cells.
const CELLS_FOR_A_TURN: usize = 16;

pub struct Stage<'a> {
    run: &'a Run,
    pub game: Game,
    /// All that `game` has played.
    pub moves: Vec<Dir>,
    /// In turns played, or their worth.
    work: usize,
}

impl<'a> Stage<'a> {
    pub fn new(run: &'a Run, mut game: Game) -> Self {
        game.rewind(0);
        Self {
            run,
            game,
            moves: Vec::new(),
            work: 0,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.work >= MOST_WORK + self.work_for_one_tip()
    }

    pub fn is_half_spent(&self) -> bool {
        self.work >= MOST_WORK / 2
    }

    /// However long the game is, there is room to play it a few times.
    fn work_for_one_tip(&self) -> usize {
        4 * self.run.moves.len()
    }

    /// How many of the first moves are the player's.
    pub fn shared_turns(&self) -> usize {
        let pairs = self.moves.iter().zip(&self.run.moves);
        pairs.take_while(|(new, own)| new == own).count()
    }

    /// Goes to the player's position before this leg.
    pub fn go_to(&mut self, leg: usize) {
        let run = self.run;
        let turns = run.legs[leg].moves.start;
        self.rewind(turns.min(self.shared_turns()));
        self.play(&run.moves[self.moves.len()..turns]);
    }

    /// Makes the player's own moves for a leg, if they do what they did and hurt no more. Says
    /// whether it made them.
    pub fn walk_as_player(&mut self, leg: &Leg) -> bool {
        if self.game.position() != leg.from {
            return false;
        }
        let run = self.run;
        let start = self.moves.len();
        self.play(&run.moves[leg.moves.clone()]);
        let end = start + leg.moves.len();
        let is_same = self.moves.len() == end
            && (start + 1..end).all(|turn| !self.has_step(turn))
            && self.has_step(end)
            && self.game.position() == leg.to
            && total(&tolls_in(&self.game, start..end, leg.from)) <= total(&leg.tolls);
        if !is_same {
            self.rewind(start);
        }
        is_same
    }

    /// Makes a step by the least harmful way. Says whether there was one.
    pub fn walk_afresh(&mut self, stop: Stop) -> bool {
        let level = self.game.level();
        self.work += level.terrain().rows() * level.terrain().cols() / CELLS_FOR_A_TURN;
        self.work += self.moves.len() / CELLS_FOR_A_TURN;
        let own = stop.leg.map(|leg| self.run.legs[leg].step);
        let cell = own.map_or(self.run.layout.cell(stop.place), |step| step.cell);
        let Some(step) = PlanStep::at(level, cell).filter(|_| !is_push(own)).or(own) else {
            return false;
        };
        // The follower counts the sales that are made already, so they must be in its plan.
        let mut plan = Plan::of(&self.game);
        plan.steps.push(step);
        let most_cells = MOST_WORK * CELLS_FOR_A_TURN;
        let mut cells_left = most_cells;
        let followed = Follower::new(&self.game).follow_within(&plan, &mut cells_left);
        self.work += (most_cells - cells_left) / CELLS_FOR_A_TURN;
        self.play(&followed.moves);
        followed.failures.is_empty()
    }

    /// Whether a turn, counted from 1, did more than walk.
    fn has_step(&self, turn: usize) -> bool {
        self.game.happenings(turn).iter().any(|happening| {
            let is_repeatable = matches!(
                happening,
                Happening::Bought { .. } | Happening::Pushed { .. }
            );
            is_repeatable || happening.cleared().is_some()
        })
    }

    fn play(&mut self, moves: &[Dir]) {
        self.game.play_all(moves);
        let played = self.game.turns() - self.moves.len();
        self.moves.extend(&moves[..played]);
        self.work += played;
    }

    fn rewind(&mut self, turns: usize) {
        self.game.rewind(turns);
        self.moves.truncate(turns);
    }
}

fn is_push(step: Option<PlanStep>) -> bool {
    step.is_some_and(|step| matches!(step.deed, Deed::Push(_)))
}

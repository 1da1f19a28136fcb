//! An order of packing, and how far a position has come in it.

use super::haul_list::Haul;
use crate::{
    bits::{flip_bit, has_bit, ones},
    sokoban::board::{Maze, Position, Square},
};

pub(super) struct Plan {
    /// Sets of squares to have filled, each one haul from the next. The first is the goals and the
    /// last is empty, so a stage's index is how many are left after it.
    stages: Vec<Vec<u64>>,
    /// The stages that all the crates fill, or would with one more square.
    close: Vec<CloseStage>,
    /// The same without the lifted crate, as far as the first that is filled.
    close_without_lifted: Vec<CloseStage>,
}

#[derive(Clone, Copy)]
struct CloseStage {
    index: usize,
    missing: Option<Square>,
}

impl Plan {
    /// From the `hauls` that emptied the goals. A crate that was hauled to a sink left the board.
    pub fn new(maze: &Maze, hauls: &[Haul], is_sink: impl Fn(Square) -> bool) -> Self {
        let mut filled = maze.goal_bits.clone();
        let mut stages = vec![filled.clone()];
        for haul in hauls {
            flip_bit(&mut filled, haul.from);
            if !is_sink(haul.to) {
                flip_bit(&mut filled, haul.to);
            }
            stages.push(filled.clone());
        }
        // The crates that never left are packed first, in any order.
        for sq in ones(&filled.clone()) {
            flip_bit(&mut filled, sq);
            stages.push(filled.clone());
        }
        Self {
            stages,
            close: Vec::new(),
            close_without_lifted: Vec::new(),
        }
    }

    pub fn survey(&mut self, position: &Position) {
        self.close.clear();
        for (index, stage) in self.stages.iter().enumerate() {
            let mut unfilled = ones(stage).filter(|&sq| position.is_free(sq));
            let missing = unfilled.next();
            if unfilled.next().is_none() {
                self.close.push(CloseStage { index, missing });
            }
        }
    }

    pub fn lift(&mut self, from: Square) {
        self.close_without_lifted.clear();
        for mut stage in self.close.iter().copied() {
            if has_bit(&self.stages[stage.index], from) {
                if stage.missing.is_some() {
                    continue;
                }
                stage.missing = Some(from);
            }
            self.close_without_lifted.push(stage);
            if stage.missing.is_none() {
                return;
            }
        }
    }

    /// With the lifted crate on `sq`.
    #[inline]
    pub fn stages_left(&self, sq: Square) -> usize {
        let is_filled = |stage: &&CloseStage| stage.missing.is_none_or(|missing| missing == sq);
        let best = self.close_without_lifted.iter().find(is_filled);
        best.map_or(self.stages.len(), |stage| stage.index)
    }
}

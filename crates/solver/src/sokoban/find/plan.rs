//! An order of packing, and how far a position has come in it.

use super::haul_list::Haul;
use crate::{
    bits::{count_common, flip_bit, has_bit, ones},
    search::budget::Meter,
    sokoban::board::{LoneCrate, Maze, Position, Square},
};

pub(super) struct Plan {
    /// Each is one haul from the next. The first fills the goals and the last fills nothing, so a
    /// stage's index is how many are left after it.
    stages: Vec<Stage>,
    /// The stages that all the crates fill, or would with one more square.
    close: Vec<CloseStage>,
    /// The same without the lifted crate, as far as the first that is filled.
    close_without_lifted: Vec<CloseStage>,
}

struct Stage {
    filled: Vec<u64>,
    /// The squares from which a crate can fill nothing that the later stages need.
    stray: Vec<u64>,
}

/// How far a position has come.
pub(super) struct Progress {
    pub stages_left: i32,
    pub stray_crates: i32,
}

#[derive(Clone, Copy)]
struct CloseStage {
    index: usize,
    missing: Option<Square>,
}

impl Plan {
    /// From the `hauls` that emptied the goals. A crate that was hauled to a sink left the board.
    /// None if the meter stops it.
    pub fn new(
        maze: &Maze,
        hauls: &[Haul],
        is_sink: impl Fn(Square) -> bool,
        meter: &mut Meter,
    ) -> Option<Self> {
        let mut stages = Vec::new();
        let mut useful = maze.bits([]);
        for (filled, next) in fillings(maze, hauls, is_sink) {
            if !meter.poll(maze.size()) {
                return None;
            }
            let to_next = LoneCrate::new(maze, ones(&filled)).to(next);
            let is_useful = |&sq: &Square| has_bit(&useful, sq) || to_next.reaches(sq);
            let useful_with_next = maze.bits(maze.squares().filter(is_useful));
            // The square that is filled next counts only where no other comes after it.
            let is_last_haul = stages.len() == 1;
            let wanted = if is_last_haul {
                &useful_with_next
            } else {
                &useful
            };
            let words = wanted.iter().zip(&filled);
            let stray = words.map(|(wanted, filled)| !(wanted | filled)).collect();
            stages.push(Stage { filled, stray });
            useful = useful_with_next;
        }
        Some(Self {
            stages,
            close: Vec::new(),
            close_without_lifted: Vec::new(),
        })
    }

    pub fn survey(&mut self, position: &Position) {
        self.close.clear();
        for (index, stage) in self.stages.iter().enumerate() {
            let mut unfilled = ones(&stage.filled).filter(|&sq| position.is_free(sq));
            let missing = unfilled.next();
            if unfilled.next().is_none() {
                self.close.push(CloseStage { index, missing });
            }
        }
    }

    pub fn lift(&mut self, from: Square) {
        self.close_without_lifted.clear();
        for mut stage in self.close.iter().copied() {
            if has_bit(&self.stages[stage.index].filled, from) {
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
    pub fn progress(&self, lifted: &Position, sq: Square) -> Progress {
        let is_filled = |stage: &&CloseStage| stage.missing.is_none_or(|missing| missing == sq);
        let best = self.close_without_lifted.iter().find(is_filled);
        let index = best.map_or(self.stages.len() - 1, |stage| stage.index);
        let stray = &self.stages[index].stray;
        Progress {
            stages_left: index as i32,
            stray_crates: count_common(lifted.bits(), stray) as i32 + i32::from(has_bit(stray, sq)),
        }
    }
}

/// The squares that each stage fills, with the one to fill next. The goals come first.
fn fillings(
    maze: &Maze,
    hauls: &[Haul],
    is_sink: impl Fn(Square) -> bool,
) -> Vec<(Vec<u64>, Option<Square>)> {
    let mut filled = maze.goal_bits.clone();
    let mut fillings = vec![(filled.clone(), None)];
    for haul in hauls {
        flip_bit(&mut filled, haul.from);
        if !is_sink(haul.to) {
            flip_bit(&mut filled, haul.to);
        }
        fillings.push((filled.clone(), Some(haul.from)));
    }
    // The crates that never left are packed first, in any order.
    for sq in ones(&filled.clone()) {
        flip_bit(&mut filled, sq);
        fillings.push((filled.clone(), Some(sq)));
    }
    fillings
}

//! What a feature-space search aims at, and how it rates the way there.

use crate::sokoban::board::{Maze, Motion, Position, Square};

pub(super) const FEATURES: usize = 6;

/// A position's features. Less is better, and earlier ones matter more. The last is a distance.
pub(super) type Score = [i16; FEATURES];

pub(super) const WORST_SCORE: Score = [i16::MAX; FEATURES];

/// Only a huge board passes a feature's 16 bits.
#[inline]
pub(super) fn score(features: [i32; FEATURES]) -> Score {
    features.map(|feature| feature.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

pub(super) trait Guide {
    const MOTION: Motion;

    /// Whether a crate may be moved onto `sq`.
    fn allows(&self, maze: &Maze, sq: Square) -> bool;

    /// Whether a crate that lands on `sq` leaves the board.
    fn is_sink(&self, _sq: Square) -> bool {
        false
    }

    fn is_done(&self, maze: &Maze, position: &Position) -> bool;

    /// Gets ready to rate the hauls of a position.
    fn survey(&mut self, maze: &Maze, position: &Position);

    /// Gets ready to rate the landings of the crate that has been lifted off `from`.
    fn lift(&mut self, maze: &Maze, lifted: &Position, from: Square);

    /// Rates the position with that crate on `sq`, which has so many free areas.
    fn rate(&self, maze: &Maze, lifted: &Position, sq: Square, areas: i32) -> Score;
}

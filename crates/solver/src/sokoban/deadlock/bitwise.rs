//! The [freeze](super::freeze) and [PI-corral](super::corrals) tests on bitboards.

use rpg_extreme_engine::rules::Dir;

use crate::sokoban::board::{Axis, BitMaze, BitMove, BitPosition, Bits, Motion};

/// Whether a move leaves a crate off `targets` that can never move again. Any such crate leans on
/// the one that moved, so the test ends as soon as that one is loose.
#[inline(always)]
pub(crate) fn freezes<const N: usize>(
    maze: &BitMaze<N>,
    step: BitMove<N>,
    motion: Motion,
    targets: Bits<N>,
) -> bool {
    let mut held = step.crates;
    while held.has(step.to) {
        let loose = held & movable(maze, maze.floor & !held, motion);
        if !loose.any() {
            return (held & !targets).any();
        }
        held ^= loose;
    }
    false
}

/// The squares from which a crate could move, with `.` free and `o` also live:
///
/// ```text
/// push:  . $ o  or  o $ .      pull:  $ o .  or  . o $
/// ```
#[inline(always)]
fn movable<const N: usize>(maze: &BitMaze<N>, free: Bits<N>, motion: Motion) -> Bits<N> {
    let along = |axis: Axis| {
        let [one, other] = axis.dirs();
        let pullable = |dir| maze.facing(free & maze.live & maze.facing(free, dir), dir);
        match motion {
            Motion::Push => {
                let onto_live = maze.facing(maze.live, one) | maze.facing(maze.live, other);
                maze.facing(free, one) & maze.facing(free, other) & onto_live
            }
            Motion::Pull => pullable(one) | pullable(other),
        }
    };
    along(Axis::Horizontal) | along(Axis::Vertical)
}

/// The crates of the PI-corral with the fewest pushes, or all crates if there is none.
#[inline(always)]
pub(crate) fn worth_pushing<const N: usize>(
    maze: &BitMaze<N>,
    position: BitPosition<N>,
) -> Bits<N> {
    let mut fewest = usize::MAX;
    let mut crates = position.crates;
    for area in maze.areas(maze.floor & !position.crates & !position.reach) {
        let fence = maze.beside(area) & position.crates;
        let mut corral = Corral { area, fence };
        let Some(pushes) = corral.inward_pushes(maze, position) else {
            continue;
        };
        let amiss = (corral.fence & !maze.goals) | (corral.area & maze.goals);
        if pushes < fewest && amiss.any() {
            fewest = pushes;
            crates = corral.fence;
        }
    }
    crates
}

struct Corral<const N: usize> {
    area: Bits<N>,
    fence: Bits<N>,
}

impl<const N: usize> Corral<N> {
    /// Grows until every push that could be the first of the fence's is inward and possible now, and
    /// counts them. None if a crate can be pushed outward.
    #[inline(always)]
    fn inward_pushes(&mut self, maze: &BitMaze<N>, position: BitPosition<N>) -> Option<usize> {
        let BitPosition { crates, reach } = position;
        let shut = maze.floor & !crates & !reach;
        loop {
            let outside = maze.floor & !self.area & !self.fence;
            let open = maze.live & !self.fence;
            let mut pushes = 0;
            // Where a crate would go outside the corral, or the worker cannot yet stand to push it.
            let mut more = Bits::NONE;
            for dir in Dir::ALL {
                let pushable = self.fence & maze.shifted(outside, dir) & maze.facing(open, dir);
                let pushable_now = pushable & maze.shifted(reach, dir);
                let landings = maze.shifted(pushable_now, dir);
                if (landings & reach).any() {
                    return None;
                }
                pushes += (landings & self.area).count();
                more |= landings & !self.area;
                more |= maze.shifted(pushable ^ pushable_now, dir.opposite());
            }
            if !more.any() {
                return Some(pushes);
            }
            self.area = maze.flood(self.area | (more & shut), shut);
            self.fence |= (more | maze.beside(self.area)) & crates;
        }
    }
}

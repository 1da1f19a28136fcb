//! A tower as the searches see it: its map, its positions, and the actions between them.
//!
//! Whether a step can be taken is always asked of `Step::take`, and the bounds take every
//! conditional tile for open. So nothing here needs to know of a new kind of tile.

mod bare;
pub mod crates;
pub mod hope;
pub mod map;
pub mod pathfinder;
pub mod position;
pub mod tree;
pub mod walk;

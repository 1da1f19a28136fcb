//! What a level is made of, whatever file it came from.

pub mod draft;
pub mod fixtures;
pub mod floor;
pub mod floors;
pub mod looks;
pub mod objective;
pub mod reverse;
pub mod rule_set;
pub mod symmetry;
pub mod versions;

//! What the searches of dungeons and of towers share: what a hero meets, what a hero is worth, and
//! the bounds that their proofs rest on.

pub mod flood;
pub mod free;
pub mod hp_bound;
pub mod optimist;
pub mod site;
pub mod worth;

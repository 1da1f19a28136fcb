//! Each search and each pruning alone against brute force, since any of them can end in a proof.

mod bitboards;
mod prunings;
pub mod sample;
mod searches;

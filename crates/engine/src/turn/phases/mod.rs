//! The phases of a turn. Each is a system, and `schedule.rs` gives their order.

pub mod accessories;
pub mod auras;
pub mod combat;
pub mod doors;
pub mod ending;
pub mod gates;
pub mod gold;
pub mod levelling;
pub mod loot;
pub mod movement;
pub mod seals;
pub mod shops;
pub mod traps;

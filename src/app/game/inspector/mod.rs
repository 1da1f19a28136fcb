//! The card that says what meeting a thing would do.

pub mod card;
pub mod cards;
pub mod fight;
pub mod loot;
pub mod tower;

//! "What if": the board and the table, priced for any attack, defence and ward.
//!
//! While a hero is imagined, the keys and the pointer only look, and the real hero does not move.

pub mod controls;
pub mod imagined;
pub mod offers;
pub mod sign;

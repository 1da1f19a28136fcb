//! The pack as a whole: its levels, what they share, their verdicts, and the page that shows them all.

mod about;
pub mod cards;
pub mod levels;
pub mod overview;
pub mod review;
pub mod shared;

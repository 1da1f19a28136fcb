//! The end of a game: its card, the recording of a win, and what to aim for next.

mod card;
pub mod goals;
pub mod recording;

pub use card::card;

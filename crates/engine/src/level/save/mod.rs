//! The one way to write a user's file.
//!
//! 1. A [`Destination`] is opened. That fails for a file that cannot be written, and remembers what
//!    is there.
//! 2. It makes a [`Plan`] for what is to be written. A plan that would lose something says so, and
//!    the caller has to take the losses out of it to get at the [`Writing`].
//! 3. The writing is carried out, unless the file has changed since the first step.

mod destination;
mod encode;
mod import;
mod parts;
mod pictures;
mod reencode;
mod splice;
#[cfg(test)]
mod tests;
mod verify;
mod zipping;

pub use destination::{Destination, Plan, Writing};
pub use import::import_picture;

//! RON as text: its tokens, the levels of a pack, and the fields of each.

pub mod fields;
pub mod lexer;
pub mod outline;

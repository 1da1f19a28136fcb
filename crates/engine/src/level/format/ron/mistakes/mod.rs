//! Tells an author what is wrong with a text that the `ron` crate has refused.

pub mod diagnose;
mod mistake;
mod misuse;
mod punctuation;
mod shapes;

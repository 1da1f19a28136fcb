//! A line that floats over the page for a while.

use bevy::prelude::*;

#[derive(Message, Clone)]
pub struct Notice {
    pub kind: NoticeKind,
    pub words: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoticeKind {
    Info,
    /// Why something that was asked for did not happen.
    Refusal,
    Warning,
}

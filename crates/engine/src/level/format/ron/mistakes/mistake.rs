//! What each finder of mistakes returns.

use crate::level::{problem::Cause, source::Span};

pub(crate) struct Mistake {
    pub cause: Cause,
    /// The part of the text to point at.
    pub span: Span,
}

impl Mistake {
    pub(super) fn new(cause: Cause, span: Span) -> Self {
        Self { cause, span }
    }
}

/// `what` chooses the message, and `fix` shows how it should have been written.
pub(super) fn miswritten(what: &'static str, fix: impl Into<String>) -> Cause {
    Cause::Miswritten {
        what,
        fix: fix.into(),
    }
}

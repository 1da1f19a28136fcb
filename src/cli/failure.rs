//! How a command ends.

use std::io;

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The problems are on standard error already.
    #[error("")]
    Reported,
    /// The window has shown what was wrong, or the command was interrupted.
    #[error("")]
    Status(u8),
    #[error("{0}")]
    Message(String),
    #[error("{0}")]
    Usage(String),
    #[error("the output cannot be written: {0}")]
    Output(#[from] io::Error),
}

pub(super) type Outcome = Result<(), Failure>;

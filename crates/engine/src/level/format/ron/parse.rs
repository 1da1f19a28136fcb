//! Calls the `ron` crate on a piece of the file, and turns its error into a problem with a place.

use ron::{Options, error::SpannedError, extensions::Extensions};
use serde::Deserialize;

use super::{mistakes::diagnose::diagnose, text::fields::Piece};
use crate::level::format::reading::Reading;

/// Deeper than any level nests, and far from the end of the parser's stack.
const DEEPEST: usize = 64;

pub(super) fn options() -> Options {
    Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(DEEPEST)
}

impl Reading<'_, '_> {
    pub(super) fn parse<'a, T: Deserialize<'a>>(&mut self, piece: Piece<'a>) -> Option<T> {
        match options().from_str(piece.0) {
            Ok(value) => Some(value),
            Err(error) => {
                self.report_syntax(piece.0, piece.0, error);
                None
            }
        }
    }

    /// A text that may be left out.
    pub(super) fn text(&mut self, piece: Option<Piece>) -> String {
        piece
            .and_then(|piece| self.parse(piece))
            .unwrap_or_default()
    }

    /// Reports an error in `parsed`, which is `piece` of the file or a copy with the same offsets.
    pub(super) fn report_syntax(&mut self, piece: &str, parsed: &str, error: SpannedError) {
        let mistake = diagnose(parsed, error);
        let part = piece.get(mistake.span).unwrap_or(piece);
        self.report(mistake.cause, part.trim_start());
    }
}

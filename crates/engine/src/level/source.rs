//! A file's text, and the way from a byte offset to a line and a column.

use std::{ops::Range, sync::OnceLock};

/// A stretch of a [`Source`], in bytes.
pub(crate) type Span = Range<usize>;

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub text: String,
    line_starts: OnceLock<Vec<u32>>,
}

/// Where something is, as an editor would show it.
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The text around it on its line, cut down if the line is long.
    pub excerpt: String,
    /// The part of the excerpt to point at.
    pub marked: Span,
}

impl Source {
    pub fn new(text: String) -> Self {
        Self {
            text,
            line_starts: OnceLock::new(),
        }
    }

    /// The span of `part`, which must be a slice of this text.
    pub fn span(&self, part: &str) -> Span {
        let start = offset_in(&self.text, part);
        start..start + part.len()
    }

    pub fn place(&self, span: &Span) -> Place {
        const CONTEXT: usize = 60;
        let text = &self.text;
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0)
                .chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1))
                .collect()
        });
        let start = text.floor_char_boundary(span.start);
        let line = starts.partition_point(|&at| at as usize <= start);
        let line_start = starts[line - 1] as usize;
        let line_end = starts
            .get(line)
            .map_or(text.len(), |&next| next as usize - 1);
        let end = text
            .floor_char_boundary(span.end.min(start + CONTEXT))
            .clamp(start, line_end);
        let from = text
            .floor_char_boundary(start.saturating_sub(CONTEXT))
            .max(line_start);
        let to = text.floor_char_boundary(end + CONTEXT).min(line_end);
        Place {
            line,
            column: text[line_start..start].chars().count() + 1,
            excerpt: text[from..to].to_owned(),
            marked: start - from..end - from,
        }
    }
}

/// Each character of `text` with the slice that it fills.
pub(super) fn characters(text: &str) -> impl Iterator<Item = (char, &str)> {
    text.char_indices()
        .map(|(at, c)| (c, &text[at..at + c.len_utf8()]))
}

/// Where `part` starts in `text`, of which it must be a slice.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

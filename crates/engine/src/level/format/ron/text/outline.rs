//! Finds a pack's levels by their brackets alone. The `ron` crate stops at a file's first mistake,
//! and one faulty level must not stop the rest of its pack.

use super::lexer::{Kind, Token, after_attribute, landmarks, tokens, trimmed};
use crate::level::source::Span;

/// The file's one value, without the comments and the `#![enable(…)]` lines round it.
pub(crate) fn document(mut text: &str) -> &str {
    while let Some(rest) = after_attribute(text) {
        text = rest;
    }
    trimmed(text)
}

/// A pack's `levels`.
pub(crate) struct LevelList<'a> {
    document: &'a str,
    /// Between the list's brackets.
    inside: Span,
    pub levels: Vec<&'a str>,
}

impl<'a> LevelList<'a> {
    /// None if the document has no such list, or if the list is never closed.
    pub fn find(document: &'a str) -> Option<Self> {
        if !document.contains("levels") {
            return None;
        }
        let mut landmarks = landmarks(document);
        let opening = list_opening(document, &mut landmarks)?;
        let mut levels = Vec::new();
        let mut level_start = opening.end();
        loop {
            let level_end = end_of_element(&mut landmarks)?;
            let level = trimmed(&document[level_start..level_end.start]);
            if !level.is_empty() {
                levels.push(level);
            }
            if level_end.kind == Kind::Close {
                return Some(Self {
                    document,
                    inside: opening.end()..level_end.start,
                    levels,
                });
            }
            level_start = level_end.end();
        }
    }

    /// A copy of the pack with spaces in place of its levels, which parses whatever is wrong with
    /// them. Offsets in it are those of the document.
    pub fn outline(&self) -> String {
        let mut outline = self.document.to_owned();
        outline.replace_range(self.inside.clone(), &" ".repeat(self.inside.len()));
        outline
    }
}

/// Advances to the `[` that follows `levels:` among the document's own fields.
fn list_opening<'a>(
    document: &str,
    landmarks: &mut impl Iterator<Item = Token<'a>>,
) -> Option<Token<'a>> {
    const AMONG_FIELDS: usize = 1;
    let mut depth = 0;
    let mut field_start = 0;
    for token in landmarks {
        let may_open_list = depth == AMONG_FIELDS && token.text == "[";
        if may_open_list && is_levels_key(&document[field_start..token.start]) {
            return Some(token);
        }
        match token.kind {
            Kind::Open => {
                if depth == 0 {
                    field_start = token.end();
                }
                depth += 1;
            }
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Comma if depth <= AMONG_FIELDS => field_start = token.end(),
            _ => {}
        }
    }
    None
}

fn is_levels_key(text: &str) -> bool {
    tokens(text).map(|token| token.text).eq(["levels", ":"])
}

/// Advances to the comma after a list's next element, or to the list's closing bracket.
fn end_of_element<'a>(landmarks: &mut impl Iterator<Item = Token<'a>>) -> Option<Token<'a>> {
    let mut depth = 0_usize;
    for token in landmarks {
        match token.kind {
            Kind::Comma | Kind::Close if depth == 0 => return Some(token),
            Kind::Open => depth += 1,
            Kind::Close => depth -= 1,
            _ => {}
        }
    }
    None
}

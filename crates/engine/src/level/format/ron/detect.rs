//! Tells RON from the other formats. The text may be prose, in which quotes and brackets need not
//! pair up, so only its opening comments are read as RON.

use super::text::lexer::without_leading_comments;

/// Whether `text` opens as this format does.
pub(crate) fn opens(text: &str) -> bool {
    let code = without_leading_comments(text);
    let unnamed = code.strip_prefix("Level").unwrap_or(code).trim_start();
    if let Some(inside) = unnamed.strip_prefix('(') {
        return follows_bracket(inside);
    }
    let lacks_bracket = opens_with_version(code) && code.contains("map:");
    code.starts_with("#![") || lacks_bracket
}

/// Whether what follows an opening bracket is RON. Sokoban notes can open with a bracket too, as in
/// `(c) 2001`.
fn follows_bracket(inside: &str) -> bool {
    let is_bracket_alone = inside
        .lines()
        .next()
        .is_none_or(|line| line.trim().is_empty());
    let has_levels = inside.contains('"')
        && ["map:", "floors:", "levels:"]
            .iter()
            .any(|key| inside.contains(key));
    let is_aside = inside
        .split_once(')')
        .is_some_and(|(words, _)| !words.contains([':', '\n']));
    is_bracket_alone
        || inside.starts_with('(')
        || (has_levels && !is_aside)
        || opens_with_version(without_leading_comments(inside))
}

fn opens_with_version(code: &str) -> bool {
    code.strip_prefix("version")
        .is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Whether any line of `text` starts a map.
pub(crate) fn has_map(text: &str) -> bool {
    text.lines()
        .map(str::trim_start)
        .any(|line| line.starts_with("map: [") || line.starts_with("floors: ["))
}
